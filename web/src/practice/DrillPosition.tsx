import { useState } from "react";
import { api } from "../api/client";
import type { Drill, RateRequest } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { worded } from "../api/wording";
import { Score } from "../review/Score";
import { bareMoves, lettersOf } from "../tiles/rows";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { capitalized, shortDay } from "../ui/format";
import { Thinking } from "../ui/Thinking";
import { PlayArea } from "./PlayArea";
import { useTyping } from "./useTyping";

/** More would push the board off a phone's screen. */
const TRIES_SHOWN = 3;

/** A poor try's comment names a better word, so it waits to be asked for. */
function Try({ drill, word }: { drill: Drill; word: string }) {
  const { date, mode, words, allow } = drill;
  const moves = bareMoves(drill.moves);
  const question = { date, mode, words, allow, moves, word, polite: true } as RateRequest;
  const rating = useRemote(api.rate, { ...question, rank: false, explain: true });
  const { value, failure } = rating;
  const [explained, setExplained] = useState(false);
  if (failure?.status === 400) return <p className="text-alarm">{worded(failure)}</p>;
  if (failure) return <FailureNotice {...rating} failure={failure} />;
  const isHeldBack = value?.better && !explained;
  return (
    <div>
      <div className="flex min-h-10 items-center gap-3">
        <Word text={word} className="text-lg font-extrabold tracking-wide" />
        <div className="flex-1">
          {value ? <Score name="Skill" value={value.skill} /> : <Thinking>Rating…</Thinking>}
        </div>
        {isHeldBack && (
          <Button aria-label={`Why? ${word}`} onClick={() => setExplained(true)}>
            Why?
          </Button>
        )}
      </div>
      {!isHeldBack && value?.comment}
    </div>
  );
}

interface Props {
  drill: Drill;
  title: string;
  onNext: () => void;
}

export function DrillPosition({ drill, title, onNext }: Props) {
  const { date, mode, moves, word, cost } = drill;
  const { length } = lettersOf(word);
  const [tries, setTries] = useState<string[]>([]);
  const typing = useTyping(length, (tried) => {
    setTries([tried, ...tries.filter((each) => each !== tried)].slice(0, TRIES_SHOWN));
    return true;
  });
  return (
    <PlayArea
      {...{ title, length, moves, typing }}
      about={[date && shortDay(date), mode !== "normal" && capitalized(mode)]
        .filter(Boolean)
        .join(" · ")}
      tools={
        <Button look="quiet" icon="next" className="px-2.5!" onClick={onNext}>
          Next
        </Button>
      }
      open
      height={0}
      prompt={
        tries.length
          ? "Try another, or go on to the next."
          : "Type a better guess, then press Enter."
      }
    >
      <section aria-label="Your tries" className="card py-3 text-sm">
        <div role="status" className="grid gap-2 empty:hidden">
          {tries.map((tried) => (
            <Try key={tried} drill={drill} word={tried} />
          ))}
        </div>
        <p className={`text-soft ${tries.length ? "mt-2 border-t border-line pt-2" : ""}`}>
          You played <Word text={word} className="font-bold text-ink" /> here, which gave away{" "}
          {cost.toFixed(2)} guesses.
        </p>
      </section>
    </PlayArea>
  );
}
