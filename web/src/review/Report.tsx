import type { PlaceReply, ReviewReply } from "../api/schema";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { count, shortDay } from "../ui/format";
import { Notice } from "../ui/Notice";
import { PageTitle } from "../ui/PageTitle";
import { ProofBadge } from "../ui/ProofBadge";
import { Section } from "../ui/Section";
import { Comparison } from "./Comparison";
import { MoveList } from "./MoveList";
import { NextTime } from "./NextTime";
import { Totals } from "./Totals";

const TITLES = { lost: "Out of guesses", unfinished: "The game so far" };

/** A game's result and day, which are known before its review is. */
export function Heading({ placing, proven }: { placing: PlaceReply; proven?: boolean }) {
  const { outcome, moves, number, date, mode } = placing;
  const isPuzzle =
    number !== null && placing.date_source !== "played_on" && outcome !== "unfinished";
  return (
    <PageTitle title={outcome && outcome !== "won" ? TITLES[outcome] : `Solved in ${moves.length}`}>
      {isPuzzle ? `Wordle ${count(number)}, ` : "Played in "}
      {mode} mode{date && `, ${shortDay(date)}`}{" "}
      {proven !== undefined && <ProofBadge proven={proven} />}
    </PageTitle>
  );
}

interface Props {
  review: ReviewReply;
  /** A game whose answer is known needs no way to reveal it. */
  revealing?: boolean;
  onReveal?: () => void;
  onAnother?: () => void;
}

export function Report({ review, revealing, onReveal, onAnother }: Props) {
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-4">
      <div className="grid grid-cols-1 gap-[inherit]">
        <Totals review={review} />
        {review.notes.length > 0 && (
          <Notice tone="info" title="About these figures">
            {review.notes.join(" ")}
          </Notice>
        )}
        <MoveList moves={review.moves} />
        <NextTime review={review} />
      </div>
      <div className="grid grid-cols-1 gap-[inherit]">
        <Comparison {...{ review, revealing, onReveal }} />
        <Section title="Share it" aside="It gives no word away">
          <pre className="rounded-xl bg-well p-3 font-sans text-sm whitespace-pre-wrap">
            {review.summary}
          </pre>
          <div className="mt-3 flex flex-wrap gap-2">
            <CopyButton look="solid" icon="copy" label="Copy summary" text={review.summary} />
            {onAnother && <Button onClick={onAnother}>Review another</Button>}
          </div>
        </Section>
      </div>
    </div>
  );
}
