import { expect, test } from "vitest";
import { formatRow } from "../address/address";
import {
  type Action,
  bringBack,
  cancel,
  edit,
  enter,
  erase,
  recolor,
  remove,
  type,
  use,
} from "./actions";
import { newGame } from "./game";
import type { Rules } from "./rules";

const QUORDLE = { length: 5, boards: 4, max_guesses: 9 } as Rules;
const spell = (word: string) => type([...word]);
const erasing = (count: number) => Array<Action>(count).fill(erase);
const after = (...actions: Action[]) =>
  actions.reduce((game, action) => action(game, QUORDLE), newGame({}));

/** Three boards are coloured, and the fourth is in view. */
const colored = (word: string) => [
  spell(word),
  ...[0, 1, 2].flatMap((tile) => [recolor(0, tile), enter]),
];
const COLORS = ["YBBBB", "BYBBB", "BBYBB", "BBBBB"];

test.each([
  ["salwt", 2, "et"],
  ["xalet", 5, "salet"],
  ["slaet", 4, "alet"],
])("mending %s keeps its colours on every board", (typo, erased, rest) => {
  const game = after(...colored(typo), ...erasing(erased), ...[...rest].map(spell));
  expect(game).toMatchObject({
    draft: { word: "salet", patterns: COLORS, done: [0, 1, 2] },
    board: 3,
  });
});

test("mending a row that was entered keeps them too", () => {
  const game = after(...colored("salwt"), enter, edit(0), ...[..."salet"].map(spell), enter);
  expect(game.rows).toEqual([{ word: "salet", patterns: COLORS }]);
});

test.each<[string, Action[]]>([
  ["a suggestion", [use("crane")]],
  ["two suggestions", [use("crane"), use("moist")]],
  ["another word", [...erasing(5), spell("crane")]],
  ["Escape", [cancel]],
  ["removing the row", [enter, remove(0)]],
])("colours that go by %s can be brought back", (_, actions) => {
  const gone = [...colored("salet"), ...actions];
  expect(formatRow(after(...gone).draft)).not.toContain("Y");
  for (const undo of [bringBack(), use("salet")])
    expect(after(...gone, undo).draft).toMatchObject({ word: "salet", patterns: COLORS });
});

test("a green that was only known from above does not follow another letter", () => {
  const first = [spell("light"), recolor(0, 4), recolor(0, 4), enter, enter, enter, enter];
  expect(after(...first, spell("might"), erase, spell("y")).draft.patterns[0]).toBe("BBBBB");
});
