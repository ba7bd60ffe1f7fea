import type { Data, Index } from "./data";

/** The fields of a request that say which file may have its reply. */
interface Asked {
  date?: string | null;
  moves?: { word: string }[];
  opener?: string[] | null;
}

/** The site's defaults, which a request may spell out or not. */
const DEFAULTS: Record<string, unknown> = { length: 5, boards: 1, vocabulary: "all" };

/** The same for requests that differ only in their order, or in fields that say nothing. */
export function keyOf(route: string, request: object): string {
  const says = (name: string, value: unknown) =>
    Array.isArray(value) ? value.length > 0 : value != null && value !== DEFAULTS[name];
  return JSON.stringify([route, request], (_, value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([name, field]) => says(name, field))
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );
}

/** The reply of `game` without its history, which is all that depends on the day. */
export function preparedOffer({ offer, other_offers = [] }: Index, request: object) {
  const key = keyOf("game", { ...request, date: undefined });
  const offers = [{ request: {}, document: offer }, ...other_offers];
  return offers.find((each) => keyOf("game", each.request) === key)?.document;
}

/**
 * Looks a request up among the replies that the last refresh prepared, which had more time. A file
 * that is not here is fetched for the next look.
 */
export function preparedReplies(data: Data, library: string) {
  const files = new Map<string, Map<string, unknown>>();

  async function repliesIn(name: string | undefined, patienceMs: number) {
    if (!name) return undefined;
    const text = await data.file(name, patienceMs);
    if (text && !files.has(name)) {
      const replies: { route: string; request: object; document: unknown }[] =
        JSON.parse(text).replies;
      files.set(name, new Map(replies.map((it) => [keyOf(it.route, it.request), it.document])));
    }
    return files.get(name);
  }

  return async (route: string, request: Asked, patienceMs = 0): Promise<unknown> => {
    const index = await data.index();
    if (index.library !== library) return undefined;
    const [first, ...seconds] = index.replies[request.date ?? ""] ?? [];
    const [played, ...later] = request.moves ?? [];
    if (played && (later.length > 0 || route !== "suggest")) return undefined;
    const name = played ? seconds.find((each) => each.includes(`-after-${played.word}-`)) : first;
    // A fixed opener says nothing once its turns are over.
    const opener = played && request.opener?.length === 1 ? null : request.opener;
    const replies = await repliesIn(name, patienceMs);
    const document = replies?.get(keyOf(route, { ...request, opener, time_limit: null }));
    // The second guess is wanted next, and the engine may not be there by then either.
    if (document && route === "suggest" && !played && seconds[0]) data.file(seconds[0]);
    return document;
  };
}
