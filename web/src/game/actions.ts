/** What a player can do to a game. Each takes a game and its rules, and gives the next game. */

import { formatRow } from "../address/address";
import {
  type Fix,
  isTypoOf,
  lettersOf,
  patternOf,
  type Row,
  range,
  withKnownGreens,
  withNextColor,
} from "../tiles/rows";
import {
  BLANK,
  boardInView,
  type Draft,
  type Game,
  newGame,
  nextBoard,
  type OpenRow,
  openRow,
  progress,
  rowKey,
} from "./game";
import type { Rules } from "./rules";

export type Action = (game: Game, rules: Rules) => Game;

const withOpenRow = (game: Game, { editing, index }: OpenRow, draft: Draft): Game =>
  editing ? { ...game, edit: { index, draft } } : { ...game, draft };

export const closeEdit = (game: Game): Game =>
  game.edit ? { ...game, edit: undefined, dropped: undefined } : game;

/** A failed star and a dropped row are old news once the rows change. */
const withRows = (game: Game, rows: Row[]): Game => ({
  ...game,
  rows,
  dropped: undefined,
  star: game.star?.failure ? undefined : game.star,
});

/** The open row as it is entered, with no colours on the boards solved before it. */
export const entered = ({ row, boards }: OpenRow, rules: Rules): Row => ({
  word: row.word,
  patterns: range(rules.boards).map((board) =>
    boards.includes(board) ? patternOf(row, board) : "",
  ),
});

/** Enters the open row as it stands, if it is full. */
export const commit: Action = (game, rules) => {
  const open = openRow(game, rules);
  if (!open?.full) return game;
  const row = entered(open, rules);
  return open.editing
    ? { ...withRows(game, game.rows.with(open.index, row)), edit: undefined }
    : { ...withRows(game, [...game.rows, row]), draft: BLANK, edit: undefined, board: undefined };
};

/** Keeps the open row's colours, which are about to go, so that they can be brought back. */
function dropping(game: Game, rules: Rules): Game {
  const open = openRow(game, rules);
  if (!open?.full) return game;
  const { row, index, boards } = open;
  const fresh = withKnownGreens(row, game.rows.slice(0, index), boards, 0);
  const untouched = boards.every((board) => patternOf(row, board) === patternOf(fresh, board));
  if (untouched && row.done.length === 0) return game;
  return { ...game, dropped: { draft: row, board: boardInView(game, rules) } };
}

/** Gives the open row the dropped row's colours, on `word` or else on its own. */
export const bringBack =
  (word?: string): Action =>
  (game, rules) => {
    const open = openRow(game, rules);
    if (!open || !game.dropped) return game;
    const { draft, board } = game.dropped;
    const rest = dropping({ ...game, dropped: undefined }, rules);
    return { ...withOpenRow(rest, open, { ...draft, word: word ?? draft.word }), board };
  };

/** Gives the open row these letters. The first `kept` keep their colours. */
function spelled(game: Game, rules: Rules, letters: string[], kept: number): Game {
  const open = openRow(game, rules);
  const word = letters.slice(0, rules.length).join("");
  if (!open || word === open.row.word) return game;
  const above = game.rows.slice(0, open.index);
  const row = withKnownGreens({ word, patterns: open.row.patterns }, above, open.boards, kept);
  // A new word is coloured from the first board on.
  const draft = { ...row, done: [] };
  return { ...withOpenRow(dropping(game, rules), open, draft), board: open.boards[0] };
}

/** The colours were read off the real game, so they still hold once a typo is mended. */
function typed(game: Game, rules: Rules, letters: string[], kept: number): Game {
  const next = spelled(game, rules, letters, kept);
  const word = openRow(next, rules)?.row.word ?? "";
  if (next === game || !next.dropped || !isTypoOf(word, next.dropped.draft.word)) return next;
  return { ...bringBack(word)(next, rules), dropped: undefined };
}

export const type =
  (letters: string[]): Action =>
  (game, rules) => {
    const open = openRow(game, rules);
    if (!open || letters.length === 0) return game;
    if (open.full && open.editing && !open.retyped) {
      return typed(withOpenRow(dropping(game, rules), open, BLANK), rules, letters, 0);
    }
    // The star is about to enter this row, so these letters are the next one's.
    const starred = game.star && !game.star.failure && game.star.rows[open.index];
    if (open.full && !open.editing && starred && starred.word === open.row.word) {
      return spelled(commit(game, rules), rules, letters, 0);
    }
    return typed(game, rules, [...open.letters, ...letters], open.letters.length);
  };

