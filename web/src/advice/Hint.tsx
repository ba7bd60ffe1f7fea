import type { HintReply } from "../api/schema";
import type { Play } from "../solve/usePlay";
import { range } from "../tiles/rows";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { AdviceCard, WordToUse } from "./AdviceCard";

const GENTLE_STEPS = ["Show a letter", "Show its place"];

function Told({ hint: { letter, place, word } }: { hint: HintReply }) {
  if (word) {
    return (
      <>
        The best guess is <Word text={word} />.
      </>
    );
  }
  if (!letter) return "No word is shown until you ask.";
  return (
    <>
      The best guess has <Word text={letter} className="font-bold text-ink" />
      {place ? ` as letter ${place}` : " in it"}. It may not be the answer.
    </>
  );
}

/** The best guess, a step at a time. The solver is asked for no more than is shown. */
export function Hint({ play }: { play: Play }) {
  const { hint, nextHint, hintPending } = play.advice;
  if (!hint) return <AdviceCard play={play} title="Hint" />;
  const { letter, place, word, level } = hint;
  const gentle = GENTLE_STEPS[level - 1];
  // The last step is not where the others were, so that no tap meant for them shows the word.
  const status = (
    <>
      <Told hint={hint} />
      {!gentle && !word && (
        <Button className="mt-1 flex!" aria-busy={hintPending} onClick={nextHint}>
          Show the word
        </Button>
      )}
    </>
  );
  return (
    <AdviceCard play={play} title="Hint" status={status}>
      {word ? (
        <WordToUse play={play} word={word} />
      ) : (
        <>
          <p aria-hidden="true" className="flex gap-0.5 *:w-[min(2rem,32vw/var(--letters))]">
            {range(play.rules.length).map((tile) => (
              <span key={tile} className="tile border border-line">
                {letter && tile + 1 === place ? <Word text={letter} /> : ""}
              </span>
            ))}
          </p>
          {gentle && (
            <Button className="ml-auto" aria-busy={hintPending} onClick={nextHint}>
              {gentle}
            </Button>
          )}
        </>
      )}
    </AdviceCard>
  );
}
