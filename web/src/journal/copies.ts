/** Guarding the journal against a browser that erases it: persistent storage, and copies. */

import { useSyncExternalStore } from "react";
import { store, stored } from "../session/storage";
import { type Entry, formatJournal } from "./file";

/** The day of the latest game that has been exported. */
const EXPORTED = "exported";

let state = { persistent: undefined as boolean | undefined, exported: stored(EXPORTED) ?? "" };
const listeners = new Set<() => void>();
let asked = false;

function update(change: Partial<typeof state>) {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

/** Once a visit, and only with a game to keep, as Firefox puts the question to the player. */
export async function askToPersist() {
  if (asked) return;
  asked = true;
  const { storage } = navigator;
  update({ persistent: (await storage?.persisted?.().catch(() => false)) ?? false });
  if (!state.persistent && (await storage?.persist?.().catch(() => false)))
    update({ persistent: true });
}

/** Hands the browser a file to save. */
export function download(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportGames(games: Entry[]) {
  const exported = games.at(-1)?.date ?? "";
  download(`tarse-journal-${exported}.json`, formatJournal(games));
  store(EXPORTED, exported);
  update({ exported });
}

/** Only Apple's browsers have this. Their home-screen apps share no storage with them. */
const standalone = () => (navigator as { standalone?: boolean }).standalone;

export const isSeparateApp = () => standalone() === true;

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The games that have no copy, and what might take them away. */
export function useRisk(games: Entry[]) {
  const { persistent, exported } = useSyncExternalStore(subscribe, () => state);
  return {
    uncopied: games.filter((game) => game.date > exported).length,
    erasable: persistent === false,
    beforeInstall: standalone() === false,
  };
}
