/** The solver's errors in the page's words: no notation, no names of options, words in capitals. */

import { sentence } from "../ui/format";
import type { Details, Problem } from "./schema";

export const capitals = (word: string) => word.replaceAll("ß", "ẞ").toUpperCase();

function unknownWord({ word = "", length }: Known): string {
  return length
    ? `${capitals(word)} does not have ${length} letters.`
    : `${capitals(word)} is not a valid guess in this game.`;
}

function illegalGuess(details: Known): string {
  const { word = "", mode, board, letter, place, copies = 1, earlier = "" } = details;
  const refused = `${capitals(word)} is not allowed in ${mode} mode:${board ? ` on board ${board},` : ""}`;
  if (!letter) return `${refused} it does not fit the colours of ${capitals(earlier)}.`;
  if (place) return `${refused} letter ${place} must be ${capitals(letter)}.`;
  return copies > 1
    ? `${refused} it needs ${capitals(letter)} ${copies} times.`
    : `${refused} the ${capitals(letter)} is missing.`;
}

function badOption({ option, letter, length }: Known): string | undefined {
  if (letter) return `“${capitals(letter)}” is not a letter of these words.`;
  return {
    shape: `The shape has more than ${length} places.`,
    opener: "The opener has too many words, or the same one twice.",
    ban: "Every possible answer is banned.",
    code: "This link is cut short or mistyped, or is for other words.",
    boards: "Absurdle has only one board.",
    adversary: "Absurdle needs a word set whose answers are all equally likely.",
  }[option ?? ""];
}

/** Details as they arrive: one that an error lacks is left out, and never null. */
type Known = { [Name in keyof Details]?: NonNullable<Details[Name]> } & { board?: number };

const WORDINGS: Record<string, (details: Known) => string | undefined> = {
  unknown_word: unknownWord,
  illegal_guess: illegalGuess,
  bad_option: badOption,
};

/** An error with no details keeps the solver's own message. */
export const worded = ({ code, message, details, board }: Problem): string =>
  (details && WORDINGS[code]?.({ ...details, board } as Known)) || sentence(message);
