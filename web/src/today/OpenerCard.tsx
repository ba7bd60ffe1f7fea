import { api } from "../api/client";
import type { DailyReply, OptimalOpener } from "../api/schema";
import { useRemote } from "../api/useRemote";
import type { Rules } from "../game/rules";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { ProofBadge } from "../ui/ProofBadge";
import { Thinking } from "../ui/Thinking";

type Mode = Rules["mode"];

/** The day's best opener in a mode: the stored one, or else the best that a search finds now. */
export function useOpener({ date, optimal, hard }: DailyReply, mode: Mode) {
  const stored = { normal: optimal, hard, ultra: undefined }[mode];
  const rules = { words: "nyt", strategy: "optimal", boards: 1, polite: true } as const;
  const search = useRemote(api.suggest, stored ? null : { ...rules, date, mode, top: 1, show: 0 });
  const best = search.value?.suggestions[0];
  const found = best && { ...best, proven: search.value?.proven };
  return { ...search, opener: stored ?? (found as OptimalOpener | undefined) };
}

interface Props {
  mode: Mode;
  best: ReturnType<typeof useOpener>;
  onStart: (word: string) => void;
}

export function OpenerCard({ mode, best, onStart }: Props) {
  const { opener, failure } = best;
  if (failure) return <FailureNotice {...best} failure={failure} />;
  return (
    <section aria-label="Wins soonest" className="card animate-arrive">
      <div className="flex flex-wrap items-center gap-x-2">
        <h2 className="eyebrow">Wins soonest in {mode} mode</h2>
        {opener && <ProofBadge proven={opener.proven} />}
      </div>
      {opener ? (
        <>
          <div className="my-2 flex flex-wrap items-center justify-between gap-2 md:my-3">
            <Word
              text={opener.word}
              className="text-[min(2.5rem,14vw)]/none font-extrabold tracking-wide lg:text-6xl"
            />
            <Button
              look="solid"
              aria-label={`Use it: ${opener.word}`}
              onClick={() => onStart(opener.word)}
            >
              Use it
            </Button>
          </div>
          <p className="text-sm text-soft">
            <b className="text-ink">{opener.expected_guesses.toFixed(2)} expected guesses</b>, by
            the day’s forecast
          </p>
        </>
      ) : (
        <p className="py-6">
          <Thinking>Thinking…</Thinking>
        </p>
      )}
    </section>
  );
}
