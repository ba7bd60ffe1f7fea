import type { ReviewReply } from "../api/schema";
import { Tiles } from "../tiles/Tiles";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";
import { Thinking } from "../ui/Thinking";

function Board({ name, moves }: { name: string; moves: { word: string; pattern: string }[] }) {
  const won = /^G+$/.test(moves.at(-1)?.pattern ?? "");
  return (
    <div>
      <h3 className="mb-1 text-sm text-soft">
        {name}
        {won && `, in ${moves.length}`}
      </h3>
      <ol className="grid gap-0.5">
        {moves.map(({ word, pattern }, index) => (
          <li key={index} className="flex">
            <Tiles word={word} pattern={pattern} />
          </li>
        ))}
      </ol>
    </div>
  );
}

interface Props {
  review: ReviewReply;
  /** The answer has been asked for, and is on its way. */
  revealing?: boolean;
  onReveal?: () => void;
}

/** The player's game beside the solver's, where the answer is known. After a loss, on request. */
export function Comparison({ review, revealing, onReveal }: Props) {
  if (review.answer_hidden) {
    const own = review.solver_guesses ?? 0;
    return (
      <Section title="Beside tarse’s game">
        <div className="flex flex-wrap items-center justify-between gap-3 text-sm">
          <p>{own > review.max_guesses ? "tarse lost too." : `tarse took ${own}.`}</p>
          {revealing ? (
            <Thinking>Looking it up…</Thinking>
          ) : (
            <Button onClick={onReveal}>Show the answer</Button>
          )}
        </div>
      </Section>
    );
  }
  if (review.solver_moves.length === 0) return null;
  return (
    <Section title="Beside tarse’s game">
      {review.outcome === "lost" && review.answer && (
        <p className="mb-2 text-sm">
          The answer was <Word text={review.answer} className="font-bold" />.
        </p>
      )}
      <div className="flex flex-wrap justify-around gap-3">
        <Board name="You" moves={review.moves} />
        <Board name="tarse" moves={review.solver_moves} />
      </div>
    </Section>
  );
}
