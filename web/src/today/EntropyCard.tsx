import type { DailyReply } from "../api/schema";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { count } from "../ui/format";

const COLORS = { good: "G", average: "Y", bad: "B" };

/** The words that the bits and the chart are about. */
export const poolOf = ({ entropy, days_behind }: DailyReply) =>
  `the ${count(entropy.pool)} classic answers ${days_behind ? "not known to be used" : "not yet used"}`;

interface Props {
  daily: DailyReply;
  /** Its word is also the one above it, so it is not offered again. */
  leads: boolean;
  onStart: (word: string) => void;
}

export function EntropyCard({ daily, leads, onStart }: Props) {
  const { word, bits, rating } = daily.entropy;
  return (
    <section aria-label="Tells you most" className="card animate-arrive">
      <div className="flex flex-wrap items-center gap-x-2">
        <h2 className="eyebrow">{leads ? "It also tells you most" : "Tells you most"}</h2>
        <span
          data-color={COLORS[rating]}
          className="rounded-full px-2 py-0.5 text-xs font-semibold"
        >
          Rated {rating}
        </span>
      </div>
      {!leads && (
        <div className="mt-1 flex items-center justify-between gap-2">
          <Word text={word} className="text-xl font-bold tracking-wide" />
          <Button look="quiet" aria-label={`Use it instead: ${word}`} onClick={() => onStart(word)}>
            Use it instead
          </Button>
        </div>
      )}
      <p className="mt-1 text-sm text-soft">
        <b className="text-ink">{bits.toFixed(2)} bits</b> about {poolOf(daily)}
      </p>
    </section>
  );
}
