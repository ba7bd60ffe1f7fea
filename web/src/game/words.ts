/** The player's own words: an opener, and where their game's list differs from the solver's. */

import { type Options, wordList, wordsIn } from "../address/address";
import { lettersOf } from "../tiles/rows";
import type { Game } from "./game";
import type { Rules } from "./rules";

/** The player's opener, if it has the letters of this game. */
export function openerOf({ options }: Game, rules: Rules): string[] | undefined {
  const words = wordsIn(options.opener);
  const fits = words.every((word) => lettersOf(word).length === rules.length);
  return words.length && fits ? words : undefined;
}

export type WordRule = "ban" | "allow";

/** The two lists with `word` on one of them, or on neither. */
export function relisted(options: Options, word: string, on?: WordRule): Options {
  const list = (name: WordRule) => {
    const others = wordsIn(options[name]).filter((each) => each !== word);
    return wordList([...others, name === on ? word : ""].join());
  };
  return { ban: list("ban"), allow: list("allow") };
}
