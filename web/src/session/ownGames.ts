/** The player's own board in each kind of game, and the game that it last took the place of. */

import { type Options, pick } from "../address/address";
import { type Game, isBegun, newGame } from "../game/game";
import { GAME_OPTIONS } from "../game/games";
import { gameIn, jsonIn, recordOf } from "./gameRecord";
import { chosenGame, formatOptions, kindOf, sameKind, storedOptions } from "./settings";
import { store, stored } from "./storage";
import { localDay } from "./useLocalDay";

interface Saved {
  game?: Game;
  previous?: Game;
  /** When it was last played. */
  day?: string;
  /** Counts the saves, so that a tab can tell that another has played. */
  revision: number;
}

export function saved(kind: Options): Saved {
  const { game, previous, day, revision } = jsonIn(stored(`board.${kindOf(kind)}`)) ?? {};
  return { game: gameIn(game), previous: gameIn(previous), day, revision: Number(revision) || 0 };
}

/** Notes the kind of game that was last played or chosen. */
export const noteLatest = (kind: Options) =>
  store("latest", formatOptions(pick(kind, GAME_OPTIONS)));

export function saveGame(game: Game, day = localDay()) {
  if (game.guest) return;
  const old = saved(game.options);
  const previous = [old.game, old.previous].find(
    (other) => other && other.id !== game.id && isBegun(other),
  );
  const record = {
    game: recordOf(game),
    previous: previous && recordOf(previous),
    day,
    revision: old.revision + 1,
  };
  store(`board.${kindOf(game.options)}`, JSON.stringify(record));
  noteLatest(game.options);
}

/** The player's game of this kind, if they have played it today. */
export function underWay(kind: Options): Game | undefined {
  const { game, day } = saved(kind);
  return game && day === localDay() && isBegun(game) ? game : undefined;
}

/** The game that this one has replaced. Once this is begun, an earlier day's is of no interest. */
export function lastGame(board: Game): Game | undefined {
  if (board.guest) return undefined;
  const { game, previous } = saved(board.options);
  const last = [game, previous].find((other) => other && other.id !== board.id && isBegun(other));
  return isBegun(board) && last?.began !== board.began ? undefined : last;
}

/** The game at the plain address. */
export const homeGame = (): Game =>
  underWay(chosenGame()) ?? underWay(storedOptions("latest")) ?? newGame(chosenGame());

/** The options of the player's own game of the same kind as a link's. */
export const ownOptions = (kind: Options) =>
  sameKind(kind, chosenGame()) ? chosenGame() : pick(kind, GAME_OPTIONS);

export const newId = () => Math.random().toString(36).slice(2);
