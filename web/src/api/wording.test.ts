import { expect, test } from "vitest";
import { worded } from "./wording";

const HARD = { word: "brood", mode: "hard", earlier: "crane" };

test.each([
  ["unknown_word", { word: "großx" }, "GROẞX is not a valid guess in this game."],
  ["unknown_word", { word: "cat", length: 5 }, "CAT does not have 5 letters."],
  [
    "illegal_guess",
    { ...HARD, letter: "a", copies: 1 },
    "BROOD is not allowed in hard mode: the A is missing.",
  ],
  [
    "illegal_guess",
    { ...HARD, letter: "e", copies: 2 },
    "BROOD is not allowed in hard mode: it needs E 2 times.",
  ],
  [
    "illegal_guess",
    { ...HARD, letter: "c", place: 1 },
    "BROOD is not allowed in hard mode: letter 1 must be C.",
  ],
  [
    "illegal_guess",
    { ...HARD, mode: "ultra" },
    "BROOD is not allowed in ultra mode: it does not fit the colours of CRANE.",
  ],
  ["bad_option", { option: "has", letter: "7" }, "“7” is not a letter of these words."],
  ["bad_option", { option: "shape", length: 5 }, "The shape has more than 5 places."],
  ["bad_option", { option: "unheard of" }, "The solver's message."],
  ["unheard_of", { word: "crane" }, "The solver's message."],
  ["unknown_word", undefined, "The solver's message."],
])("%s with %o", (code, details, words) => {
  expect(worded({ code, details, message: "the solver's message" })).toBe(words);
});
