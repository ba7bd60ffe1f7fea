import type { Entry } from "../api/schema";
import { shortDay } from "../ui/format";
import { Section } from "../ui/Section";
import { useWidth } from "../ui/useWidth";

/** The line is the mean of this many games. */
const WINDOW = 7;
const HEIGHT = 96;
const MARGIN = { left: 28, right: 6, y: 7 };

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

function Chart({ name, scores, look }: { name: string; scores: number[]; look: string }) {
  const [measure, width] = useWidth();
  const step = Math.max(width - MARGIN.left - MARGIN.right, 0) / (scores.length - 1);
  const x = (game: number) => MARGIN.left + game * step;
  const y = (score: number) => MARGIN.y + (HEIGHT - 2 * MARGIN.y) * (1 - score / 100);
  const line = scores.map((_, game) => mean(scores.slice(0, game + 1).slice(-WINDOW)));
  const lately = `${line.at(-1)?.toFixed(0)} in the last ${Math.min(WINDOW, scores.length)} games`;
  return (
    <figure ref={measure}>
      <figcaption className="flex justify-between text-sm">
        <b>{name}</b> <span className="text-soft">{lately}</span>
      </figcaption>
      <svg aria-hidden="true" height={HEIGHT} className={`w-full ${look}`}>
        {[0, 50, 100].map((value) => (
          <g key={value}>
            <line x1={MARGIN.left} x2="100%" y1={y(value)} y2={y(value)} className="stroke-line" />
            <text
              x={MARGIN.left - 6}
              y={y(value) + 4}
              textAnchor="end"
              className="fill-soft text-[11px]"
            >
              {value}
            </text>
          </g>
        ))}
        {scores.map((value, game) => (
          <circle
            key={game}
            cx={x(game)}
            cy={y(value)}
            r={scores.length > 90 ? 1.5 : 2.5}
            className="fill-current opacity-35"
          />
        ))}
        <polyline
          points={line.map((value, game) => `${x(game)},${y(value)}`).join(" ")}
          className="fill-none stroke-current stroke-2"
          strokeLinejoin="round"
        />
      </svg>
    </figure>
  );
}

/** Each game's skill and luck, in order. The list of games has the same figures as text. */
export function Trend({ entries }: { entries: Entry[] }) {
  const reviewed = entries.flatMap(({ date, figures }) =>
    date && figures ? { date, ...figures } : [],
  );
  const [first, last] = [reviewed[0], reviewed.at(-1)];
  if (!first || !last || first === last) return null;
  return (
    <Section title="Over time" aside={`Lines: the mean of ${WINDOW} games`}>
      <div className="grid grid-cols-1 gap-2">
        <Chart name="Skill" look="text-ink" scores={reviewed.map((game) => game.skill)} />
        <Chart
          name="Luck"
          look="text-accent"
          scores={reviewed.map((game) => game.luck_percentile)}
        />
      </div>
      <p className="flex justify-between pl-7 text-xs text-soft">
        <span>{shortDay(first.date)}</span> <span>{shortDay(last.date)}</span>
      </p>
    </Section>
  );
}
