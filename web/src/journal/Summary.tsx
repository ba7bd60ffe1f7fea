import type { JournalReply as Totals } from "../api/schema";
import { range } from "../tiles/rows";
import { Bar, Figures } from "../ui/Figures";
import { count } from "../ui/format";
import { Section } from "../ui/Section";
import { MAX_GUESSES } from "./file";

const shown = (value: number | null, decimals = 0) => value?.toFixed(decimals) ?? "–";

export function Record({ totals }: { totals: Totals }) {
  return (
    <section aria-label="Record" className="card grid gap-3">
      <Figures
        figures={[
          ["Played", count(totals.played)],
          ["Won", count(totals.wins)],
          [totals.streak_over ? "Last streak" : "Streak", count(totals.current_streak)],
          ["Longest streak", count(totals.longest_streak)],
        ]}
      />
      <hr className="border-line" />
      <Figures
        figures={[
          ["Guesses a win", shown(totals.mean_guesses, 2)],
          ["Skill, of 100", shown(totals.skill)],
          ["Luck, of 100", shown(totals.luck_percentile)],
        ]}
      />
    </section>
  );
}

const PLAYER = "bg-ink";
const SOLVER = "border border-accent bg-accent-wash";

const bars = (counts: Totals["distribution"], longest: number) =>
  range(longest).map((index) => counts[index + 1] ?? 0);

/** How many games took each number of guesses, for the player and for tarse. */
export function Distribution({ totals }: { totals: Totals }) {
  const { versus } = totals;
  const distribution = [...bars(totals.distribution, MAX_GUESSES), totals.losses];
  const own = bars(versus.distribution, MAX_GUESSES + 1);
  const most = Math.max(1, ...distribution, ...own);
  const legend = (
    <span aria-hidden="true" className="flex items-center gap-1.5 text-xs">
      <span className={`size-3 rounded-xs ${PLAYER}`} /> You
      <span className={`ml-2 size-3 rounded-xs ${SOLVER}`} /> tarse
    </span>
  );
  return (
    <Section title="Guesses taken" aside={versus.days > 0 && legend}>
      <ol className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1.5">
        {distribution.map((games, index) => (
          <li key={index} className="col-span-2 grid grid-cols-subgrid items-center">
            <span className="text-right text-sm font-bold">
              {index < MAX_GUESSES ? index + 1 : "Lost"}{" "}
            </span>
            <span>
              <Bar name="you" look={PLAYER} games={games} most={most} />{" "}
              {versus.days > 0 && (
                <Bar name="tarse" look={SOLVER} games={own[index] ?? 0} most={most} />
              )}
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function Versus({ totals: { versus, solver_mean_guesses } }: { totals: Totals }) {
  if (!versus.days) return null;
  return (
    <Section
      title="Against tarse"
      aside={versus.days > 1 ? `On the same ${count(versus.days)} days` : "On the same day"}
    >
      <Figures
        figures={[
          ["Your guesses", shown(versus.mean_guesses, 2)],
          ["tarse’s guesses", shown(solver_mean_guesses, 2)],
        ]}
      />
      <p className="mt-3 border-t border-line pt-3 text-center text-sm">
        You took fewer on {count(versus.ahead)}, as many on {count(versus.level)} and more on{" "}
        {count(versus.behind)}.
      </p>
    </Section>
  );
}
