import { afterEach, expect, test, vi } from "vitest";
import type { Change } from "./changes";
import { createStore, KEY } from "./store";

const game = (day: number, word = "elite") => ({
  date: `2026-03-0${day}`,
  mode: "normal",
  guesses: [word],
  answer: word,
});

const failing = (method: string, name: string) => {
  const real = localStorage;
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => real.getItem(key),
    key: (at: number) => real.key(at),
    length: real.length,
    [method]: () => {
      throw new DOMException("", name);
    },
  });
};

/** What a later visit finds. */
const later = () => createStore().state();

afterEach(() => {
  vi.unstubAllGlobals();
  localStorage.clear();
});

test("two tabs keep each other's games, in order of day", () => {
  const [one, other] = [createStore(), createStore()];
  one.import([game(3), game(2)]);
  other.put(game(1));
  one.remove(game(2));
  expect(later().games).toEqual([game(1), game(3)]);
});

test("a game outlasts a write of another tab that had not yet seen it", () => {
  const [one, other] = [createStore(), createStore()];
  other.put(game(1));
  const overtaking = localStorage.getItem(KEY) ?? "";
  one.put(game(2));
  localStorage.setItem(KEY, overtaking);
  expect(later().games).toEqual([game(1), game(2)]);
  expect(JSON.parse(localStorage.getItem(KEY) ?? "").games).toEqual([game(1), game(2)]);
});

test("a tab that has not seen a day's game does not write over it", () => {
  const [one, other] = [createStore(), createStore()];
  one.put(game(1));
  other.put(game(1, "essay"));
  expect(other.state().games).toEqual([game(1)]);
});

test("a tab writes the journal in its turn, and a game is safe before that", () => {
  const waiting: (() => void)[] = [];
  const request = async (_: string, write: () => void) => void waiting.push(write);
  vi.stubGlobal("navigator", { locks: { request } });
  createStore().put(game(1));
  expect([localStorage.getItem(KEY), later().games]).toEqual([null, [game(1)]]);
  waiting[0]?.();
  expect(localStorage.getItem(KEY)).toContain("elite");
});

type Store = ReturnType<typeof createStore>;

test.each<[string, (store: Store) => Change]>([
  ["a replace", (store) => store.put(game(1, "essay"))],
  ["a remove", (store) => store.remove(game(1))],
  ["a move", (store) => store.move(game(1), game(2).date)],
  ["an import", (store) => store.import([game(1, "essay"), game(3)])],
])("%s can be undone on a later visit, and so can that", (_, act) => {
  const before = [game(1), game(2, "crony")];
  const first = createStore();
  first.import(before);
  act(first);
  const after = first.state().games;
  expect(after).not.toEqual(before);
  for (const games of [before, after]) {
    const store = createStore();
    store.undo(store.state().changes.at(-1) as Change);
    expect(later().games).toEqual(games);
  }
});

test("undoing an import spares a game that was kept since", () => {
  const store = createStore();
  const imported = store.import([game(1), game(2)]);
  store.put(game(2, "essay"));
  store.undo(imported);
  expect(later().games).toEqual([game(2, "essay")]);
});

test("old changes are forgotten, and none is applied twice", () => {
  const store = createStore();
  for (let round = 0; round < 60; round++) {
    store.put(game(1));
    store.remove(game(1));
  }
  expect([later().games, later().changes.length]).toEqual([[], 100]);
});

test("figures go only to the game that they are of", () => {
  const store = createStore();
  store.import([game(1), game(2, "essay")]);
  store.keepFigures([game(1), game(2)], { skill: 50 });
  expect(later().games).toEqual([{ ...game(1), review: { skill: 50 } }, game(2, "essay")]);
});

test.each([
  ["setItem", "QuotaExceededError", "full"],
  ["getItem", "SecurityError", "blocked"],
])("when %s throws %s, a game is held until it can be saved", (method, name, kind) => {
  const store = createStore();
  store.put(game(1));
  failing(method, name);
  store.put(game(2));
  expect(store.state().trouble).toEqual({ kind });
  expect(store.state().games).toContainEqual(game(2));
  vi.unstubAllGlobals();
  store.retry();
  expect([later().games, store.state().trouble]).toEqual([[game(1), game(2)], undefined]);
});

test("a journal that cannot be read is written over only when the player says so", () => {
  const text = '{"format": "tarse-journal", "version": 2, "days": []}';
  localStorage.setItem(KEY, text);
  const store = createStore();
  store.put(game(1));
  expect(store.state()).toMatchObject({ games: [game(1)], trouble: { kind: "unreadable", text } });
  expect(localStorage.getItem(KEY)).toBe(text);
  store.discardUnreadable();
  expect([later().games, later().trouble]).toEqual([[game(1)], undefined]);
});
