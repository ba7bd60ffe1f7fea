/** The journal on this device. What cannot be saved is held for as long as the page is open. */

import { useSyncExternalStore } from "react";
import { keyOf } from "../session/storage";
import {
  type Change,
  type DayChange,
  forgetOldChanges,
  nextId,
  reversed,
  storeChange,
  storedChanges,
  withChanges,
} from "./changes";
import { type Entry, formatJournal, JournalError, parseStored, type Stored } from "./file";

export const KEY = keyOf("journal");

export type Trouble =
  | { kind: "blocked" | "full" }
  /** What is stored is damaged, or from a later version. It is never written over unasked. */
  | { kind: "unreadable"; reason: string; text: string };

export interface Journal {
  /** Oldest first, and one a day. */
  games: Entry[];
  /** Oldest first. */
  changes: Change[];
  trouble?: Trouble;
}

function load(): Stored & { logged: Change[]; trouble?: Trouble } {
  let [text, logged] = ["", [] as Change[]];
  try {
    text = localStorage.getItem(KEY) ?? "";
    logged = storedChanges();
    return { ...(text ? parseStored(text) : { games: [], applied: [] }), logged };
  } catch (error) {
    const trouble: Trouble =
      error instanceof JournalError
        ? { kind: "unreadable", reason: error.message, text }
        : { kind: "blocked" };
    return { games: [], applied: [], logged, trouble };
  }
}

/** A page that is not served over HTTPS has no locks. Its changes are safe all the same. */
function inTurn(write: () => void) {
  if (navigator.locks) navigator.locks.request(KEY, write).catch(write);
  else write();
}

export function createStore() {
  /** Changes that storage had no room for, and the ids of those that reached the journal anyway. */
  const unlogged: Change[] = [];
  const saved = new Set<string>();
  /** New figures. They can be had again, so they are not logged. */
  let figures: { game: Entry; review: unknown }[] = [];
  let failure: Trouble | undefined;
  let journal: Journal;
  const listeners = new Set<() => void>();

  function read() {
    const { games, applied, logged, trouble } = load();
    const changes = [...logged, ...unlogged].sort((one, other) => (one.id < other.id ? -1 : 1));
    const pending = changes.filter(({ id }) => !applied.includes(id) && !saved.has(id));
    const days = [
      ...pending.flatMap((change) => change.days),
      ...figures.map(({ game, review }) => ({
        date: game.date,
        before: game,
        after: { ...game, review },
      })),
    ];
    return { games: withChanges(games, days), changes, trouble, due: days.length > 0 };
  }

  function show(now = read()) {
    if (!now.due) failure = undefined;
    journal = { games: now.games, changes: now.changes, trouble: now.trouble ?? failure };
    for (const listener of listeners) listener();
  }

  function write() {
    const { games, changes, trouble, due } = read();
    try {
      if (due && !trouble) {
        const ids = changes.map(({ id }) => id);
        localStorage.setItem(KEY, formatJournal(games, ids));
        for (const { id } of unlogged) saved.add(id);
        figures = [];
        forgetOldChanges(changes);
      }
    } catch (error) {
      failure = { kind: (error as Error).name === "QuotaExceededError" ? "full" : "blocked" };
    }
    show();
  }

  function sync() {
    const now = read();
    show(now);
    if (now.due && !now.trouble) inTurn(write);
  }

  function change(kind: Change["kind"], days: DayChange[]): Change {
    const made = { id: nextId(read().changes), kind, days };
    try {
      storeChange(made);
    } catch {
      unlogged.push(made);
    }
    sync();
    return made;
  }

  const gameOn = (date: string) => journal.games.find((game) => game.date === date);
  const onItsDay = (game: Entry) => ({ date: game.date, before: gameOn(game.date), after: game });

  sync();
  window.addEventListener("storage", ({ key }) => (key === null || key.startsWith(KEY)) && sync());

  return {
    state: () => journal,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    gameOn,
    /** In place of any game that is shown for its day. */
    put: (game: Entry) => change(gameOn(game.date) ? "replace" : "add", [onItsDay(game)]),
    import: (games: Entry[]) => change("import", games.map(onItsDay)),
    remove: (game: Entry) => change("remove", [{ date: game.date, before: game }]),
    /** Its figures were those of the other day, so they go. */
    move: (game: Entry, date: string) =>
      change("move", [
        onItsDay({ ...game, date, review: undefined }),
        { date: game.date, before: game },
      ]),
    undo: (made: Change) => change("undo", reversed(made, journal.games)),
    keepFigures(games: Entry[], review: unknown) {
      figures.push(...games.map((game) => ({ game, review })));
      sync();
    },
    retry: sync,
    /** Gives up a stored journal that cannot be read. */
    discardUnreadable() {
      if (load().trouble?.kind === "unreadable") localStorage.removeItem(KEY);
      sync();
    },
  };
}

export const store = createStore();

export const useJournal = () => useSyncExternalStore(store.subscribe, store.state);
