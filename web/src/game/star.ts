/** The star, which colours the rows against the answer of the game's day. */

import { formatRow } from "../address/address";
import type { Outcome } from "../api/client";
import type { ColorReply } from "../api/schema";
import type { Row } from "../tiles/rows";
import { type Action, commit, entered } from "./actions";
import { type Game, openRow, progress, rowKey, type Star } from "./game";
import type { Rules } from "./rules";

/** The rows that the star would colour: those on the board that are whole. */
export function starRows(game: Game, rules: Rules): Row[] {
  const { rows } = progress(game, rules);
  const open = openRow(game, rules);
  return open?.full ? rows.toSpliced(open.index, 1, entered(open, rules)) : rows;
}

export const askStar =
  (star: Star): Action =>
  (game, rules) => ({ ...(openRow(game, rules)?.editing ? commit(game, rules) : game), star });

/** Colours the rows that are still as they were when `star` was asked for, and enters the draft. */
export const finishStar =
  (star: Star, { value, failure }: Outcome<ColorReply>): Action =>
  (game, rules) => {
    if (game.star?.rows !== star.rows) return game;
    if (failure) return { ...game, star: { ...star, failure } };
    const asked = star.rows.map(formatRow);
    const open = openRow(game, rules);
    const waiting = open && !open.editing && formatRow(entered(open, rules)) === asked[open.index];
    const next = waiting ? commit(game, rules) : game;
    const colored = star.rows.map(({ word }, index) => ({
      word,
      patterns: [value.patterns[index] ?? ""],
    }));
    return {
      ...next,
      rows: next.rows.map(
        (row, index) => (formatRow(row) === asked[index] && colored[index]) || row,
      ),
      confirmed: colored.map((row) => rowKey(row, rules.date)),
      star: undefined,
    };
  };
