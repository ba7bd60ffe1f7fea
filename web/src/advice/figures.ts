import type { Suggestion } from "../api/schema";
import type { Rules } from "../game/rules";
import { count, percent, plural } from "../ui/format";

/** A loss counts as many guesses, so past this chance of one the average misleads. */
const NOTABLE_LOSS = 0.002;

/** On a uniform word set nearly every word is likely, which tells nothing. */
const TELLING_SHARE = 0.9;

export const notableLoss = (chance: number) => chance >= NOTABLE_LOSS;

export const lossChance = ({ loss_probability: chance }: Pick<Suggestion, "loss_probability">) =>
  chance && notableLoss(chance) ? percent(chance) : undefined;

/** What follows the count of words left, where far fewer are likely. */
export const likelyCount = (remaining: number, likely: number) =>
  likely < TELLING_SHARE * remaining ? `, ${count(likely)} likely` : "";

/** The expected guesses, marked where the search was cut short. */
export function expectedGuesses(suggestion: Suggestion, digits = 2): string | undefined {
  const figure = suggestion.expected_guesses?.toFixed(digits);
  return figure && (suggestion.exact ? figure : `≈${figure}`);
}

/** What playing a word leads to, in a line. */
export function outlook(guess: Suggestion, { boards, adversary }: Rules): string {
  if (adversary) {
    return guess.expected_guesses
      ? `Wins in ${guess.expected_guesses} guesses, this one included`
      : `Leaves ${plural(guess.worst_case, "word")}`;
  }
  const [expected, loss] = [expectedGuesses(guess), lossChance(guess)];
  const worth = loss
    ? `${loss} to lose`
    : expected
      ? `${expected} expected guesses`
      : `${guess.entropy.toFixed(2)} bits`;
  const chance =
    guess.win_probability === 0
      ? "not the answer itself"
      : `${percent(guess.win_probability)} to ${boards > 1 ? "solve a board" : "win now"}`;
  return `${worth} · ${chance}`;
}

/** A difference in expected guesses, with the digits that it takes to show. */
export const difference = (extra: number) =>
  extra < 0.0005 ? "<0.001" : extra.toFixed(extra < 0.0095 ? 3 : 2);

export const guessesMore = (extra: number) => `${difference(extra)} guesses`;

export const isTie = (extra: number) => extra < 1e-9;

/** What a familiar word costs beside the best guess, in a few characters. */
export function extraCost(other: Suggestion, best: Suggestion): string {
  const [cost, least] = [other.expected_guesses, best.expected_guesses];
  if (cost == null || least == null) return "familiar";
  return isTie(cost - least) ? "just as good" : `+${guessesMore(cost - least)}`;
}
