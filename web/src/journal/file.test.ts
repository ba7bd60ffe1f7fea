import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatJournal, parseStored } from "./file";

const GAME = { date: "2026-03-10", guesses: ["salet", "elite"], answer: "elite" };
const journal = (...games: unknown[]) =>
  JSON.stringify({ format: "tarse-journal", version: 1, games });

test("a journal of version 1 opens whole, and is written back as it was", () => {
  const text = readFileSync("../tests/browser/journal-v1.json", "utf8");
  const { games } = parseStored(text);
  expect(games).toHaveLength(3);
  expect(JSON.parse(formatJournal(games))).toEqual(JSON.parse(text));
});

test.each([
  ["null", "not a journal"],
  [journal(GAME).slice(0, -5), "cut short"],
  ['{"format": "tarse-journal", "version": 2, "games": []}', "version 2"],
  ['{"format": "tarse-journal", "version": 1}', "list of games is damaged"],
  [journal(GAME, null), "list of games is damaged"],
  [journal({ ...GAME, date: "soon" }), "list of games is damaged"],
  [journal(GAME, GAME), "two games on one day"],
])("%s cannot be read: %s", (text, reason) => {
  expect(() => parseStored(text)).toThrow(reason);
});
