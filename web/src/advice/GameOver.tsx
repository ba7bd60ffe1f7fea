import { useEffect, useRef } from "react";
import type { Play } from "../solve/usePlay";
import { Button } from "../ui/Button";
import { plural } from "../ui/format";
import { Thinking } from "../ui/Thinking";

interface Props {
  play: Play;
  onReview?: () => void;
  onPractice: () => void;
}

export function GameOver({ play, onReview, onPractice }: Props) {
  const advice = play.advice.position;
  const heading = useRef<HTMLHeadingElement>(null);
  // The field that had the focus is gone with the keyboard.
  useEffect(() => {
    if (advice && document.activeElement === document.body) heading.current?.focus();
  }, [advice]);

  if (!advice) {
    return (
      <p className="card">
        <Thinking>{play.advice.pause ?? "Checking…"}</Thinking>
      </p>
    );
  }
  const left =
    play.rules.boards > 1
      ? `${plural(play.unsolved.length, "board")} stayed open.`
      : `${plural(advice.remaining, "word")} still fitted.`;
  return (
    <section aria-label="Result" className="card animate-arrive py-6 text-center md:py-10">
      <h2 ref={heading} tabIndex={-1} className="text-3xl font-extrabold outline-none md:text-4xl">
        {advice.solved ? `Solved in ${play.rows.length}` : "Out of guesses"}
      </h2>
      <p className="mt-1 text-soft">
        {!advice.solved && `${left} `}
        {onReview
          ? "Was it skill, or luck?"
          : advice.solved && play.rules.boards > 1 && "Every board is done."}
      </p>
      <div className="mt-4 flex flex-wrap justify-center gap-2">
        {onReview && (
          <Button look="solid" onClick={onReview}>
            Review this game
          </Button>
        )}
        <Button onClick={play.restart}>Start again</Button>
        <Button look="quiet" onClick={onPractice}>
          Practise on a hidden word
        </Button>
      </div>
    </section>
  );
}
