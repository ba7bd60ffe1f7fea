/** A seeded random walk of taps, keys, reloads, slow replies and midnights over the whole page. */

import { act, cleanup, fireEvent, render } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { setTransport } from "../api/client";
import type { ColorRequest, GameReply, SuggestReply, SuggestRequest } from "../api/schema";
import type { Call, Reply } from "../api/transport";
import { openSession } from "../session/session";
import { localDay } from "../session/useLocalDay";
import { App } from "./App";

const STEPS = 250;
const WORDS = ["crane", "salet", "title", "moist"];
const TYPO = "zzzzz";
const DAY_MS = 86_400_000;

function seeded(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, oneOf: <T,>(items: ArrayLike<T>) => items[below(items.length)] };
}

const offer = (boards: number): GameReply => ({
  length: 5,
  lengths: [5],
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  word_sets: [],
  modes: ["normal"],
  strategies: [],
  vocabularies: [],
  max_boards: 2,
  defaults: {
    words: null,
    mode: "normal",
    strategy: "optimal",
    boards: 1,
    max_guesses: 5 + boards,
  },
  daily: true,
  history: null,
  time_limits: [0.3],
});

/** Replies only when told to. Its count of words left is the number of the question. */
function slowSolver() {
  const questions: SuggestRequest[] = [];
  const waiting: (() => void)[] = [];
  function suggest(question: SuggestRequest): Reply {
    const row = (question.moves ?? []).findIndex(({ word }) => word.startsWith("z")) + 1;
    if (row)
      return { status: 400, document: { error: { code: "unknown_word", message: "", row } } };
    const figures = { entropy: 1, expected_remaining: 1, worst_case: 1, win_probability: 0.5 };
    const document: Partial<SuggestReply> = {
      remaining: questions.push(question),
      suggestions: [{ word: WORDS[questions.length % WORDS.length] ?? "", ...figures }],
      candidates: [],
      corrections: [],
    };
    return { status: 200, document };
  }
  function reply({ path, request }: Call): Reply {
    if (path.endsWith("suggest")) return suggest(request);
    if (path.endsWith("game")) {
      return { status: 200, document: offer((request as { boards?: number }).boards ?? 1) };
    }
    if (!path.endsWith("color")) return { status: 502, document: {} };
    return {
      status: 200,
      document: { patterns: (request as ColorRequest).guesses.map(() => "YBBBY") },
    };
  }
  setTransport((call) => new Promise((resolve) => waiting.push(() => resolve(reply(call)))));
  return { questions, waiting };
}

const all = (selector: string, within: ParentNode = document) => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

/** What a player sees: the board in view, its day, and which question the advice answers. */
function screen() {
  const lines = all("fieldset[data-line]").map((line) => {
    const tiles = all("button.tile", line);
    return {
      word: tiles.map((tile) => tile.textContent?.charAt(0)).join(""),
      pattern: tiles.map((tile) => tile.dataset.color).join(""),
      entered: all("[aria-label^='Edit row'], [aria-label='Cancel edit']", line).length > 0,
    };
  });
  const chips = all("[aria-label=Boards] button");
  const toolbar = all("[aria-label='Your game'] button")[0]?.textContent ?? "";
  const left = /([\d,]+) words? left/.exec(all("[aria-label='Best guess']")[0]?.textContent ?? "");
  return {
    lines: lines.filter(({ word }) => word),
    board: Math.max(
      0,
      chips.findIndex((chip) => chip.getAttribute("aria-pressed") === "true"),
    ),
    day: /\d{4}-\d\d-\d\d/.exec(toolbar)?.[0] ?? localDay(),
    question: left ? Number(left[1]?.replace(",", "")) - 1 : undefined,
  };
}

