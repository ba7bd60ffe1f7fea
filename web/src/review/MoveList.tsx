import { isTie, likelyCount, notableLoss } from "../advice/figures";
import type { ReviewedMove } from "../api/schema";
import { Tiles } from "../tiles/Tiles";
import { Word } from "../tiles/Word";
import { count, percent, plural } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Section } from "../ui/Section";
import { BestWord } from "./BestWord";
import { Score } from "./Score";

/** A guess's outlook: the guesses from it on, and apart from them any chance of losing. */
const outlook = (guesses: number, loss: number, risky: boolean) =>
  `${guesses.toFixed(2)} expected guesses${risky ? `, ${percent(loss)} to lose` : ""}`;

function Judgement({ move }: { move: ReviewedMove }) {
  const sameMean = move.mean_guesses.toFixed(2) === move.best_mean_guesses.toFixed(2);
  // However small, the chance of losing is shown where it is what makes the other guess better.
  const decides =
    move.mean_guesses <= move.best_mean_guesses &&
    move.loss_probability > move.best_loss_probability;
  const risky =
    decides || notableLoss(move.loss_probability) || notableLoss(move.best_loss_probability);
  const own = outlook(move.mean_guesses, move.loss_probability, risky);
  if (isTie(move.inaccuracy)) {
    return (
      <p className="flex items-center gap-1">
        <Icon name="check" className="size-4 text-accent" />
        <span>
          <b>{move.proven ? "A best move" : "None better found"}</b>: {own}
        </span>
      </p>
    );
  }
  return (
    <p>
      <span className="block">Yours: {own}</span> <BestWord word={move.best} leads />:{" "}
      {sameMean && !risky
        ? "a hair better"
        : outlook(move.best_mean_guesses, move.best_loss_probability, risky)}
      {!move.proven && <span className="text-soft"> (not proven)</span>}
    </p>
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
            <Judgement move={move} />
            <WordsLeft move={move} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
