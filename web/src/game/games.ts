import { type Options, pick, unset } from "../address/address";
import type { GameReply } from "../api/schema";
import type { Rules } from "./rules";

/** The options that say which game it is. They only make sense together. */
export const GAME_OPTIONS = ["words", "length", "boards", "limit", "adversary"] as const;

/** The change of options that leads from any game to the one that `options` name. */
export const gameOptionsIn = (options: Options): Options => ({
  ...unset(GAME_OPTIONS),
  ...pick(options, GAME_OPTIONS),
});

interface KnownGame {
  name: string;
  description: string;
  /** What is left out is the server's default, which for these games is their own list. */
  options: Options;
}

export const DAILY: KnownGame = {
  name: "Today’s Wordle",
  description: "Each word is weighed by the day’s forecast.",
  options: {},
};

export const GAMES: KnownGame[] = [
  DAILY,
  {
    name: "A Wordle clone",
    description: "Any of the 2,315 original answers, all equally likely.",
    options: { words: "original" },
  },
  { name: "Quordle", description: "Four boards, nine guesses.", options: { boards: 4 } },
  { name: "Octordle", description: "Eight boards, thirteen guesses.", options: { boards: 8 } },
  {
    name: "Absurdle",
    description: "The game dodges your guesses for as long as it can.",
    options: { adversary: "on" },
  },
];

export function optionsFor({ options }: KnownGame, offer: GameReply): Options {
  // A server may have been started with other defaults than the daily game's.
  const daily = Object.keys(options).length === 0 ? { words: "nyt" } : {};
  const boards = offer.defaults.boards === 1 ? undefined : 1;
  return gameOptionsIn({ boards, ...daily, ...options });
}

/** The known game that these rules are, if any. */
export const gameOf = (rules: Rules, offer: GameReply) =>
  GAMES.find(
    ({ options }) =>
      offer.daily &&
      rules.max_guesses === offer.defaults.max_guesses &&
      rules.boards === (options.boards ?? 1) &&
      rules.adversary === (options.adversary && true) &&
      rules.words === (options.words ?? (options.boards || options.adversary ? null : "nyt")),
  );

/** Whether the game may be Wordle itself, so that its day and that day's answer count. */
export const isWordle = (rules: Rules, offer: GameReply, options: Options) =>
  offer.daily &&
  rules.boards === 1 &&
  !rules.adversary &&
  (rules.words !== "original" || options.date !== undefined);
