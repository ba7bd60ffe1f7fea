/**
 * Changes to the journal. Each is stored under a key of its own, which no other tab writes, before
 * it goes into the journal. So one that another tab's write overtakes is applied again, and each
 * can be undone on a later visit.
 */

import { keyOf } from "../session/storage";
import { type Entry, isEntry, sameGame } from "./file";

export const CHANGE_KEY = keyOf("journal.change.");
const VERSION = 1;
const MOST_KEPT = 100;
const MOST_CHARACTERS = 1_000_000;

/** A day's game before and after. With none, the day is empty. */
export interface DayChange {
  date: string;
  before?: Entry;
  after?: Entry;
}

export interface Change {
  /** They sort in the order in which the changes were made. */
  id: string;
  kind: "add" | "replace" | "move" | "remove" | "import" | "undo";
  days: DayChange[];
}

/** A day changes only if it has the game that the change was made from. */
export function withChanges(games: Entry[], days: DayChange[]): Entry[] {
  const byDay = new Map(games.map((game) => [game.date, game]));
  for (const { date, before, after } of days) {
    if (!sameGame(byDay.get(date), before)) continue;
    if (after) byDay.set(date, after);
    else byDay.delete(date);
  }
  return [...byDay.values()].sort((one, other) => one.date.localeCompare(other.date));
}

/** What would undo a change, on the days that are still as it left them. */
export function reversed({ kind, days }: Change, games: Entry[]): DayChange[] {
  const byDay = new Map(games.map((game) => [game.date, game]));
  const back = days
    .filter(({ date, after }) => sameGame(byDay.get(date), after))
    .map(({ date, before }) => ({ date, before: byDay.get(date), after: before }));
  // Half of a move would lose its game, or double it.
  return kind === "move" && back.length < days.length ? [] : back;
}

/** Later than every id in `known`, even if the clock has been put back. */
export function nextId(known: Change[]): string {
  const time = Math.max(Date.now(), ...known.map(({ id }) => Number.parseInt(id, 10) + 1));
  return `${String(time).padStart(15, "0")}-${Math.random().toString(36).slice(2, 8)}`;
}

const isDayChange = ({ date, before, after }: DayChange) =>
  [before, after].every((game) => game === undefined || (isEntry(game) && game.date === date));

function parseChange(id: string): Change[] {
  try {
    const { version, kind, days } = JSON.parse(localStorage.getItem(CHANGE_KEY + id) ?? "");
    const sound = version === VERSION && /^\d/.test(id) && days.every(isDayChange);
    return sound ? [{ id, kind, days }] : [];
  } catch {
    return [];
  }
}

export function storedChanges(): Change[] {
  const keys = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? "");
  const ids = keys.filter((key) => key.startsWith(CHANGE_KEY));
  return ids.flatMap((key) => parseChange(key.slice(CHANGE_KEY.length)));
}

export function storeChange({ id, kind, days }: Change) {
  localStorage.setItem(CHANGE_KEY + id, JSON.stringify({ version: VERSION, kind, days }));
}

/** Of changes that are in the journal, oldest first, all but the latest go. */
export function forgetOldChanges(changes: Change[]) {
  let size = 0;
  for (const [age, change] of changes.toReversed().entries()) {
    size += JSON.stringify(change).length;
    if (age >= MOST_KEPT || (age > 0 && size > MOST_CHARACTERS))
      localStorage.removeItem(CHANGE_KEY + change.id);
  }
}
