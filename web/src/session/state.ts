/** All that the page shows, and how it comes from an address or from an entry of the history. */

import {
  type Address,
  type Inputs,
  type Played,
  parseAddress,
  type View,
} from "../address/address";
import type { Game } from "../game/game";
import { gameIn, type Json, recordOf } from "./gameRecord";
import { gameAt, wouldSpoil } from "./link";
import { saved } from "./ownGames";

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
