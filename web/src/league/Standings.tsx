import { useState } from "react";
import type { LeagueReply, Player } from "../api/schema";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { count, plural, shortDay, signed } from "../ui/format";
import { Section } from "../ui/Section";

const SHOWN_AT_FIRST = 30;

export const ratingText = ({ rating }: Player) => (rating === null ? "–" : signed(rating));

interface RowProps {
  player: Player;
  /** None for tarse. */
  rank?: number;
  onOpen: (player: Player) => void;
}

function Row({ player, rank, onOpen }: RowProps) {
  return (
    <button
      type="button"
      onClick={() => onOpen(player)}
      className={`flex min-h-12 w-full items-center gap-2 px-1 py-1.5 text-left ${rank ? "border-t border-line hover:bg-well" : "rounded-xl bg-accent-wash"}`}
    >
      <span className="min-w-5 text-right text-sm text-soft tabular-nums">{rank}</span>{" "}
      <span className="min-w-0 flex-1">
        <b className="block truncate">
          <bdi>{player.name}</bdi>
        </b>{" "}
        <span className="block text-xs text-soft">
          {player.mean_guesses.toFixed(2)} in {plural(player.games, "game")}
          {!rank && ", as the solver"}
          {player.opener && (
            <>
              , opens with <Word text={player.opener} />
            </>
          )}
        </span>
      </span>{" "}
      <span className="text-right tabular-nums">
        <b className="block">{ratingText(player)}</b>{" "}
        {player.rating_error !== null && (
          <span className="block text-xs text-soft">± {player.rating_error.toFixed(2)}</span>
        )}
      </span>
    </button>
  );
}

export function Standings({ league, onOpen }: { league: LeagueReply; onOpen: RowProps["onOpen"] }) {
  const [all, setAll] = useState(false);
  const { players, solver, days } = league;
  const span = [...new Set([days[0], days.at(-1)])].map((day) => day && shortDay(day.date));
  return (
    <Section title="Standings" aside={span.join(" to ")}>
      <ol>
        {players.slice(0, all ? undefined : SHOWN_AT_FIRST).map((player, index) => (
          <li key={player.name}>
            <Row {...{ player, onOpen }} rank={index + 1} />
          </li>
        ))}
      </ol>
      {!all && players.length > SHOWN_AT_FIRST && (
        <Button look="quiet" className="mb-2" onClick={() => setAll(true)}>
          Show all {count(players.length)}
        </Button>
      )}
      {solver && <Row player={solver} onOpen={onOpen} />}
      <p className="mt-3 text-xs text-soft">
        The rating is the guesses saved a game, beside the group on the same days, so skipping hard
        days gains nothing. ± is its standard error. A loss counts as 7. Tap a player for more.
      </p>
    </Section>
  );
}
