import type { Play } from "../solve/usePlay";
import { range } from "../tiles/rows";
import { Word } from "../tiles/Word";
import { AdviceCard, WordToUse } from "./AdviceCard";
import { Clues, HintButton, WordButton } from "./Clues";

/** The answer, a step at a time. The solver is asked for no more than is shown. */
export function Hint({ play }: { play: Play }) {
  const { hint, moreHints, hintPending: pending } = play.advice;
  if (!hint) return <AdviceCard play={play} title="Hint" />;
  const { clues, word } = hint;
  const letterAt = (tile: number) =>
    clues.find(({ kind, place }) => kind === "place" && place === tile + 1)?.letter ?? "";
  const status = (
    <>
      {clues.length ? <Clues hint={hint} /> : "No word is shown until you ask."}
      {!moreHints && !word && <WordButton pending={pending} onAsk={play.askWord} />}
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
                <Word text={letterAt(tile)} />
              </span>
            ))}
          </p>
          {moreHints && <HintButton {...{ hint, pending }} onAsk={play.askHint} />}
        </>
      )}
    </AdviceCard>
  );
}
