/**
 * A seeded random walk over the whole page: taps, double taps, keys, links, tabs, Back, settings,
 * reloads, slow replies and midnights.
 */

import { act, fireEvent } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { formatRow, type Options } from "../address/address";
import type { SuggestRequest } from "../api/schema";
import type { Game } from "../game/game";
import { gameOptionsIn } from "../game/games";
import {
  all,
  board,
  click,
  closeDialog,
  control,
  nameOf,
  press,
  set,
  textOf,
} from "../testing/player";
import { figuresOf, madeUpSolver, WORDS } from "../testing/solver";
import { inFreshBrowser, pause, Tab } from "../testing/tabs";

const STEPS = 200;
const TYPO = "zzzzz";
const DAY_MS = 86_400_000;
const GAMES: Record<string, Options> = {
  "Today’s Wordle": {},
  Quordle: { boards: 4 },
  Absurdle: { adversary: "on" },
};
const LINKS = [
  "hints=off",
  "mode=normal&hints=off&moves=crane:BBYBB",
  "mode=hard&ban=fuzzy&opener=moist",
  "boards=4&moves=crane:BBYBB,BBBBB,GGGGG,YBBBB&typing=ti",
  "adversary=on&opener=title&moves=crane:BBBBB",
  "limit=1&moves=crane:BBBBB",
];
/** These are steps of their own, or lead away from Solve. */
const SET_APART =
  /^(Turn hints off|Show the word|My game|Banned|Allow|Forget|Use normal|Guess \d|Finished|Review|Find|Practi|Second|League|Copy|Read)/;

function seeded(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, oneOf: <T,>(items: ArrayLike<T>) => items[below(items.length)] as T };
}

const gameName = ({ boards, adversary }: Options) =>
  adversary ? "Absurdle" : boards ? "Quordle" : "Today’s Wordle";
const playOf = ({ rows, draft }: Game) => [...rows.map(formatRow), draft.word].join(" ");
const CARD = "[aria-label='Best guess'], [aria-label='Your opener'], [aria-label=Hint]";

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

/** The advice is the reply to the board that is shown. Tells whether that has any rows. */
function checkAdvice(questions: SuggestRequest[]): boolean {
  const left = /([\d,]+) words? left/.exec(textOf(CARD))?.[1];
  const asked = left && questions[Number(left.replace(",", "")) - 1];
  if (!asked) return false;
  const { lines, index, day } = board();
  const rows = lines.filter(({ entered }) => entered);
  expect({ day: asked.date, rows: rowsAsked(asked, index) }).toEqual({ day, rows });
  return rows.length > 0;
}

/** A line's figures are those of the word that it names, or else of the card's. Counts them. */
function checkFigures(): number {
  const offered = control(/^Use it/);
  const main = offered ? nameOf(offered).slice(-5) : "";
  const lines = all(
    ":is([aria-label='Best guess'], [aria-label='Your opener']) [role=status] p, tbody tr",
  );
  const figures = lines.flatMap((line) => {
    const word = all(".uppercase", line)[0]?.textContent ?? main;
    const texts = (line.matches("tr") ? all("td", line) : [line]).map((each) => each.textContent);
    return (texts.join(" ").match(/\d+(\.\d+)?/g) ?? []).map((text) => ({ word, text }));
  });
  for (const { word, text } of figures) {
    const { entropy, expected_guesses, worst_case, win_probability } = figuresOf(word);
    const own = [
      entropy.toFixed(2),
      expected_guesses,
      worst_case,
      Math.round(win_probability * 100),
    ];
    expect(own.map(Number), `${text} beside ${word}`).toContain(Number(text));
  }
  const ban = control(/^My game refuses/);
  const typed = board().lines.find(({ word, entered }) => !entered && word.length === 5)?.word;
  if (ban && typed && !control("Cancel edit")) expect(nameOf(ban)).toBe(`My game refuses ${typed}`);
  return figures.length;
}

/** No word is on the page but those that the player has put there. */
function checkNoWord() {
  const advice = all(".advice")[0]?.cloneNode(true) as HTMLElement | undefined;
  if (!advice) return;
  for (const own of all("button", advice)) if (/^(Banned|Allowed)/.test(nameOf(own))) own.remove();
  const typed = all(".board fieldset").map(nameOf).join();
  const shown = WORDS.filter((word) => advice.textContent?.includes(word) && !typed.includes(word));
  expect([shown, control(/^Use it/)]).toEqual([[], undefined]);
}

