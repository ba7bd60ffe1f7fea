import { isTie, likelyCount, notableLoss } from "../advice/figures";
import type { ReviewedMove } from "../api/schema";
import { Tiles } from "../tiles/Tiles";
import { Word } from "../tiles/Word";
import { count, percent, plural } from "../ui/format";
import { Section } from "../ui/Section";
import { BestWord } from "./BestWord";
import { Score } from "./Score";

/** A guess's expected guesses, with its chance of losing where that matters. */
const outlook = (guesses: number, loss: number, risky: boolean) =>
  `${guesses.toFixed(2)} expected guesses${risky ? `, ${percent(loss)} to lose` : ""}`;

/** The move's figures, and under them the words that beat it. */
function Judgement({ move }: { move: ReviewedMove }) {
  const { better, best, loss_probability: loss, best_loss_probability: bestLoss } = move;
  const risky = move.reason === "risk" || notableLoss(loss) || notableLoss(bestLoss);
  return (
    <div className="grid grid-cols-[auto_1fr] gap-x-2 text-xs text-soft">
      <span>Yours:</span> <span>{outlook(move.expected_guesses, loss, risky)}</span>{" "}
      {better && better !== best && (
        <>
          <span>Better:</span>{" "}
          <span>
            <BestWord word={better} leads />, a familiar word close to the best
          </span>{" "}
        </>
      )}
      {!isTie(move.inaccuracy) && (
        <>
          <span>{better === best ? "Better:" : "Best:"}</span>{" "}
          <span>
            <BestWord word={best} leads />, {outlook(move.best_expected_guesses, bestLoss, risky)}
            {!move.proven && " (not proven)"}
          </span>
        </>
      )}
    </div>
  );
}

function WordsLeft({ move }: { move: ReviewedMove }) {
  const { remaining, likely, words } = move;
  if (/^G+$/.test(move.pattern)) {
    return <p className="text-xs text-soft">Won, from {plural(move.candidates, "word")}</p>;
  }
  const left = `${count(remaining)} of ${plural(move.candidates, "word")} left`;
  // The list is held back where it has the answer of a lost game.
  if (!words.length) return <p className="text-xs text-soft">{left}</p>;
  return (
    <details className="text-xs text-soft">
      <summary className="-my-1 w-fit py-1.5">
        {left}
        {likelyCount(remaining, likely)}
      </summary>
      <Word text={words.join(", ")} />
      {remaining > words.length && ` and ${count(remaining - words.length)} more`}
    </details>
  );
}

export function MoveList({ moves }: { moves: ReviewedMove[] }) {
  return (
    <Section title="Your moves">
      <ol>
        {moves.map((move, index) => (
          <li key={index} className="grid gap-1.5 border-t border-line py-3 text-sm last:pb-0">
            <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
              <Tiles word={move.word} pattern={move.pattern} />
              <div className="grid min-w-32 flex-1 grid-cols-2 gap-3">
                <Score name="Skill" value={move.skill} />
                <Score name="Luck" value={move.luck_percentile} />
              </div>
            </div>
            <p className="wrap-anywhere">{move.comment}</p>
            <Judgement move={move} />
            <WordsLeft move={move} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
