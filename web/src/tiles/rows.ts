import type { Correction, Move } from "../api/schema";

/** A guess and its colours on each board. A missing pattern is all grey. */
export interface Row {
  word: string;
  patterns: string[];
}

export const COLOR_NAMES: Record<string, string> = { G: "correct", Y: "elsewhere", B: "absent" };
const NEXT_COLOR: Record<string, string> = { B: "Y", Y: "G", G: "B" };

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** One string for each tile: a letter with its accents. A final sigma is the letter σ. */
export const lettersOf = (word: string): string[] =>
  word.replaceAll("ς", "σ").match(/\P{M}\p{M}*/gu) ?? [];

export function patternOf(row: Row, board: number): string {
  const { length } = lettersOf(row.word);
  return (row.patterns[board] ?? "").padEnd(length, "B").slice(0, length);
}

export const isColored = (row: Row) => row.patterns.some((pattern) => /[YG]/.test(pattern));

/** Whether two words differ by a slip of the finger: one letter, or two that changed places. */
export function isTypoOf(word: string, other: string): boolean {
  const [ours, theirs] = [lettersOf(word), lettersOf(other)];
  const wrong = range(ours.length).filter((tile) => ours[tile] !== theirs[tile]);
  const swapped = wrong.length === 2 && `${ours.toSorted()}` === `${theirs.toSorted()}`;
  return ours.length === theirs.length && (wrong.length <= 1 || swapped);
}

export function withPattern(row: Row, board: number, pattern: string): Row {
  const patterns = range(Math.max(board + 1, row.patterns.length)).map((each) =>
    each === board ? pattern : (row.patterns[each] ?? ""),
  );
  return { ...row, patterns };
}

export function withNextColor(row: Row, board: number, tile: number): Row {
  const colors = [...patternOf(row, board)];
  const cycled = colors.map((color, each) => (each === tile ? NEXT_COLOR[color] : color));
  return withPattern(row, board, cycled.join(""));
}

const isGreen = (row: Row, board: number) => /^G+$/.test(patternOf(row, board));

/** The rows that a board shows: those up to its all-green one. */
export function rowsOf(rows: Row[], board: number): Row[] {
  const last = rows.findIndex((row) => isGreen(row, board));
  return last < 0 ? rows : rows.slice(0, last + 1);
}

/** The boards that have no all-green row. */
export const openBoards = (rows: Row[], boards: number) =>
  range(boards).filter((board) => !rows.some((row) => isGreen(row, board)));

/** Leaves out rows after the end of the game. They stay in the URL, for an edit to bring back. */
export function rowsInPlay(rows: Row[], boards: number, limit: number): Row[] {
  const longest = Math.max(...range(boards).map((board) => rowsOf(rows, board).length));
  return rows.slice(0, Math.min(longest, limit));
}

/** Moves as the API takes them: one pattern for each board still open. */
export const movesOf = (rows: Row[], boards: number): Move[] =>
  rows.map((row, index) => ({
    word: row.word,
    pattern: openBoards(rows.slice(0, index), boards)
      .map((board) => patternOf(row, board))
      .join(","),
  }));

/** The moves of a reply, without the fields that a request may not have. */
export const bareMoves = (moves: Move[]) => moves.map(({ word, pattern }) => ({ word, pattern }));

/** A correction, as the row that it gives and the tiles that it changes. */
export interface Fix {
  index: number;
  row: Row;
  board: number;
  tiles: number[];
}

export function fixOf(rows: Row[], boards: number, correction: Correction): Fix | undefined {
  const index = correction.row - 1;
  const old = rows[index];
  const patterns = correction.pattern.split(",");
  if (!old) return undefined;
  for (const [place, board] of openBoards(rows.slice(0, index), boards).entries()) {
    const [before, after = before] = [patternOf(old, board), patterns[place]];
    const tiles = range(before.length).filter((tile) => before[tile] !== after[tile]);
    if (tiles.length) return { index, row: withPattern(old, board, after), board, tiles };
  }
}

/** Starts a letter green where the same letter was green before, which saves the taps. */
export function withKnownGreens(row: Row, above: Row[], boards: number[], from: number): Row {
  return boards.reduce((result, board) => {
    const known = (letter: string, tile: number) =>
      above.some(
        (old) => lettersOf(old.word)[tile] === letter && patternOf(old, board)[tile] === "G",
      );
    const colors = lettersOf(row.word).map((letter, tile) =>
      tile < from ? patternOf(row, board)[tile] : known(letter, tile) ? "G" : "B",
    );
    return withPattern(result, board, colors.join(""));
  }, row);
}

/** The best colour that each letter has had, for the keyboard. */
export function letterColors(rows: Row[], board: number): Map<string, string> {
  const colors = new Map<string, string>();
  for (const color of "BYG") {
    for (const row of rows) {
      for (const [tile, letter] of lettersOf(row.word).entries()) {
        if (patternOf(row, board)[tile] === color) colors.set(letter, color);
      }
    }
  }
  return colors;
}

export const describeRow = (word: string, pattern: string) =>
  lettersOf(word)
    .map((letter, tile) => `${letter} ${COLOR_NAMES[pattern[tile] ?? "B"]}`)
    .join(", ");