export const erase: Action = (game, rules) =>
  spelled(game, rules, openRow(game, rules)?.letters.slice(0, -1) ?? [], Infinity);

/** Follows a text field, whose letters may have grown, shrunk or been replaced. */
export const spell =
  (letters: string[]): Action =>
  (game, rules) => {
    const old = openRow(game, rules)?.letters ?? [];
    const common = Math.min(old.length, letters.length);
    if (range(common).some((tile) => old[tile] !== letters[tile])) {
      return typed(game, rules, letters, 0);
    }
    return letters.length > common
      ? type(letters.slice(common))(game, rules)
      : spelled(game, rules, letters, Infinity);
  };

/** Puts a whole word in the next row. If it is or was just there, it keeps its colours. */
export const use =
  (word: string): Action =>
  (game, rules) => {
    const next = closeEdit(game);
    return next.dropped?.draft.word === word && next.draft.word !== word
      ? bringBack()(next, rules)
      : spelled(next, rules, lettersOf(word), 0);
  };

/** Goes on to a board that lacks the open row's colours. With none left, it enters the row. */
export const enter: Action = (game, rules) => {
  const open = openRow(game, rules);
  if (!open?.full) return game;
  const board = boardInView(game, rules);
  const next = nextBoard(open, board);
  if (next === undefined) return commit(game, rules);
  const done = [...new Set([...open.row.done, board])];
  return { ...withOpenRow(game, open, { ...open.row, done }), board: next };
};

/** Cycles a tile of the board in view. In a row that was entered, that counts at once. */
export const recolor =
  (index: number, tile: number): Action =>
  (game, rules) => {
    const open = openRow(game, rules);
    const board = boardInView(game, rules);
    if (open?.index === index && !open.boards.includes(board)) return game;
    if (open?.index === index && (open.retyped || !open.editing)) {
      const done = open.full ? [...new Set([...open.row.done, board])] : open.row.done;
      const draft = { ...withNextColor(open.row, board, tile), done };
      return tile < open.letters.length ? withOpenRow(game, open, draft) : game;
    }
    const row = game.rows[index];
    if (!row) return game;
    return { ...withRows(game, game.rows.with(index, withNextColor(row, board, tile))), board };
  };

export const edit =
  (index: number): Action =>
  (game) => ({ ...game, edit: { index }, dropped: undefined });

/** Gives up an edit, or else the next row. */
export const cancel: Action = (game, rules) =>
  openRow(game, rules)?.editing ? closeEdit(game) : { ...dropping(game, rules), draft: BLANK };

export const remove =
  (index: number): Action =>
  (game, rules) => {
    const { rows } = progress(game, rules);
    const next = { ...withRows(game, rows.toSpliced(index, 1)), edit: undefined, board: undefined };
    const row = rows[index];
    if (!row || index < rows.length - 1) return next;
    return { ...next, dropped: { draft: { ...row, done: [] }, board: boardInView(next, rules) } };
  };

/** The view then goes to whichever board is at fault next. */
export const applyFix =
  ({ index, row }: Fix): Action =>
  (game) => ({ ...withRows(game, game.rows.with(index, row)), edit: undefined, board: undefined });

/** Takes the player's word that the rows are coloured rightly. */
export const confirm: Action = (game, rules) => ({
  ...game,
  confirmed: game.rows.map((row) => rowKey(row, rules.date)),
});

export const restart: Action = (game) => newGame(game.options);

/** Replaces the board with rows from elsewhere, and the letters of a row not yet entered. */
export const load =
  (rows: Row[], word = ""): Action =>
  (game, rules) => {
    // With more rows of the same game, it stays that game.
    const [first, same] = [game.rows[0], rows[0]];
    const { id, guest, linked, began, hints } = game;
    const kept = first &&
      same &&
      formatRow(first) === formatRow(same) && { id, guest, linked, began, hints };
    return use(word)({ ...newGame(game.options), ...kept, rows }, rules);
  };
