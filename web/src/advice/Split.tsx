import { useState } from "react";
import { api } from "../api/client";
import type { SplitReply, SplitRequest } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { worded } from "../api/wording";
import { Tiles } from "../tiles/Tiles";
import { Word } from "../tiles/Word";
import { IconButton } from "../ui/Button";
import { percent, plural } from "../ui/format";
import { Section } from "../ui/Section";
import { Treemap } from "./Treemap";

interface Props {
  /** With none, the last picture stays. */
  question: SplitRequest | null;
  /** The words that it splits, for the title. */
  what?: string;
  /** The candidates that the figures beside it are about. A split of others is not drawn. */
  remaining: number;
}

/** How a guess splits the candidates. */
export function Split({ question, what = "them", remaining }: Props) {
  const { value, last, failure } = useRemote(api.split, question, { version: `${remaining}` });
  const split = value ?? last;
  if (value ? value.remaining !== remaining : !split && !failure) return null;
  const word = (failure ? question?.guess : split?.guess.word) ?? "";
  return (
    <Section
      title={
        <>
          How <Word text={word} /> splits {what}
        </>
      }
      aside={split && !failure && plural(split.parts.length, "pattern")}
    >
      {failure && <p className="text-sm text-soft">{worded(failure)}</p>}
      {split && !failure && <Parts key={`${word} ${split.remaining}`} split={split} />}
    </Section>
  );
}

function Parts({ split }: { split: SplitReply }) {
  const { parts, guess } = split;
  const [chosen, choose] = useState(0);
  const part = parts[chosen];
  const step = (by: number) => choose((chosen + by + parts.length) % parts.length);
  return (
    <>
      <Treemap parts={parts} chosen={chosen} onChoose={choose} />
      {part && (
        <div className="mt-3 flex items-start">
          <div aria-live="polite" className="min-h-18 min-w-0 flex-1 text-sm">
            <Tiles word={guess.word} pattern={part.pattern} />
            <p className="mt-1.5 text-soft">
              <b className="text-ink">{percent(part.probability)}</b> likely, and leaves{" "}
              {plural(part.count, "word")}:{" "}
              <Word text={part.words.join(", ")} className="text-xs" />
              {part.count > part.words.length && "…"}
            </p>
          </div>
          <IconButton
            icon="next"
            label="Likelier pattern"
            data-taps="each"
            className="rotate-180"
            onClick={() => step(-1)}
          />
          <IconButton icon="next" label="Rarer pattern" data-taps="each" onClick={() => step(1)} />
        </div>
      )}
      <p className="mt-1 text-xs text-soft">
        Each box is a pattern that you could get, sized by its chance. The smaller they all are, the
        better the guess.
      </p>
    </>
  );
}
