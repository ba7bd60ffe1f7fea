/** All that the page shows, and how it comes from an address or from an entry of the history. */

import {
  type Address,
  formatAddress,
  formatRow,
  type Inputs,
  type Played,
  parseAddress,
  type View,
} from "../address/address";
import { type Game, isBegun } from "../game/game";
import { gameIn, type Json, recordOf } from "./gameRecord";
import { gameAt, wouldSpoil } from "./link";
import { saved, underWay } from "./ownGames";
import { sameKind } from "./settings";

export interface State {
  view: View;
  game: Game;
  /** The last save of the player's game that this tab knows of. */
  revision: number;
  /** A link's game, while the player has turned to another kind. */
  parked?: Game;
  /** The game under review. */
  played?: Played;
  inputs?: Inputs;
  /** The link would spoil a word, and waits for the player's leave. */
  covered: boolean;
  /** Some of the link made no sense, and was left out. */
  damaged: boolean;
}

export function addressOf({ view, game, played, inputs }: State): Address {
  const { options, began, rows, draft } = game;
  return { view, options, began, rows, draft, played, inputs };
}

/** What an entry of the history holds besides its address. */
export const entryOf = ({ game, revision, parked, covered }: State) => ({
  game: recordOf(game),
  revision,
  parked: parked && recordOf(parked),
  covered,
});

/** The state at an address, with the entry that the page left there, if it has been there. */
export function stateAt(search: string, entry: Json): State {
  const { address, damaged } = parseAddress(search);
  const { view, played, inputs } = address;
  const known = gameIn(entry?.game);
  const game = known ?? gameAt(address);
  return {
    ...{ view, game, played, inputs, damaged },
    revision: known ? entry.revision : saved(game.options).revision,
    parked: gameIn(entry?.parked),
    covered: known ? entry.covered === true : wouldSpoil(address, game),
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
  return from.game.id !== to.game.id || stepOf(from) !== stepOf(to);
}

/** After Back or Forward from `now`: the view and the rows of `then`, with the settings of now. */
export function revisited(now: State, then: State): State {
  const kept = { ...now, view: then.view, played: then.played, covered: then.covered };
  const inputs = { ...now.inputs, ...then.inputs };
  const [ours, theirs] = [now.game, then.game];
  if (ours.id === theirs.id) {
    const moves = ({ rows }: Game) => `${rows.map(formatRow)}`;
    if (now.view !== then.view || moves(ours) === moves(theirs)) return { ...kept, inputs };
    const closed = { dropped: undefined, edit: undefined, board: undefined, star: undefined };
    return {
      ...kept,
      game: { ...ours, ...closed, rows: theirs.rows, began: ours.began ?? theirs.began },
    };
  }
  if (ours.guest || (theirs.guest && theirs.id !== now.parked?.id)) return caughtUp(then);
  // The choice of game is a setting too.
  if (!sameKind(ours.options, theirs.options)) return { ...kept, inputs };
  return { ...kept, inputs, game: { ...theirs, options: ours.options, linked: ours.linked } };
}