/** One board's rows in a question, whose moves have a pattern for each board still unsolved. */
function rowsAsked({ moves = [], boards }: SuggestRequest, board: number) {
  let unsolved = Array.from({ length: boards ?? 1 }, (_, each) => each);
  return moves.flatMap(({ word, pattern }) => {
    const patterns = pattern.split(",");
    const own = patterns[unsolved.indexOf(board)];
    unsolved = unsolved.filter((_, place) => patterns[place] !== "GGGGG");
    return own ? [{ word, pattern: own, entered: true }] : [];
  });
}

beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2026, 2, 10, 12) });
  localStorage.clear();
  sessionStorage.clear();
});
afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test.each([
  [1, ""],
  [2, ""],
  [3, "boards=2"],
])(
  "walk %i shows advice only for the board shown, and loses nothing",
  async (seed, query) => {
    const { below, oneOf } = seeded(seed);
    const { questions, waiting } = slowSolver();
    const visited: string[] = [];
    const push = history.pushState.bind(history);
    vi.spyOn(history, "pushState").mockImplementation((...entry) => {
      visited.push(location.href);
      push(...entry);
    });

    const wait = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));
    const key = (name: string) => fireEvent.keyDown(document.body, { key: name });
    const tap = (selector: string) => {
      const button = oneOf(all(selector));
      if (button) fireEvent.click(button);
    };
    const replyToOne = () => act(async () => waiting.splice(below(waiting.length), 1)[0]?.());
    async function replyToAll() {
      await wait(400);
      while (waiting.length) await replyToOne();
    }
    async function load() {
      cleanup();
      waiting.length = 0;
      render(<App session={openSession()} />);
      await replyToAll();
    }
    /** Does something that is no move in the game. */
    const harmless = (event: () => Promise<unknown>) => async () => {
      const before = screen();
      await event();
      const after = screen();
      // The view may have been following a refusal, which has yet to arrive again.
      if (after.board === before.board) expect(after.lines).toEqual(before.lines);
      if (before.lines.length) expect(after.day).toBe(before.day);
    };
    const steps: [weight: number, step: () => unknown][] = [
      [5, () => [...(oneOf([...WORDS, ...WORDS, TYPO]) ?? "")].map(key)],
      [7, () => key("Enter")],
      [2, () => key(oneOf(["a", "Backspace", "Escape", "1", "5"]) ?? "")],
      [4, () => tap("button.tile")],
      [2, () => tap("[aria-label^='Edit row']")],
      [2, () => tap("[aria-label^='Use it'], [aria-label=Boards] button")],
      [2, () => tap("[title^='Colour every row']")],
      [3, () => tap("main button")],
      [1, () => tap("[aria-label='New game'], [aria-label='Remove the last row']")],
      [4, replyToOne],
      [12, replyToAll],
      [1, harmless(load)],
      [1, harmless(async () => ["[href*=today]", "nav a:first-child"].map(tap))],
      [
        1,
        harmless(async () => {
          vi.setSystemTime(Date.now() + DAY_MS);
          fireEvent(document, new Event("visibilitychange"));
        }),
      ],
      [
        1,
        () => {
          history.replaceState(null, "", visited.pop() ?? location.href);
          fireEvent.popState(window);
        },
      ],
    ];
    const weighted = steps.flatMap(([weight, step]) => Array<typeof step>(weight).fill(step));

    history.replaceState(null, "", `?${query}`);
    await load();
    let advised = 0;
    for (let step = 0; step < STEPS; step++) {
      await oneOf(weighted)?.();
      await wait(50);
      // A tap may have opened another view, or Settings.
      tap("nav a:first-child:not([aria-current])");
      act(() => all("dialog").forEach((dialog) => void (dialog as HTMLDialogElement).close()));
      const { lines, board, day, question } = screen();
      const asked = questions[question ?? -1];
      if (!asked) continue;
      const shown = { day, rows: lines.filter(({ entered }) => entered) };
      expect({ day: asked.date, rows: rowsAsked(asked, board) }, `step ${step}`).toEqual(shown);
      if (shown.rows.length) advised++;
    }
    expect(advised, "steps with advice on a game under way").toBeGreaterThan(STEPS / 10);
  },
  120_000,
);
