import { useState } from "react";
import type { LeagueReply, Uncounted } from "../api/schema";
import { Button } from "../ui/Button";
import { count, plural } from "../ui/format";
import { Section } from "../ui/Section";

const AT_A_TIME = 50;
const NOUNS: Record<Uncounted["why"], [one: string, many?: string]> = {
  unreadable: ["unreadable", "unreadable"],
  repeat: ["repeat"],
  quotation: ["quotation"],
  not_over: ["of a day not over", "of days not over"],
};

type Line = Omit<Uncounted, "why">;

function Lines({ title, lines }: { title: string; lines: Line[] }) {
  const [shown, setShown] = useState(AT_A_TIME);
  if (!lines.length) return null;
  return (
    <details className="border-t border-line text-sm">
      <summary className="py-2.5 font-semibold">{title}</summary>
      <ol className="grid grid-cols-1 gap-1 pb-2 wrap-anywhere">
        {lines.slice(0, shown).map(({ file, line, player, number, reason }, index) => (
          <li key={index}>
            {file ? `${file}, line` : "Line"} {line}
            {player && (
              <>
                , <bdi>{player}</bdi>
              </>
            )}
            {number !== null && `, #${count(number)}`}: <span className="text-soft">{reason}</span>
          </li>
        ))}
      </ol>
      {lines.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown * 4)}>
          Show more
        </Button>
      )}
    </details>
  );
}

/** What became of everything in the chat that looks like a result. */
export function Account({ league }: { league: LeagueReply }) {
  const reason = "counted, but the grid is probably another day’s";
  const otherDays = league.days.flatMap(({ number, games }) =>
    games.filter(({ fits }) => fits === false).map((game) => ({ ...game, number, reason })),
  );
  const outside = league.outside_span > 0 && `${count(league.outside_span)} on other days`;
  return (
    <Section title={`${plural(league.counted, "result")} counted`} aside={outside}>
      {league.notices
        .filter(({ code }) => code !== "summary_behind")
        .map(({ message }) => (
          <p key={message} className="mb-2 text-sm wrap-anywhere text-soft">
            {message}
          </p>
        ))}
      <Lines title={`${plural(otherDays.length, "grid")} of another day`} lines={otherDays} />
      {Object.entries(NOUNS).map(([why, nouns]) => {
        const lines = league.uncounted.filter((each) => each.why === why);
        return <Lines key={why} title={plural(lines.length, ...nouns)} lines={lines} />;
      })}
    </Section>
  );
}