/** What the plain address gives in a new tab, after choosing `name`. It leaves no trace. */
function probe(name: string) {
  const items = Object.keys(localStorage).map((key) => [key, localStorage.getItem(key)] as const);
  const tab = new Tab("", false);
  tab.session.choose(gameOptionsIn(GAMES[name] ?? {}));
  const first = tab.game;
  tab.session.bringBack();
  const plays = [playOf(first), playOf(tab.game)];
  localStorage.clear();
  for (const [key, text] of items) localStorage.setItem(key, text ?? "");
  return { options: first.options, plays };
}

inFreshBrowser();

test.each([1, 2, 3])(
  "walk %i spoils no word, loses nothing, and shows each figure beside its own word",
  async (seed) => {
    const { below, oneOf } = seeded(seed);
    const { questions, waiting } = madeUpSolver(true);
    const tabs = [new Tab()];
    let tab = tabs[0] as Tab;

    /** What the player has set, and for each game its words and the board that they last played. */
    const settings: Options = {};
    const own = Object.fromEntries(
      Object.keys(GAMES).map((name) => [
        name,
        { bans: new Set<string>(), opener: "", plays: [""] },
      ]),
    );
    const current = () => own[gameName(tab.game.options)] as (typeof own)[string];

    /** Something that may be a move in the game. */
    const move = (event: () => unknown) => async () => {
      const before = tab.game;
      await event();
      if (!tab.game.guest && !before.guest && playOf(tab.game) !== playOf(before))
        current().plays = [playOf(tab.game)];
    };
    const replyToOne = move(() => act(async () => waiting.splice(below(waiting.length), 1)[0]?.()));
    async function replyToAll() {
      for (let round = 0; round < 2; round++) {
        await pause();
        while (waiting.length) await replyToOne();
      }
    }
    /** In this DOM, unlike a browser, a page that has been left would still get its colours. */
    const leave = () => tab.game.star && replyToAll();
    const buttons = (selector: string) =>
      all(selector).filter((each) => !SET_APART.test(nameOf(each)));
    const tap = (selector: string) => () => click(oneOf(buttons(selector)));

    /** Something after which the board is as it was. */
    const harmless = (event: () => unknown) => async () => {
      if (all(".board").length === 0 || tab.game.star) await replyToAll();
      const [before, hints] = [board(), tab.game.hints];
      await event();
      await replyToAll();
      const after = board();
      expect(tab.game.hints).toEqual(hints);
      // The view may have been following a refusal, which has yet to arrive again.
      if (after.index === before.index) expect(after.lines).toEqual(before.lines);
      if (before.lines.length) expect(after.day).toBe(before.day);
    };
    /** Settings is left by Back or by its button, with the same result. */
    async function choose(label: string, value?: string) {
      await replyToAll();
      click(control("Settings"));
      await pause();
      await set(label, value);
      await (below(2) ? tab.go(-1) : closeDialog());
      expect(all("dialog")).toEqual([]);
      await replyToAll();
    }
    async function doubleTap() {
      const first = oneOf(buttons("main button:not([data-taps=each]):not(:disabled)"));
      if (!click(first) && !first) return;
      const after = tab.session.state();
      click(oneOf([first, oneOf(all("button"))]));
      expect(tab.session.state()).toBe(after);
    }
    function ban() {
      const button = control(/^My game refuses/);
      if (!button || current().bans.size === 2) return;
      current().bans.add(nameOf(button).slice(-5));
      click(button);
    }
    function liftBan() {
      const button = control(/^Banned/);
      if (button) current().bans.delete(nameOf(button).slice(7, 12));
      click(button);
    }
    async function practise() {
      if (!click(control("Practice")) && tab.session.state().view === "solve") return;
      await act(() => vi.dynamicImportSettled());
      await replyToAll();
      await replyToAll();
      for (const key of [...oneOf(WORDS), "Enter"]) press(key);
      await replyToAll();
      click(control("Solve"));
    }
    async function setOpener() {
      const opener = oneOf(
        ["adieu", "fuzzy", TYPO].filter((word) => word !== tab.game.options.opener),
      );
      await choose("Your opener", opener);
      current().opener = opener;
    }
    /** Settings may be closed before the partner is found. */
    async function addPartner() {
      await replyToAll();
      click(control("Settings"));
      await act(() => import("./Partner"));
      await pause();
      if (settings.hints === "on") expect(control("Best partner")).toBeUndefined();
      click(control("Best partner"));
      await (below(3) ? replyToAll() : pause());
      const [add, { opener }] = [control("Add mamma"), tab.game.options];
      if (add && !opener?.includes("mamma")) {
        click(add);
        current().opener = `${opener},mamma`;
      }
      await closeDialog();
      await replyToAll();
    }
    async function toggle(name: "mode" | "hints", choices: [value: string, label: string][]) {
      const [value, label] = choices[Number(tab.game.options[name] === choices[0]?.[0])] ?? [];
      Object.assign(settings, { [name]: value });
      await choose(label ?? "");
    }
    async function follow(query: string) {
      await leave();
      if (tabs.length < 3 && below(2)) {
        tab = new Tab(query);
        tabs.push(tab);
      } else tab.follow(query);
      await replyToAll();
      if (query.includes("moves")) expect(tab.game.guest).toBe(true);
    }
    async function travel(by: number) {
      await leave();
      await tab.go(by);
      await replyToAll();
      // Back undoes rows, and the player may have meant that.
      if (!tab.game.guest) current().plays.push(playOf(tab.game));
    }

    const steps: [weight: number, step: () => unknown][] = [
      [6, move(() => [...oneOf([...WORDS, TYPO])].map(press))],
      [8, move(() => press("Enter"))],
      [2, move(() => press(oneOf(["a", "Backspace", "Escape", "1", "5"])))],
      [3, move(tap("button.tile"))],
      [1, move(tap("[aria-label^='Edit row']"))],
      [
        2,
        move(tap("[aria-label^='Use it'], [aria-label=Boards] button, [aria-label=Hint] button")),
      ],
      [1, move(tap("[title^='Colour every row']"))],
      [2, move(tap("main button"))],
      [1, move(tap("[aria-label='New game'], [aria-label='Remove the last row']"))],
      [3, move(doubleTap)],
      [2, move(ban)],
      [1, liftBan],
      [3, replyToOne],
      [12, replyToAll],
      [1, harmless(() => tab.reload())],
      [1, harmless(async () => [click(control("Today")), await tab.go(-1)])],
      [1, harmless(practise)],
      [1, setOpener],
      [1, addPartner],
      [
        1,
        () =>
          toggle("mode", [
            ["hard", "Hard"],
            ["normal", "Normal"],
          ]),
      ],
      [
        2,
        () =>
          toggle("hints", [
            ["on", "Hints only"],
            ["off", "The best guess"],
          ]),
      ],
      [2, () => choose("Game", oneOf(Object.keys(GAMES)))],
      [3, () => follow(oneOf([...LINKS, "", "", "", "", ""]))],
      [
        1,
        async () => {
          await leave();
          tab = oneOf(tabs);
          tab.toFront();
        },
      ],
      [3, () => travel(oneOf([-1, -1, 1]))],
      [
        1,
        harmless(() => {
          vi.setSystemTime(Date.now() + DAY_MS * Number(below(3) === 0));
          fireEvent(document, new Event("visibilitychange"));
        }),
      ],
    ];
    const weighted = steps.flatMap(([weight, step]) => Array<typeof step>(weight).fill(step));

    function checkOwn() {
      for (const [name, { bans, opener, plays }] of Object.entries(own)) {
        const found = probe(name);
        const { mode, hints, ban = "" } = found.options;
        expect([mode ?? "normal", hints ?? "off"]).toEqual([
          settings.mode ?? "normal",
          settings.hints ?? "off",
        ]);
        expect([ban, found.options.opener ?? ""]).toEqual([[...bans].join(), opener]);
        // An empty board has nothing to lose, and a tab may hold a second game.
        const open = tabs.filter((each) => !each.game.guest).map((each) => playOf(each.game));
        const reachable = ["", ...found.plays, ...open];
        expect(
          reachable.filter((play) => plays.includes(play)),
          `${name}: ${plays}`,
        ).not.toEqual([]);
      }
      tab.attach();
    }

    const checked = { advice: 0, figures: 0, hints: 0 };
    await replyToAll();
    for (let step = 0; step < STEPS; step++) {
      await oneOf(weighted)();
      await pause();
      checked.advice += Number(checkAdvice(questions));
      checked.figures += checkFigures();
      if (settings.hints === "on") checkNoWord();
      checked.hints += Number(settings.hints === "on");
      checkOwn();
    }
    for (const count of Object.values(checked)) expect(count).toBeGreaterThan(STEPS / 10);
  },
);
