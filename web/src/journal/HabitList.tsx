import type { Habit } from "../api/schema";
import { BestWord } from "../review/BestWord";
import { Word } from "../tiles/Word";
import { shortDay } from "../ui/format";
import { Section } from "../ui/Section";

const SHOWN = 3;

export function HabitList({ habits }: { habits: Habit[] }) {
  if (!habits.length) return null;
  return (
    <Section title="Your costliest habits" aside="In guesses, over all games">
      <ol className="grid gap-2">
        {habits.slice(0, SHOWN).map(({ name, advice, cost, times, costliest }) => (
          <li key={name} className="border-t border-line pt-2 text-sm">
            <p className="flex justify-between gap-3 font-bold">
              {name} <span className="tabular-nums">{cost.toFixed(2)}</span>
            </p>
            <p>{advice}</p>
            <p className="text-xs text-soft">
              {times > 1 ? `${times} times. The costliest:` : "Once:"}{" "}
              <Word text={costliest.word} /> instead of <BestWord word={costliest.better} />
              {costliest.date && `, on ${shortDay(costliest.date)}`}.
            </p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
