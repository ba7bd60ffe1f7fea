import type { ReactNode } from "react";
import { useSolverStatus } from "../api/solverNews";
import type { Play } from "../solve/usePlay";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { count } from "../ui/format";
import { Thinking } from "../ui/Thinking";
import { likelyCount } from "./figures";
import { WordRefusal } from "./WordRefusal";

function WordsLeft({ remaining, likely }: { remaining: number; likely: number }) {
  const telling = likelyCount(remaining, likely);
  return (
    <p className="ml-auto text-xs text-soft md:text-sm">
      {count(remaining)}
      <span className={telling ? "max-[27rem]:sr-only" : "max-[23rem]:sr-only"}>
        {remaining === 1 ? " word" : " words"}
      </span>{" "}
      left
      <span title="They hold 95% of the chance">{telling}</span>
    </p>
  );
}

interface Props {
  play: Play;
  title: string;
  badge?: ReactNode;
  /** The main line. Without it, the card waits. */
  children?: ReactNode;
  /** The small print, which a screen reader is told of. */
  status?: ReactNode;
}

/** The one card of advice on the first screen. */
export function AdviceCard({ play, title, badge, children, status }: Props) {
  const { position, pause } = play.advice;
  const { downloading } = useSolverStatus();
  return (
    <section
      aria-label={title}
      className="card min-h-[6.4rem] py-3 md:min-h-40 short:min-h-0 short:px-4 short:py-2"
    >
      <div className="flex min-h-5 flex-wrap items-center gap-x-2 whitespace-nowrap">
        <h2 className="eyebrow">{title}</h2>
        {badge}
        {position && <WordsLeft {...position} />}
      </div>
      <div className="flex min-h-10 flex-wrap items-center gap-x-2 md:my-3 md:min-h-15 short:my-0 short:min-h-10">
        {children || <Thinking>{pause ?? downloading ?? "Thinking…"}</Thinking>}
      </div>
      <div role="status" className="text-[0.8rem] text-soft md:text-sm">
        {play.refusal ? <WordRefusal play={play} refusal={play.refusal} /> : status}
      </div>
    </section>
  );
}

/** A word to play and its button, with `children` between them. */
export function WordToUse({
  play,
  word,
  children,
}: {
  play: Play;
  word: string;
  children?: ReactNode;
}) {
  return (
    <>
      <p
        className={`animate-arrive font-extrabold tracking-wide ${play.rules.length > 6 ? "text-[min(1.5rem,6.5vw)] lg:text-5xl" : "text-[min(2rem,8.2vw)]/none md:text-5xl lg:text-6xl short:text-[2rem]"}`}
      >
        <Word text={word} />
      </p>
      {children}
      <Button
        look="solid"
        className="ml-auto"
        aria-label={`Use it: ${word}`}
        onClick={() => play.use(word)}
      >
        Use it
      </Button>
    </>
  );
}
