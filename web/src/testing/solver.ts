/** A made-up solver for tests, whose figures tell which word and which question they are of. */

import { setTransport } from "../api/client";
import type { GameReply, Problem, Suggestion, SuggestRequest } from "../api/schema";
import type { Call, Reply } from "../api/transport";

/** It knows these words alone, and suggests only the first three. */
export const WORDS = ["vivid", "fuzzy", "mamma", "crane", "salet", "title", "moist", "adieu"];

export const figuresOf = (word: string) => ({
  entropy: 5 + (WORDS.indexOf(word) + 1) / 100,
  expected_guesses: 11 + WORDS.indexOf(word),
  worst_case: 101 + WORDS.indexOf(word),
  win_probability: 0.21 + WORDS.indexOf(word) / 100,
  expected_remaining: 1,
  exact: true,
});

type Request = SuggestRequest & {
  level?: number;
  steps?: number[];
  word?: string;
  guesses?: string[];
};

const offer = ({ boards }: Request): GameReply => ({
  length: 5,
  lengths: [5, 6],
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  word_sets: (["nyt", "original"] as const).map((name) => ({
    ...{ name, label: name, description: name, spoiler: false },
  })),
  modes: ["normal", "hard", "ultra"],
  strategies: [],
  vocabularies: [],
  max_boards: 8,
  defaults: {
    ...{ words: "nyt", mode: "normal", strategy: "optimal", boards: 1 },
    max_guesses: 5 + (boards ?? 1),
  },
  daily: true,
  history: null,
  time_limits: [0.3],
});

function unknownWord({ moves = [], opener, ban, word }: Request): Problem | undefined {
  const played = [...moves.map((move) => move.word), ...(word ? [word] : [])];
  const [inBan, inOpener, typo] = [ban, opener, played].map((words) =>
    words?.find((each) => !WORDS.includes(each)),
  );
  const problem = { code: "unknown_word", message: "" };
  if (inBan) return { ...problem, code: "bad_option", details: { option: "ban", word: inBan } };
  if (inOpener) return { ...problem, details: { option: "opener", word: inOpener } };
  if (typo) return { ...problem, row: played.indexOf(typo) + 1, details: { word: typo } };
}

/** With `slow`, it replies only as each of `waiting` is called. */
export function madeUpSolver(slow = false, refusal = unknownWord) {
  /** The count of words left in a reply is the number of its question here, from 1. */
  const questions: Request[] = [];
  const calls: Call[] = [];
  const waiting: (() => void)[] = [];

  function advice(request: Request) {
    const { moves = [], ban, opener, level = 0 } = request;
    const allowed = WORDS.filter((word) => !ban?.includes(word));
    const suggestions: Suggestion[] = allowed
      .slice(0, 3)
      .map((word) => ({ word, ...figuresOf(word) }));
    const [best = "", fixed] = [suggestions[0]?.word, moves.length ? undefined : opener?.[0]];
    const solved = /^[G,]+$/.test(moves.at(-1)?.pattern ?? "");
    const counts = { remaining: questions.push(request), solved, corrections: [] };
    if (level) {
      const clues = (request.steps ?? []).map((_, at) => ({ text: `Clue ${at}.`, probability: 1 }));
      const word = level > 3 ? best : null;
      return { ...counts, level, clues, word, more: clues.length < 2, notices: [] };
    }
    return {
      ...counts,
      suggestions,
      candidates: [{ word: best, probability: 1 }],
      opener: fixed && { word: fixed, ...figuresOf(fixed), expected_guesses: undefined },
    };
  }

  function reply({ path, request }: Call): Reply {
    const asked = request as Request;
    const error = refusal(asked);
    if (error) return { status: 400, document: { error } };
    const routes: Record<string, () => object> = {
      game: () => offer(asked),
      suggest: () => advice(asked),
      hint: () => advice(asked),
      rate: () => ({
        ...figuresOf(asked.word ?? ""),
        inaccuracy: figuresOf(asked.word ?? "").entropy,
        proven: true,
      }),
      practice: () => ({
        ...{ code: "1c0de", length: 5, max_guesses: 99 },
        moves: (asked.guesses ?? []).map((word) => ({ word, pattern: "BBBBY" })),
      }),
      partner: () => ({ openers: [{ word: "mamma", mean: 3, exact: true }], proven: true }),
      color: () => ({ patterns: asked.guesses?.map(() => "YBBBY") }),
      daily: () => ({
        ...{ date: asked.date, number: 1 },
        entropy: { word: "moist", bits: 5, rating: "good", pool: 1 },
        optimal: { word: "title", expected_guesses: 3, proven: true },
        hard: { word: "moist", expected_guesses: 4, proven: false },
      }),
    };
    const document = routes[path.slice(path.lastIndexOf("/") + 1)]?.();
    return document ? { status: 200, document } : { status: 502, document: {} };
  }

  setTransport((call) => {
    calls.push(call);
    if (!slow) return Promise.resolve(reply(call));
    return new Promise((resolve) => waiting.push(() => resolve(reply(call))));
  });
  return { questions, calls, waiting };
}
