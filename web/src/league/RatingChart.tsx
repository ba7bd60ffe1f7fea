import { useState } from "react";
import type { LeagueReply, Player } from "../api/schema";
import { plural, shortDay, signed } from "../ui/format";
import { Section } from "../ui/Section";
import { Select } from "../ui/Select";
import { useWidth } from "../ui/useWidth";

const HEIGHT = 160;
const MARGIN = { left: 40, right: 6, y: 8 };
const MOST_LINES = 30;

/** One player's line stands out, as twenty colours could not be told apart. */
export function RatingChart({ league }: { league: LeagueReply }) {
  const { players, solver, trend_dates: dates, trend_days } = league;
  const [measure, width] = useWidth();
  const [place, setPlace] = useState(0);
  const rated = players.filter(({ rating }) => rating !== null);
  const chosen = rated[place];
  if (!chosen || dates.length < 2) return null;

  const others = rated.slice(0, MOST_LINES);
  const values = [chosen, ...others, solver].flatMap((player) => player?.trend ?? []);
  const reach = Math.ceil(10 * Math.max(0.1, ...values.map((it) => Math.abs(it ?? 0)))) / 10;
  const step = Math.max(width - MARGIN.left - MARGIN.right, 0) / (dates.length - 1);
  const y = (value: number) => HEIGHT / 2 - (value / reach) * (HEIGHT / 2 - MARGIN.y);
  // A line breaks where its player was away, and `h0` makes a lone point show.
  const path = ({ trend }: Player) =>
    trend
      .map((value, at) => {
        const pen = trend[at - 1] == null ? "M" : "L";
        return value === null ? "" : `${pen}${MARGIN.left + at * step},${y(value)}h0`;
      })
      .join("");
  const own = chosen.trend.filter((value) => value !== null);
  const course = `from ${signed(own[0] ?? 0)} to ${signed(own.at(-1) ?? 0)}`;
  return (
    <Section title="Rating over time" aside={`Each point: up to ${plural(trend_days, "day")}`}>
      <Select
        label="Highlight"
        value={place}
        onChange={setPlace}
        choices={rated.map(({ name }, index) => [index, name] as const)}
      />
      <div ref={measure} className="mt-3">
        <svg role="img" aria-label={`${chosen.name}: ${course}`} height={HEIGHT} className="w-full">
          {[-reach, 0, reach].map((value) => (
            <g key={value}>
              <line
                x1={MARGIN.left}
                x2="100%"
                y1={y(value)}
                y2={y(value)}
                className="stroke-line"
              />
              <text
                x={MARGIN.left - 6}
                y={y(value) + 4}
                textAnchor="end"
                className="fill-soft text-[11px]"
              >
                {signed(value)}
              </text>
            </g>
          ))}
          <g fill="none" strokeLinecap="round" strokeLinejoin="round">
            {others.map((player) => (
              <path key={player.name} d={path(player)} className="stroke-edge opacity-45" />
            ))}
            {solver && (
              <path d={path(solver)} strokeDasharray="4 5" className="stroke-accent stroke-2" />
            )}
            <path d={path(chosen)} className="stroke-ink stroke-3" />
          </g>
        </svg>
      </div>
      <p className="flex justify-between gap-2 pl-10 text-xs text-soft">
        <span>{shortDay(dates[0] ?? "")}</span>
        {solver && <span className="text-accent">tarse is dashed</span>}
        <span>{shortDay(dates.at(-1) ?? "")}</span>
      </p>
    </Section>
  );
}
