/**
 * The journal's text, on the device and in a file. The page checks only that what it stored is
 * intact: the solver reads the games, and any file that is imported.
 */

const FORMAT = "tarse-journal";
const VERSION = 1;
/** The guesses that the daily game allows. */
export const MAX_GUESSES = 6;

/** A finished daily game. Keys from a file that are not named here are kept as they are. */
export interface Entry {
  date: string;
  guesses: string[];
  mode?: string;
  words?: string;
  patterns?: string[];
  /** A lost game may lack it. */
  answer?: string;
  /** Figures, which only the solver reads. */
  review?: unknown;
}

export interface Stored {
  games: Entry[];
  /** The ids of the changes that are in `games`. */
  applied: string[];
}

export class JournalError extends Error {}

export const modeOf = (game: Entry) => game.mode ?? "normal";

/** The same guesses with the same colours, on whatever day and in whatever mode. */
export const samePlay = (one: Entry, other: Entry) =>
  `${one.guesses}` === `${other.guesses}` &&
  (one.patterns && other.patterns
    ? `${one.patterns}` === `${other.patterns}`
    : !one.answer || !other.answer || one.answer === other.answer);

export const sameGame = (one?: Entry, other?: Entry) =>
  one && other ? samePlay(one, other) && modeOf(one) === modeOf(other) : one === other;

export function isEntry(value: unknown): value is Entry {
  const { date, guesses } = (value ?? {}) as Record<string, unknown>;
  const dated = typeof date === "string" && !Number.isNaN(Date.parse(date));
  return dated && Array.isArray(guesses) && guesses.every((word) => typeof word === "string");
}

/** It throws a `JournalError` that says why a text is not a stored journal. */
export function parseStored(text: string): Stored {
  let document: Record<string, unknown> | null;
  try {
    document = JSON.parse(text);
  } catch {
    throw new JournalError("It is damaged, or cut short.");
  }
  const { format, version, games, applied } = document ?? {};
  if (format !== FORMAT) throw new JournalError("It is not a journal.");
  if (version !== VERSION)
    throw new JournalError(
      `It is version ${JSON.stringify(version)}, and this page reads version ${VERSION}.`,
    );
  if (!Array.isArray(games) || !games.every(isEntry))
    throw new JournalError("Its list of games is damaged.");
  if (new Set(games.map((game) => game.date)).size < games.length)
    throw new JournalError("It has two games on one day.");
  return { games, applied: Array.isArray(applied) ? applied : [] };
}

/** JSON, with a game on each line. */
export function formatJournal(games: Entry[], applied?: string[]): string {
  const lines = games.map((game) => JSON.stringify(game)).join(",\n");
  const ids = applied ? `"applied": ${JSON.stringify(applied)}, ` : "";
  return `{"format": "${FORMAT}", "version": ${VERSION}, ${ids}"games": [\n${lines}\n]}\n`;
}
