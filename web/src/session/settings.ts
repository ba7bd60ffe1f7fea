/** What the player has chosen. It is stored as an address's fields, and no link changes it. */

import {
  formatAddress,
  type OptionName,
  type Options,
  parseAddress,
  pick,
  unset,
} from "../address/address";
import type { Game } from "../game/game";
import { GAME_OPTIONS, gameOptionsIn } from "../game/games";
import { store, stored } from "./storage";

const OF_EVERY_GAME = ["mode", "strategy", "vocabulary", "hints"] as const;
const OF_ONE_GAME = ["opener", "ban", "allow"] as const;
export const SETTINGS: OptionName[] = [...OF_EVERY_GAME, ...OF_ONE_GAME];

export const formatOptions = (options: Options) =>
  formatAddress({ view: "solve", options, rows: [] });

export const storedOptions = (name: string) => parseAddress(stored(name) ?? "").address.options;

function update(name: string, change: Options, names: readonly OptionName[]) {
  const given = names.filter((each) => each in change);
  if (given.length === 0) return;
  store(name, formatOptions({ ...storedOptions(name), ...unset(given), ...pick(change, given) }));
}

/** Notes the letters and boards of the server's own game, which an address leaves unsaid. */
export const noteDefaults = (shape: Options) => update("defaults", shape, ["length", "boards"]);

/** The name of a kind of game. Each kind has its own board, opener and bans. */
export function kindOf({ length, boards, adversary, words }: Options): string {
  const usual = { length: 5, boards: 1, ...storedOptions("defaults") };
  const traits = [
    length && length !== usual.length && `${length}-letters`,
    boards && boards !== usual.boards && `${boards}-boards`,
    adversary && "absurdle",
  ].filter(Boolean);
  return traits.join(".") || (words === "original" ? "clone" : "usual");
}

export const sameKind = (one: Options, other: Options) => kindOf(one) === kindOf(other);

/** The game that the player chose last. */
export const chosenGame = () => pick(storedOptions("settings"), GAME_OPTIONS);

/** The player's settings for a kind of game. */
export const settingsFor = (game: Options): Options => ({
  ...pick(storedOptions("settings"), OF_EVERY_GAME),
  ...pick(storedOptions(`words.${kindOf(game)}`), OF_ONE_GAME),
});

export const rememberGame = (game: Options) =>
  update("settings", gameOptionsIn(game), GAME_OPTIONS);

/** Stores a change that the player has made while in `game`, which may not be their chosen one. */
export function remember(change: Options, game: Options) {
  if (sameKind(game, chosenGame())) update("settings", change, GAME_OPTIONS);
  update("settings", change, OF_EVERY_GAME);
  update(`words.${kindOf(game)}`, change, OF_ONE_GAME);
}

/** The game with the player's settings as they are now. A link can only ever turn hints on. */
export function withSettings(game: Game): Game {
  const own = SETTINGS.filter((name) => !game.linked.includes(name));
  const options: Options = {
    ...game.options,
    ...unset(own),
    ...pick(settingsFor(game.options), own),
    ...(game.linked.includes("hints") && { hints: "on" }),
  };
  return formatOptions(options) === formatOptions(game.options) ? game : { ...game, options };
}
