import { useEffect, useState } from "react";
import { api } from "../api/client";
import type { Suggestion, SuggestReply, SuggestRequest } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { usePressed, useVisible } from "./attention";

/** A guess that a longer search prefers to the one that the player was shown first. */
export interface Better {
  suggestion: Suggestion;
  proven: boolean;
}

/** How far the thinking about one question has come. */
interface Thought {
  key: string;
  /** How many of the time limits have been used. */
  step: number;
  /** The best reply so far. */
  latest: SuggestReply;
  /** What the player sees, and the reply that it was last brought up to date with. */
  shown: SuggestReply;
  seen: SuggestReply;
}

interface Circumstances {
  /** For the first reply, and then for each longer search. The solver decides them. */
  timeLimits: number[];
  version: string;
  /** The next row has letters, which the player may be copying from any suggestion. */
  typing: boolean;
}

/**
 * Advice at once, and then longer searches while they can help and the tab is in view. The first
 * word keeps its place, as the player may have played it already: a `better` one is only offered.
 */
export function useThinking(
  question: SuggestRequest | null,
  { timeLimits, version, typing }: Circumstances,
) {
  const quick = question && { ...question, time_limit: timeLimits[0] };
  const first = useRemote(api.suggest, quick, { version });
  const [visible, pressed] = [useVisible(), usePressed()];
  const [kept, keep] = useState<Thought>();

  const key = JSON.stringify([question, version]);
  let thought = kept?.key === key ? kept : first.value && begun(key, first.value);
  if (thought && thought.seen !== thought.latest && !pressed) {
    const shown = updated(thought.shown, thought.latest, typing);
    thought = { ...thought, shown, seen: thought.latest };
  }
  if (thought !== kept) keep(thought);

  const limit = visible && thought?.latest.improvable ? timeLimits[thought.step] : undefined;
  useEffect(() => {
    if (limit === undefined) return;
    const controller = new AbortController();
    const longer = { ...JSON.parse(key)[0], time_limit: limit };
    api.thinkOn(longer, controller.signal).then(({ value }) => {
      if (!controller.signal.aborted) keep((now) => (now?.key === key ? after(now, value) : now));
    });
    return () => controller.abort();
  }, [key, limit]);

  return {
    ...first,
    value: thought?.shown,
    failure: thought ? undefined : first.failure,
    searching: limit !== undefined,
    better: thought && betterThan(thought.shown, thought.seen),
    /** Puts the better guess first. */
    acceptBetter: () => keep((now) => now && { ...now, shown: now.seen }),
  };
}

function begun(key: string, reply: SuggestReply): Thought {
  return { key, step: 1, latest: reply, shown: reply, seen: reply };
}

const expected = (guess?: Suggestion) => guess?.expected_guesses ?? Infinity;

/** A search that fails takes no advice away, and neither does one that found less. */
function after(thought: Thought, reply?: SuggestReply): Thought {
  const step = thought.step + 1;
  if (!reply) return { ...thought, step };
  // The figures of several boards are estimates, and a longer search makes sounder ones.
  const sounder = reply.proven || reply.boards?.length;
  const worse = expected(reply.suggestions[0]) > expected(thought.latest.suggestions[0]);
  return { ...thought, step, latest: worse && !sounder ? thought.latest : reply };
}

/** `latest`, with the first word of `shown` in its place; and with `keepPlaces`, all its words. */
function updated(shown: SuggestReply, latest: SuggestReply, keepPlaces: boolean): SuggestReply {
  const [first, ...others] = shown.suggestions.map(
    (old) => latest.suggestions.find(({ word }) => word === old.word) ?? old,
  );
  if (!first) return latest;
  const stands = first.word === latest.suggestions[0]?.word;
  const rivals = latest.suggestions.filter(({ word }) => word !== first.word);
  const sameFamiliar = latest.familiar?.word === shown.familiar?.word;
  return {
    ...latest,
    suggestions: [first, ...(keepPlaces ? others : rivals.slice(0, latest.suggestions.length - 1))],
    proven: latest.proven && stands,
    familiar: stands && (sameFamiliar || !keepPlaces) ? latest.familiar : shown.familiar,
  };
}

function betterThan(shown: SuggestReply, latest: SuggestReply): Better | undefined {
  const [[first], [suggestion], { proven }] = [shown.suggestions, latest.suggestions, latest];
  if (!suggestion || suggestion.word === first?.word) return undefined;
  // A word that has dropped off the list has only an old figure, which may have been too hopeful.
  const listed = latest.suggestions.find(({ word }) => word === first?.word);
  return proven || expected(suggestion) < expected(listed) ? { suggestion, proven } : undefined;
}
