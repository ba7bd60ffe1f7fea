import type { Suggestion } from "../api/schema";
import { Word } from "../tiles/Word";
import { count, percent } from "../ui/format";
import { Section } from "../ui/Section";
import { expectedGuesses, lossChance } from "./figures";

interface Props {
  suggestions: Suggestion[];
  chosen?: string;
  onChoose: (word: string) => void;
}

type Column = [name: string, meaning: string, figure: (of: Suggestion) => string | undefined];

const EXPECTED: Column = [
  "Expected",
  "the expected guesses from here, this one included; a loss counts as many",
  (of) => expectedGuesses(of, 3),
];
const LOSES: Column = ["Loses", "the chance of running out of guesses after it", lossChance];
const FIGURES: Column[] = [
  ["Bits", "how much it tells you", (of) => of.entropy.toFixed(2)],
  ["Worst", "the most words it can leave", (of) => count(of.worst_case)],
  ["Wins", "its chance of being right", (of) => percent(of.win_probability)],
];

export function Ranking({ suggestions, chosen, onChoose }: Props) {
  // Where even the best guess may well lose, that chance matters and the average does not.
  const atRisk = suggestions.every(lossChance);
  const columns = (atRisk ? [LOSES, ...FIGURES] : [EXPECTED, ...FIGURES, LOSES]).filter(
    ([, , figure]) => suggestions.some(figure),
  );
  return (
    <Section title="Top guesses" aside="Tap one to use it">
      <div className="-mx-2 -mt-1 overflow-x-auto">
        <table className="w-full whitespace-nowrap text-right text-sm tabular-nums">
          <thead>
            <tr className="text-xs text-soft *:px-1 *:first:pl-2 *:last:pr-2 *:pb-1 *:font-medium">
              <th scope="col" className="text-left">
                Guess
              </th>
              {columns.map(([name]) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {suggestions.map((suggestion) => (
              <tr
                key={suggestion.word}
                data-taps="one"
                onClick={() => onChoose(suggestion.word)}
                className={`cursor-pointer *:px-1 *:first:pl-2 *:last:pr-2 *:first:rounded-l-lg *:last:rounded-r-lg hover:*:bg-well ${suggestion.word === chosen ? "*:bg-well" : ""}`}
              >
                <th scope="row" className="text-left">
                  <button type="button" className="h-9 rounded text-base font-bold tracking-wide">
                    <Word text={suggestion.word} />
                  </button>
                </th>
                {columns.map(([name, , figure], place) => (
                  <td key={name} className={place ? "text-soft" : "font-semibold"}>
                    {figure(suggestion) ?? "–"}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <details className="mt-1 text-xs text-soft">
        <summary className="w-fit py-1.5">What the figures mean</summary>
        {columns.map(([name, meaning]) => (
          <p key={name}>
            <b>{name}</b>: {meaning}.
          </p>
        ))}
        <p>
          <b>Proven</b>: the search finished, and no guess does better than the first. A figure with
          ≈ is the best that it found in time.
        </p>
      </details>
    </Section>
  );
}
