import { formatRow, type OptionName, type Options } from "../address/address";
import type { Failure } from "../api/client";
import { lettersOf, openBoards, type Row, rowsInPlay } from "../tiles/rows";
import type { Rules } from "./rules";

/** A row that is being typed and coloured. */
export interface Draft extends Row {
  /** The boards on which the player has coloured it, or let its colours stand. */
  done: number[];
}

/** A request to colour `rows` against the day's answer. It is under way unless it has failed. */
export interface Star {
  rows: Row[];
  failure?: Failure;
}

export interface AskedHints {
  /** The day and the word set that they were asked of. */
  about: string;
  /** For each hint, the number of rows that had been entered. */
  steps: number[];
  /** The moves after which the word itself was asked for. */
  wordAfter?: string;
}

/** A game in progress. The board, the advice, the star, the address and the review follow it. */
export interface Game {
  /** Tells it from other games, in other tabs and earlier in this one. The session gives it. */
  id?: string;
  /** It came by a link, and is not saved as the player's own. */
  guest?: boolean;
  options: Options;
  /** The options that a link gave it, which the player's settings leave as they are. */
  linked: OptionName[];
  /** The day of its first letter. It stays that day's game past midnight. */
  began?: string;
  rows: Row[];
  /** The next row. */
  draft: Draft;
  /** The last coloured row that was erased, replaced or removed, with the board then in view. */
  dropped?: { draft: Draft; board: number };
  /** An earlier row that is open, with its new word once that is being typed. */
  edit?: { index: number; draft?: Draft };
  /** The board in view, once the player has chosen or touched one. */
  board?: number;
  /** The `rowKey` of each row whose colours are beyond doubt. */
  confirmed: string[];
  star?: Star;
  hints?: AskedHints;
}

export const BLANK: Draft = { word: "", patterns: [], done: [] };

export const newGame = (options: Options): Game => ({
  options,
  linked: [],
  rows: [],
  draft: BLANK,
  confirmed: [],
});

export const dayOf = (game: Game, today: string) => game.options.date ?? game.began ?? today;

export const isBegun = (game: Game) => game.rows.length > 0 || game.draft.word !== "";

/** Gives a game its day once it is begun, and takes that away from an empty one. */
export function dated(game: Game, today: string): Game {
  const began = isBegun(game) ? (game.began ?? today) : undefined;
  return began === game.began ? game : { ...game, began };
}

export const rowKey = (row: Row, day: string) => `${day} ${formatRow(row)}`;

/** Clearing the day makes it today's game. */
export function withOptions(game: Game, change: Options): Game {
  const options = { ...game.options, ...change };
  const edit = game.edit?.draft ? game.edit : undefined;
  const day = "date" in change ? { began: undefined, star: undefined } : {};
  return { ...game, ...day, options, edit };
}

/** The rows in play, the boards that they leave unsolved, and whether that ends the game. */
export function progress(game: Game, rules: Rules) {
  const rows = rowsInPlay(game.rows, rules.boards, rules.max_guesses);
  const unsolved = openBoards(rows, rules.boards);
  return { rows, unsolved, over: unsolved.length === 0 || rows.length === rules.max_guesses };
}

/** The one row that keys go to. */
export interface OpenRow {
  index: number;
  row: Draft;
  letters: string[];
  full: boolean;
  /** It is an earlier row. */
  editing: boolean;
  /** It is an earlier row with a new word, so the board differs from the rows entered. */
  retyped: boolean;
  /** The boards that it has colours on. */
  boards: number[];
}

/** The earlier row that is being edited, or else the next one while the game goes on. */
export function openRow(game: Game, rules: Rules): OpenRow | undefined {
  const { rows, over } = progress(game, rules);
  const original = game.edit && rows[game.edit.index];
  const edit = original && game.edit;
  if (over && !edit) return undefined;
  const index = edit?.index ?? rows.length;
  const boards = openBoards(rows.slice(0, index), rules.boards);
  const row = original ? (edit?.draft ?? { ...original, done: boards }) : game.draft;
  const letters = lettersOf(row.word);
  const full = letters.length === rules.length;
  return { index, row, letters, full, editing: !!edit, retyped: !!edit?.draft, boards };
}

export const boardInView = (game: Game, rules: Rules) =>
  game.board ?? progress(game, rules).unsolved[0] ?? 0;

/** The board that still needs the open row's colours after the one in view, if any does. */
export function nextBoard(open: OpenRow, board: number): number | undefined {
  const waiting = open.boards.filter((each) => each !== board && !open.row.done.includes(each));
  return waiting.find((each) => each > board) ?? waiting[0];
}
