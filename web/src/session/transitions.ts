/** How one state of the page leads to the next. These read what is stored, and write nothing. */

import { formatAddress, formatMoves, type Options } from "../address/address";
import { dated, type Game, isBegun, newGame, withOptions } from "../game/game";
import { gameOptionsIn } from "../game/games";
import { homeGame, newId, ownOptions, saved, underWay } from "./ownGames";
import { SETTINGS, sameKind, withSettings } from "./settings";
import type { State } from "./state";
import { localDay } from "./useLocalDay";

/** A game that is fit to show. Hints that a link turned on stay on until the player ends them. */
export function settled(game: Game, before: Game): Game {
  const linked = SETTINGS.filter((name) =>
    (name === "hints" ? before : game).linked.includes(name),
  );
  return withSettings(dated({ ...game, id: game.id ?? newId(), linked }, localDay()));
}

/** After something that the player has done, which may end their visit to a link. */
export function changed(state: State, change: Partial<State>): State {
  const next = { ...state, ...change };
  if (!state.game.guest) return next;
  if (next.game.id === undefined) {
    // A new game has the player's settings, and leaves their own board alone.
    const options = ownOptions(next.game.options);
    return { ...next, game: { ...next.game, options, guest: underWay(options) && true } };
  }
  // A link to a review has no board to stay on.
  const reviewed = state.played && !next.played && !isBegun(next.game);
  return reviewed ? { ...next, game: homeGame(), covered: false } : next;
}

/** Turns to another kind of game, which has its own board. */
export function switched(state: State, options: Options): State {
  const { game, parked, covered, view, damaged } = state;
  const unparked = parked && sameKind(parked.options, options) ? parked : undefined;
  const next = unparked ?? underWay(options) ?? newGame({});
  const leaving = game.guest && isBegun(game) && !covered ? game : undefined;
  return {
    ...{ view, damaged, covered: false },
    game: withOptions(next, gameOptionsIn(options)),
    revision: saved(options).revision,
    parked: leaving ?? (unparked ? undefined : parked),
  };
}

/** Takes in what another tab has played in the same game, or in any while this board is empty. */
export function caughtUp(state: State): State {
  const { game } = state;
  const { game: other, revision } = saved(game.options);
  if (game.guest || revision === state.revision) return state;
  const begun = isBegun(game) ? undefined : underWay(game.options);
  return { ...state, revision, game: other && other.id === game.id ? other : (begun ?? game) };
}

/** Whether Back should undo a change. It never does for settings, or for the row being typed. */
export function isStep(from: State, to: State): boolean {
  const stepOf = ({ view, game, played }: State) =>
    formatAddress({ view, options: {}, rows: game.rows, played });
  const [left, opened] = [from.inputs?.puzzle, to.inputs?.puzzle];
  if (left && opened && left !== opened) return true;
  return from.game.id !== to.game.id || stepOf(from) !== stepOf(to);
}

/** The game after Back or Forward within it. What is being typed in the next row stays. */
function withRowsOf(then: Game, now: Game): Game {
  if (formatMoves(then.rows) === formatMoves(now.rows)) return now;
  const closed = { dropped: undefined, edit: undefined, board: undefined, star: undefined };
  return { ...now, ...closed, rows: then.rows, began: now.began ?? then.began };
}

/** After Back or Forward from `now`: the view and the rows of `then`, with the settings of now. */
export function revisited(now: State, then: State): State {
  const { view, played, covered } = then;
  const kept = { ...now, view, played, covered, inputs: { ...now.inputs, ...then.inputs } };
  const [ours, theirs] = [now.game, then.game];
  if (ours.id === theirs.id)
    return view === now.view ? { ...kept, game: withRowsOf(theirs, ours) } : kept;
  if (ours.guest || (theirs.guest && theirs.id !== now.parked?.id)) return caughtUp(then);
  // The choice of game is a setting too.
  if (!sameKind(ours.options, theirs.options)) return { ...kept, covered: false };
  return { ...kept, game: { ...theirs, options: ours.options, linked: ours.linked } };
}
