/** What is shown belongs to what it is next to. */

import { expect, test } from "vitest";
import { all, board, choose, control, rows, set, tap, textOf, type } from "../testing/player";
import { figuresOf, madeUpSolver } from "../testing/solver";
import { inFreshBrowser, open, pause } from "../testing/tabs";

inFreshBrowser();

test.each(["adversary=on", "boards=4"])("with %s, an opener has its own figures", async (game) => {
  madeUpSolver();
  await open(`${game}&opener=adieu`);
  const card = textOf("[aria-label='Your opener']");
  const { worst_case, entropy } = figuresOf("adieu");
  expect(card).toContain(
    game === "boards=4" ? `${entropy.toFixed(2)} bits` : `${worst_case} words`,
  );
  expect(card).not.toContain(figuresOf("vivid").expected_guesses);
});

test("an opener that is no word is told, and the advice goes on", async () => {
  madeUpSolver();
  await open();
  await tap("Settings");
  await set("Your opener", "crnae");
  await pause();
  expect(textOf("dialog")).toContain("CRNAE is not a valid guess");
  await open();
  await pause();
  expect(textOf("[role=alert]")).toContain("CRNAE is not a valid guess");
  expect(control("Use it: vivid")).toBeDefined();
  await tap("Forget my opener");
  expect(all("[role=alert]")).toEqual([]);
});

test("a ban of a word that the word set lacks stops nothing", async () => {
  const { questions } = madeUpSolver();
  await open("ban=tarse,vivid");
  expect([control("Use it: fuzzy") !== undefined, questions[0]?.ban]).toEqual([true, ["vivid"]]);
});

test.each(["", "boards=4", "hints=on"])(
  "with ?%s, the typed word is the one at hand",
  async (game) => {
    madeUpSolver();
    await open(game);
    await type("salet");
    expect(control(/^My game refuses/)?.textContent).toBe("My game refuses salet");
    await type("<q");
    await pause();
    expect(textOf("main")).toContain("SALEQ is not a valid guess");
    expect(control(/^My game refuses/)).toBeUndefined();
  },
);

test("an alert about another board leads there, and a fix goes on to the next", async () => {
  const wrong = (patterns: string[]) => [1, 3].find((each) => patterns[each] !== "YBBBB");
  madeUpSolver(false, ({ moves }) => {
    const patterns = moves?.[0]?.pattern.split(",") ?? [];
    const board = moves && wrong(patterns);
    if (board === undefined) return undefined;
    const corrections = [{ row: 1, word: "salet", pattern: `${patterns.with(board, "YBBBB")}` }];
    return { code: "contradiction", message: "", board: board + 1, corrections };
  });
  const link = "boards=4&moves=salet:BBBBB,BBBBB,BBBBB,BBBBB";
  await open(link);
  await tap(/^Fix row 1, board 2/);
  await pause();
  expect([board().index, textOf("[role=alert]")]).toEqual([3, expect.stringContaining("board 4")]);

  await open(link);
  await tap(/^Tile 1/);
  await pause();
  expect([board().index, control(/^Fix/)]).toEqual([1, undefined]);
  await tap("Show board 4");
  expect([board().index, control(/^Fix row 1, board 4/) !== undefined]).toEqual([3, true]);
});

test("a solved board is not asked for its colours", async () => {
  madeUpSolver();
  await open("boards=2&moves=salet:GGGGG,BBBBB&typing=title");
  await tap(/^Board 1/);
  expect(textOf("#prompt")).toBe("Board 1 is solved. Press Enter to go on.");
  await type(".");
  expect([board().index, rows()]).toEqual([1, "salet:BBBBB title:BBBBB"]);
});

test.each(["", "hints=on"])(
  "with ?%s, a reply that is late is owned up to, and taken",
  async (game) => {
    const { waiting } = madeUpSolver(true);
    await open(game);
    waiting.shift()?.();
    await pause();
    await pause();
    expect(textOf(".advice section")).toContain("Thinking…");
    await pause(20_000);
    expect([textOf("[role=alert]"), !!control("Try again")]).toEqual([
      expect.stringContaining("taking long"),
      true,
    ]);
    waiting.shift()?.();
    await pause();
    expect([all("[role=alert]"), textOf(".advice section")]).toEqual([
      [],
      expect.stringContaining("left"),
    ]);
  },
);

test("Auto-colour with no reply gives the advice back", async () => {
  const { waiting } = madeUpSolver(true);
  await open("moves=salet:BBBBB");
  for (let call = 0; call < 2; call++) {
    waiting.shift()?.();
    await pause();
    await pause();
  }
  await tap("Auto-colour");
  await pause(20_000);
  expect([textOf("[role=alert]"), !!control(/^Use it/)]).toEqual([
    expect.stringContaining("yourself"),
    true,
  ]);
});

test("a lost game lists no words in Hints only", async () => {
  const { calls } = madeUpSolver();
  await open();
  await choose("Hints only");
  calls.length = 0;
  await open("limit=1&moves=salet:BBBBB");
  expect(textOf("[aria-label=Result]")).toContain("Out of guesses");
  expect(calls.filter(({ path }) => path.endsWith("suggest"))).toEqual([]);
});
