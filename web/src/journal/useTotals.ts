import { useEffect, useMemo, useState } from "react";
import { api, type Failure } from "../api/client";
import type { ScoreRequest } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { type Entry, formatJournal } from "./file";
import { store } from "./store";

/** The game as `tarse review --games` takes it. */
export function scoreRequest(game: Entry, today: string): ScoreRequest {
  const { date, mode, words, guesses, patterns, answer } = game;
  const moves = patterns && guesses.map((word, index) => ({ word, pattern: patterns[index] }));
  const played = moves ? { moves } : { guesses };
  return { date, mode, words, answer, ...played, today, polite: true } as ScoreRequest;
}

const keyOf = (game: Entry) => JSON.stringify(scoreRequest(game, ""));

/** The fault is the game's own, so asking again is no use. */
const isRefusal = ({ status, code }: Failure) =>
  status >= 400 && status < 429 && code !== "unreachable";

/**
 * The solver's totals of the journal. The games that it says need a review get one, one at a time
 * and newest first, and their figures are kept.
 */
export function useTotals(games: Entry[], today: string) {
  const text = useMemo(() => formatJournal(games), [games]);
  const remote = useRemote(api.journal, games.length ? { text, today } : null);
  const totals = games.length ? (remote.value ?? remote.last) : undefined;
  const entries = new Map(totals?.entries.map((entry) => [entry.date, entry]));
  /** What the solver says of a game, unless that was of an earlier game on its day. */
  const entryOf = (game: Entry) => {
    const entry = entries.get(game.date);
    return `${entry?.guesses}` === `${game.guesses}`.toLowerCase() ? entry : undefined;
  };

  /** The games that have been to the solver on this visit, each with any refusal. */
  const [tried, setTried] = useState(new Map<string, Failure | undefined>());
  const isDue = (game: Entry) =>
    entryOf(game)?.needs_review && !(tried.has(keyOf(game)) && (game.review || refusalOf(game)));
  const refusalOf = (game: Entry) => tried.get(keyOf(game));
  const waiting = games.filter(isDue);
  const next = waiting.at(-1);
  const scoring = useRemote(api.score, next ? scoreRequest(next, today) : null);
  const { value, failure } = scoring;

  useEffect(() => {
    if (!next || !(value || (failure && isRefusal(failure)))) return;
    if (value) store.keepFigures([next], value.entries[0]?.figures);
    setTried((old) => new Map(old).set(keyOf(next), failure));
  }, [next, value, failure]);

  const stopped = remote.failure ? remote : failure && !isRefusal(failure) ? scoring : undefined;
  return {
    totals,
    entryOf,
    refusalOf,
    waiting: waiting.length,
    /** The totals shown are not yet those of the games. */
    counting: games.length > 0 && !remote.value,
    /** Why the totals or the reviews have stopped, if they have. */
    stopped: stopped?.failure && { ...stopped, failure: stopped.failure },
    /** Drops the figures kept, so that every game is reviewed afresh. */
    again() {
      setTried(new Map());
      scoring.retry();
      store.keepFigures(games, undefined);
    },
  };
}

export type Totals = ReturnType<typeof useTotals>;
