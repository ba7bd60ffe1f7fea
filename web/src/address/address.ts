import { isColored, lettersOf, type Row } from "../tiles/rows";

/** The views that the header links to. */
export const TABS = ["solve", "review", "today", "journal"] as const;
const VIEWS = [...TABS, "find", "sheet", "league", "practice", "drills"] as const;
export type View = (typeof VIEWS)[number];

/** The player's choices. What is left out is the server's default. */
export interface Options {
  words?: string;
  mode?: string;
  strategy?: string;
  length?: number;
  boards?: number;
  limit?: number;
  adversary?: "on";
  date?: string;
  vocabulary?: string;
  /** One first guess or several, with commas between them, as in the next two. */
  opener?: string;
  ban?: string;
  allow?: string;
  hints?: "on" | "off";
}

export type OptionName = keyof Options;

/**
 * A game to review. Its colours come with its guesses, as in `crane:BBYBG`, or else from the
 * answer, the share text or the day.
 */
export interface Played {
  guesses: string[];
  answer?: string;
  share?: string;
  day?: string;
  outcome?: "won" | "lost";
  practice?: "on";
  /** Its mode, where that is not the one in Settings. */
  rules?: string;
}

/** The fields that belong to one view: Find's clues, the sheet's opener, and the puzzle to practise. */
const INPUTS = {
  shape: "find",
  has: "find",
  not: "find",
  after: "sheet",
  puzzle: "practice",
} as const;
export type Inputs = Partial<Record<keyof typeof INPUTS, string>>;

/** Everything that the URL holds. */
export interface Address {
  view: View;
  options: Options;
  /** The day on which the game on the board was begun. */
  began?: string;
  rows: Row[];
  /** The next row, as far as it is typed and coloured. */
  draft?: Row;
  played?: Played;
  inputs?: Inputs;
}

/** In the order in which they are written, so that one game has one address. */
export const OPTIONS: OptionName[] = [
  "words",
  "mode",
  "strategy",
  "length",
  "boards",
  "limit",
  "adversary",
  "date",
  "vocabulary",
  "opener",
  "ban",
  "allow",
  "hints",
];
const MAX_ROWS = 64;
const MOVE = /^([^:]{1,40}):([BYG,]+)$/iu;
const COUNT = /^[1-9]\d?$/;
const LETTERS = /^[^:]{1,40}$/u;

/** Those of `names` that have a value. */
export const pick = (options: Options, names: readonly OptionName[]): Options =>
  Object.fromEntries(names.flatMap((name) => (options[name] ? [[name, options[name]]] : [])));

/** The change that takes `names` back to their defaults. */
export const unset = (names: readonly OptionName[]): Options =>
  Object.fromEntries(names.map((name) => [name, undefined]));

export const wordsIn = (text = "") => text.split(/[\s,;]+/).filter(Boolean);

/** Words as an option holds them: in lower case, once each, with commas between them. */
export const wordList = (text = "") =>
  [...new Set(wordsIn(text.normalize().toLowerCase()))].join(",") || undefined;

export const isDay = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

const inputsOf = (view: View) =>
  (Object.keys(INPUTS) as (keyof Inputs)[]).filter((name) => INPUTS[name] === view);

export function parseRow(text: string): Row | undefined {
  const [, letters, colors] = MOVE.exec(text.normalize()) ?? [];
  if (!letters || !colors) return undefined;
  const word = letters.toLowerCase();
  const patterns = colors.toUpperCase().split(",");
  const fits = patterns.every((pattern) => !pattern || pattern.length === lettersOf(word).length);
  return fits ? { word, patterns } : undefined;
}

const parseDraft = (text: string): Row | undefined =>
  LETTERS.test(text) ? { word: text.normalize().toLowerCase(), patterns: [] } : parseRow(text);

/** Reads a query string. `damaged` tells that some of it made no sense and was left out. */
export function parseAddress(search: string): { address: Address; damaged: boolean } {
  const query = new URLSearchParams(search);
  let damaged = false;
  const read = (name: string, valid: (text: string) => boolean = () => true) => {
    const text = query.get(name);
    if (!text) return undefined;
    if (valid(text)) return text;
    damaged = true;
  };
  const count = (name: string) => Number(read(name, (text) => COUNT.test(text))) || undefined;
  const words = (name: string) => wordList(read(name));
  const oneOf = <T extends string>(name: string, choices: readonly T[]) =>
    read(name, (text) => choices.includes(text as T)) as T | undefined;

  const view = oneOf("view", VIEWS) ?? "solve";
  const options = {
    words: read("words"),
    mode: read("mode"),
    strategy: read("strategy"),
    length: count("length"),
    boards: count("boards"),
    limit: count("limit"),
    adversary: oneOf("adversary", ["on"]),
    date: read("date", isDay),
    vocabulary: read("vocabulary"),
    opener: words("opener"),
    ban: words("ban"),
    allow: words("allow"),
    hints: oneOf("hints", ["on", "off"]),
  };
  const rows: Row[] = [];
  for (const text of read("moves")?.split(" ").filter(Boolean) ?? []) {
    const row = parseRow(text);
    if (!row || rows.length === MAX_ROWS) {
      damaged = true;
      break;
    }
    rows.push(row);
  }
  const guesses = wordsIn(read("guesses"));
  const played =
    guesses.length || query.get("share")
      ? {
          guesses,
          answer: read("answer"),
          share: read("share"),
          day: read("day", isDay),
          outcome: oneOf("outcome", ["won", "lost"]),
          practice: oneOf("practice", ["on"]),
          rules: read("rules"),
        }
      : undefined;
  const began = read("began", isDay);
  const draft = parseDraft(read("typing", (text) => !!parseDraft(text)) ?? "");
  const given = inputsOf(view).filter((name) => query.has(name));
  const inputs = given.length
    ? Object.fromEntries(given.map((name) => [name, read(name)]))
    : undefined;
  return { address: { view, options, began, rows, draft, played, inputs }, damaged };
}

export const formatRow = (row: Row) => `${row.word}:${row.patterns.join(",")}`;

export const formatMoves = (rows: Row[]) => rows.map(formatRow).join(" ");

/** A relative URL, with moves written as on the command line. */
export function formatAddress(address: Address): string {
  const { view, options, began, rows, draft, played, inputs } = address;
  const fields = {
    view: view === "solve" ? undefined : view,
    ...Object.fromEntries(OPTIONS.map((name) => [name, options[name]])),
    ...Object.fromEntries(inputsOf(view).map((name) => [name, inputs?.[name]])),
    began,
    typing: draft && isColored(draft) ? formatRow(draft) : draft?.word,
    moves: formatMoves(rows),
    ...played,
    guesses: played?.guesses.join(" "),
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, String(value));
  const text = query.toString().replaceAll("%3A", ":").replaceAll("%2C", ",");
  return text ? `?${text}` : "./";
}
