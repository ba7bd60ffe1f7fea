/** Which hints the page asks for, and Today's opener in each mode. */

import { expect, test, vi } from "vitest";
import { all, choose, control, nameOf, tap, textOf, type } from "../testing/player";
import { madeUpSolver } from "../testing/solver";
import { inFreshBrowser, open, pause } from "../testing/tabs";

inFreshBrowser();

const told = () => textOf("[aria-label=Hint] [role=status]");

test("the day's answer is asked about only with a hint, and by the player's own date", async () => {
  const { questions } = madeUpSolver();
  await open("hints=on");
  await type("salet.");
  await pause();
  expect(questions.filter((each) => "today" in each)).toEqual([]);
  await tap("Show a hint");
  expect(questions.at(-1)).toMatchObject({ today: "2026-03-10", steps: [1], level: 1 });
});

test("hints stay through a move and in a new tab, and the word only in its position", async () => {
  madeUpSolver();
  await open("hints=on");
  await type("salet.");
  await pause();
  await tap("Show a hint");
  await pause();
  await tap("Another hint");
  await pause();
  await tap("Show the word");
  await open();
  expect(control("Use it: vivid")).toBeDefined();
  await type("title.");
  await pause();
  expect([told(), control(/^Use it/)]).toEqual([
    expect.stringMatching(/^Clue 0. Clue 1/),
    undefined,
  ]);
});

test.each([
  ["another day", () => choose("Puzzle day", "2026-03-01")],
  ["midnight", () => vi.setSystemTime(new Date(2026, 2, 11, 0, 1))],
])("those of an empty board are not given again after %s", async (_, change) => {
  madeUpSolver();
  await open("hints=on");
  await tap("Show a hint");
  await pause();
  expect(told()).toContain("Clue 0");
  await change();
  await pause(11_000);
  await pause();
  expect(told()).not.toContain("Clue 0");
});

test.each([
  ["normal", ["Use it: title", "Use it instead: moist"], "Proven"],
  ["hard", ["Use it: moist"], "Not proven"],
  ["ultra", ["Use it: vivid", "Use it instead: moist"], "Not proven"],
])("in %s mode Today offers that mode's opener, and no word twice", async (mode, offers, proof) => {
  madeUpSolver();
  await open(`view=today&mode=${mode}`);
  await pause();
  expect(all("[aria-label^='Use it']").map(nameOf)).toEqual(offers);
  expect(textOf("[aria-label='Wins soonest']")).toContain(`${mode} mode${proof}`);
});
