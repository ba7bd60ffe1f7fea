import { formatRow, type Played } from "../address/address";
import type { Choice, Move, PlaceRequest } from "../api/schema";
import { type Game, progress } from "../game/game";
import { hasCosts, oneBoard, type Rules } from "../game/rules";
import type { Row } from "../tiles/rows";

/** Rows with their own colours, which tell the solver their day. */
export const playedIn = (rows: Row[]): Played => ({ guesses: rows.map(formatRow) });

export const playedOn = (game: Game, rules: Rules) => playedIn(progress(game, rules).rows);

/** The game with the player's reply to the solver's question. */
export const withChoice = (played: Played, { date, outcome }: Choice): Played => ({
  ...played,
  day: date ?? undefined,
  outcome,
  practice: date ? undefined : "on",
});

/** Guesses as moves, if they all come with their colours. */
function movesIn(guesses: string[]): Move[] | undefined {
  const moves = guesses.map((guess) => guess.split(":"));
  if (moves.some((move) => move.length !== 2)) return undefined;
  return moves.map(([word = "", pattern = ""]) => ({ word, pattern }));
}

/** All that is known of a game, for `place` and `review`. It has a `date` only if one was stated. */
export function gameRequest(played: Played, game: Game, rules: Rules, today: string): PlaceRequest {
  const { guesses, answer, share, day, outcome, practice } = played;
  // Whatever words the player is advised with, scores are against the best of all, so they compare.
  const { mode, max_guesses, vocabulary: _, ban: __, ...words } = oneBoard(rules);
  const moves = movesIn(guesses);
  const isOnBoard = `${guesses}` === `${playedOn(game, rules).guesses}`;
  return {
    ...words,
    ...(moves ? { moves } : { guesses }),
    ...{ answer, share, outcome, today },
    practice: practice && true,
    date: practice ? undefined : (day ?? game.options.date),
    played_on: isOnBoard ? game.began : undefined,
    // Share text says whether the game was in hard mode, but cannot say that it was stricter.
    mode: (played.rules ?? (share && mode !== "ultra" ? undefined : mode)) as Rules["mode"],
    max_guesses: !hasCosts(rules) || share ? undefined : max_guesses,
  };
}
