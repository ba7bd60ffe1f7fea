import { useRef, useState } from "react";
import { api } from "../api/client";
import type { Opener } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { oneBoard, type Rules } from "../game/rules";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { plural } from "../ui/format";
import { ProofBadge } from "../ui/ProofBadge";
import { Thinking } from "../ui/Thinking";

const MOST_FIXED = 3;

interface Props {
  /** The player's opener, or no word while it is unfinished or refused. */
  after: string[];
  rules: Rules;
  onAdd: (word: string) => void;
}

function outlook({ mean, exact, winnable, losses }: Opener): string {
  if (mean) return `${exact ? "" : "≈"}${mean.toFixed(2)} expected guesses`;
  if (losses) return `Loses ${plural(losses, "word")}`;
  return winnable === false ? "Loses some words" : "May lose some words";
}

/** On request, the best word to fix after the player's opener, or the best familiar one. */
export default function Partner({ after, rules, onAdd }: Props) {
  const [asked, setAsked] = useState<"best" | "familiar">();
  const result = useRef<HTMLDivElement>(null);
  const possible = after.length > 0 && after.length < Math.min(MOST_FIXED, rules.max_guesses);
  const vocabulary = asked === "familiar" ? asked : rules.vocabulary;
  const question = asked && possible ? { ...oneBoard(rules), vocabulary, opener: after } : null;
  const remote = useRemote(api.partner, question);
  const { value: ranking, failure } = remote;
  const best = ranking?.openers[0];
  const button = (kind: typeof asked, label: string) => (
    <Button
      disabled={!possible}
      aria-pressed={asked === kind}
      look={asked === kind ? "solid" : "outline"}
      onClick={() => {
        setAsked(kind);
        result.current?.scrollIntoView({ block: "nearest" });
      }}
    >
      {label}
    </Button>
  );
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {button("best", "Best partner")}
        {(rules.vocabulary ?? "all") === "all" && button("familiar", "Familiar partner")}
      </div>
      <div
        ref={result}
        aria-live="polite"
        className="mt-2 flex min-h-12 scroll-mb-4 items-center gap-3"
      >
        {failure && <FailureNotice {...remote} failure={failure} />}
        {question && !ranking && !failure && <Thinking>Trying every word…</Thinking>}
        {ranking && best && (
          <>
            <Button aria-label={`Add ${best.word}`} onClick={() => onAdd(best.word)}>
              Add <Word text={best.word} />
            </Button>
            <p className="text-sm text-soft">
              {outlook(best)} <ProofBadge proven={ranking.proven} />
            </p>
          </>
        )}
      </div>
    </>
  );
}
