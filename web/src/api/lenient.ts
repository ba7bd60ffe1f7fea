import type { Outcome, Send } from "./client";

type WordLists = Partial<Record<"opener" | "ban" | "allow", string[] | null>>;

/**
 * The player's own words outlast any one word set, which may lack them. That must not stop the
 * advice, so a call that is refused over a word of one of these `lists` is made again without it.
 */
export function lenient<Q, T>(send: Send<Q, T>, lists: (keyof WordLists)[]): Send<Q, T> {
  return async function attempt(question, signal): Promise<Outcome<T>> {
    const outcome = await send(question, signal);
    const { option, word } = outcome.failure?.details ?? {};
    const list = lists.find((name) => name === option);
    const words = (list && (question as WordLists)[list]) || [];
    // An opener stands or falls as a whole.
    const kept = list === "opener" ? [] : words.filter((each) => each !== word);
    return list && kept.length < words.length
      ? attempt({ ...question, [list]: kept }, signal)
      : outcome;
  };
}
