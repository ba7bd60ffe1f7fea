import { useState } from "react";
import type { Entry as Counted } from "../api/schema";
import { Word } from "../tiles/Word";
import { Button, IconButton } from "../ui/Button";
import { sentence, shortDay } from "../ui/format";
import { Section } from "../ui/Section";
import { type Entry, MAX_GUESSES, modeOf } from "./file";
import { GameReview } from "./GameReview";
import { store } from "./store";
import type { Totals } from "./useTotals";

const AT_FIRST = 7;
const MORE = 30;

function figuresIn(entry?: Counted): string | undefined {
  if (!entry?.figures) return undefined;
  const { skill, luck_percentile, proven, solver_guesses: own } = entry.figures;
  const solver = !own ? "" : own > MAX_GUESSES ? " · tarse lost" : ` · tarse took ${own}`;
  return `Skill ${proven ? "" : "about "}${skill.toFixed(0)} · luck ${luck_percentile.toFixed(0)}${solver}`;
}

function doubtIn(entry?: Counted, refusal?: string): string | undefined {
  const fault = entry?.fault ?? refusal;
  if (fault) return `${entry?.outcome ? "Not reviewed" : "Not counted"}. ${sentence(fault)}`;
  if (entry?.placing?.reason === "other_day") return "It does not fit this day’s answer.";
  if (entry?.placing?.certainty === "unchecked") return "Unchecked: the day’s answer is not in.";
}

function Game({ game, solver, onOpen }: { game: Entry; solver: Totals; onOpen: () => void }) {
  const entry = solver.entryOf(game);
  const score = entry?.outcome === "won" ? game.guesses.length : "X";
  const doubt = doubtIn(entry, solver.refusalOf(game)?.message);
  const isMild = entry?.placing?.certainty === "unchecked";
  // The latest day that it does fit, if that has no game.
  const better = entry?.placing?.choices.find(({ date }) => date && !store.gameOn(date))?.date;
  return (
    <div className="grid min-w-0 flex-1 justify-items-start">
      <button
        type="button"
        title="Review this game"
        onClick={onOpen}
        className="grid w-full rounded-lg py-2 text-left hover:bg-well"
      >
        <b className="flex justify-between gap-2">
          {shortDay(game.date)}{" "}
          {entry?.outcome && (
            <span className="tabular-nums">
              {score}/{MAX_GUESSES}
              {modeOf(game) !== "normal" && "*"}
            </span>
          )}
        </b>{" "}
        <Word text={game.guesses.join(" ")} className="text-xs tracking-wide wrap-anywhere" />{" "}
        <span className="text-xs text-soft">{figuresIn(entry)}</span>{" "}
        <span className={`text-xs ${isMild ? "text-soft" : "text-alarm"}`}>{doubt}</span>
      </button>
      {better && (
        <Button className="mb-2" onClick={() => store.move(game, better)}>
          Move it to {shortDay(better)}
        </Button>
      )}
    </div>
  );
}

interface Props {
  games: Entry[];
  solver: Totals;
  today: string;
}

export function GameList({ games, solver, today }: Props) {
  const [shown, setShown] = useState(AT_FIRST);
  const [opened, setOpened] = useState<Entry>();
  const [removed, setRemoved] = useState<Entry[]>([]);
  // A removed game keeps its place until the view is left, so that no other slides under a finger.
  const gone = removed.filter(({ date }) => !games.some((game) => game.date === date));
  const listed = [...games, ...gone].sort((one, other) => other.date.localeCompare(one.date));
  if (!listed.length) return null;

  const remove = (game: Entry) => {
    setRemoved([...gone, game]);
    store.remove(game);
  };
  return (
    <Section title="Games">
      <ol>
        {listed.slice(0, shown).map((game) => {
          const day = shortDay(game.date);
          const isGone = gone.includes(game);
          return (
            <li key={game.date} className="flex items-center gap-1 border-t border-line text-sm">
              {isGone ? (
                <p role="status" className="flex-1 py-6 text-soft">
                  {day} is removed.
                </p>
              ) : (
                <Game game={game} solver={solver} onOpen={() => setOpened(game)} />
              )}
              <IconButton
                icon={isGone ? "undo" : "trash"}
                label={`${isGone ? "Put back" : "Remove"} the game of ${day}`}
                onClick={() => (isGone ? store.put(game) : remove(game))}
              />
            </li>
          );
        })}
      </ol>
      {listed.length > shown && (
        <Button className="mt-2 w-full" onClick={() => setShown(shown + MORE)}>
          Show earlier games
        </Button>
      )}
      {opened && <GameReview game={opened} today={today} onClose={() => setOpened(undefined)} />}
    </Section>
  );
}
