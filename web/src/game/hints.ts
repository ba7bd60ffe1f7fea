/** The hints that a player has asked for. Only the asking is kept, and never what was told. */

import { formatMoves } from "../address/address";
import type { HintRequest } from "../api/schema";
import type { Action } from "./actions";
import { type AskedHints, type Game, progress } from "./game";
import type { Rules } from "./rules";

export const WORD_LEVEL = 4;

/** Those asked of another day or word set would tell of another answer, so they do not count. */
function askedOf({ hints }: Game, { date, words }: Rules): AskedHints {
  const about = `${date} ${words}`;
  return hints?.about === about ? hints : { about, steps: [] };
}

/** The steps with one more, asked for after `played` rows. */
export const withStep = (steps: number[], played: number) => [
  ...steps.map((step) => Math.min(step, played)),
  played,
];

export const askHint: Action = (game, rules) => {
  const asked = askedOf(game, rules);
  const steps = withStep(asked.steps, progress(game, rules).rows.length);
  return { ...game, hints: { ...asked, steps } };
};

export const askWord: Action = (game, rules) => ({
  ...game,
  hints: { ...askedOf(game, rules), wordAfter: formatMoves(game.rows) },
});

type HintFields = Pick<HintRequest, "level" | "steps">;

export const sameHints = (one: HintFields, other?: HintFields) =>
  one.level === other?.level && `${one.steps}` === `${other?.steps}`;

/** The fields of a request for all that was asked, and no more. */
export function hintFields(game: Game, rules: Rules): HintFields {
  const { steps, wordAfter } = askedOf(game, rules);
  return {
    level: wordAfter === formatMoves(game.rows) ? WORD_LEVEL : 1,
    steps: steps.length ? steps : undefined,
  };
}
