/** The player's latest practice games. They hold what was typed and asked for, and no answer. */

import type { Rules } from "../game/rules";
import { jsonIn } from "../session/gameRecord";
import { store, stored } from "../session/storage";

const KEY = "practice";
const MOST_GAMES = 20;

export interface PracticeGame {
  /** A past puzzle's day, or a word's code. */
  puzzle: string;
  /** That of its first guess, so that a later setting makes none of them illegal. */
  mode?: Rules["mode"];
  guesses: string[];
  steps: number[];
  wordShown?: boolean;
  over?: boolean;
}

export const newPractice = (puzzle: string): PracticeGame => ({ puzzle, guesses: [], steps: [] });

const isGame = (game?: Partial<PracticeGame>): game is PracticeGame =>
  typeof game?.puzzle === "string" && Array.isArray(game.guesses) && Array.isArray(game.steps);

/** Latest first. */
export function savedGames(): PracticeGame[] {
  const games = jsonIn(stored(KEY));
  return Array.isArray(games) ? games.filter(isGame) : [];
}

export function savePractice(game: PracticeGame) {
  const others = savedGames().filter(({ puzzle }) => puzzle !== game.puzzle);
  store(KEY, JSON.stringify([game, ...others].slice(0, MOST_GAMES)));
}
