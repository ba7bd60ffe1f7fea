/** A game as it is kept, in storage and in the browser's history. */

import { formatAddress, parseAddress, unset } from "../address/address";
import { type AskedHints, BLANK, type Draft, type Game, newGame } from "../game/game";
import { SETTINGS } from "./settings";

/** Anything that `JSON.parse` gives. */
export type Json = ReturnType<typeof JSON.parse>;

/** The player's settings are left out, since they are kept once for all games. */
export function recordOf(game: Game) {
  const { id, guest, linked, began, rows, draft, dropped, edit, board, confirmed, hints } = game;
  const options = { ...game.options, ...unset(SETTINGS.filter((name) => !linked.includes(name))) };
  const address = formatAddress({ view: "solve", options, began, rows });
  return { id, guest, address, linked, draft, dropped, edit, board, confirmed, hints };
}

export const sameRecord = (one: Game, other: Game) =>
  JSON.stringify(recordOf(one)) === JSON.stringify(recordOf(other));

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const isText = (value: unknown): value is string => typeof value === "string";
const isPattern = (value: unknown): value is string => isText(value) && /^[BYG]*$/.test(value);
const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function draftIn(record: Json): Draft | undefined {
  const { word, patterns, done } = record ?? {};
  return isText(word) && Array.isArray(patterns) && patterns.every(isPattern)
    ? { word, patterns, done: listIn(done).filter(isCount) }
    : undefined;
}

function hintsIn(record: Json): AskedHints | undefined {
  const { about, steps, wordAfter } = record ?? {};
  if (!isText(about)) return undefined;
  return { about, steps: listIn(steps).filter(isCount), ...(isText(wordAfter) && { wordAfter }) };
}

/** Takes what is sound in a record, which may be damaged. */
export function gameIn(record: Json): Game | undefined {
  if (!isText(record?.address)) return undefined;
  const { id, guest, address, linked, draft, dropped, edit, board, confirmed, hints } = record;
  const { options, began, rows } = parseAddress(address).address;
  const droppedDraft = isCount(dropped?.board) ? draftIn(dropped.draft) : undefined;
  return {
    ...newGame(options),
    id: isText(id) ? id : undefined,
    guest: guest === true || undefined,
    linked: SETTINGS.filter((name) => listIn(linked).includes(name)),
    began,
    rows,
    draft: draftIn(draft) ?? BLANK,
    dropped: droppedDraft && { draft: droppedDraft, board: dropped.board },
    edit: isCount(edit?.index) ? { index: edit.index, draft: draftIn(edit.draft) } : undefined,
    board: isCount(board) ? board : undefined,
    confirmed: listIn(confirmed).filter(isText),
    hints: hintsIn(hints),
  };
}

export function jsonIn(text: string | null): Json {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
