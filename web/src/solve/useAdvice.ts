import { type Game, openRow, progress, rowKey } from "../game/game";
import type { Rules } from "../game/rules";
import { openerOf } from "../game/words";
import { fixOf, movesOf } from "../tiles/rows";
import { useHint } from "./useHint";
import { useThinking } from "./useThinking";

const CANDIDATES_SHOWN = 120;

export interface Circumstances {
  /** Of the forecast. */
  version: string;
  timeLimits: number[];
  /** The player's own date, if hints may be about the real answer of the game's day. */
  today?: string;
}

/** What the solver says of the rows entered. There is no `value` while the board shows others. */
export function useAdvice(game: Game, rules: Rules, { version, timeLimits, today }: Circumstances) {
  const { rows } = progress(game, rules);
  const show = Math.max(8, Math.floor(CANDIDATES_SHOWN / rules.boards));
  const question = { ...rules, moves: movesOf(rows, rules.boards) };
  const opener = openerOf(game, rules);
  const hinting = game.options.hints === "on";
  const suggested = useThinking(hinting ? null : { ...question, show, opener }, {
    timeLimits,
    version,
    typing: game.draft.word !== "",
  });
  const hinted = useHint(hinting ? question : null, { game, rules, today }, version);
  const remote = hinting ? hinted : suggested;

  const retyping = openRow(game, rules)?.retyped ?? false;
  const coloring = game.star !== undefined && !game.star.failure;
  const current = !retyping && !coloring;
  const position = current ? remote.value : undefined;
  const failure = coloring ? undefined : remote.failure;

  const confirmed = rows.map((row) => game.confirmed.includes(rowKey(row, rules.date)));
  const corrections = retyping ? [] : (failure?.corrections ?? position?.corrections ?? []);
  const everyFix = corrections
    .flatMap((correction) => fixOf(rows, rules.boards, correction) ?? [])
    .filter(({ index }) => failure || !confirmed[index]);
  // One board is mended at a time: the one in view, if it needs it.
  const mended = (everyFix.find(({ board }) => board === game.board) ?? everyFix[0])?.board;
  const fixes = everyFix.filter(({ board }) => board === mended);
  return {
    retry: remote.retry,
    retrying: remote.retrying,
    hinting,
    /** What both advice and a hint say: the words left, and any doubt about the colours. */
    position,
    value: current ? suggested.value : undefined,
    /** A longer search is under way, which may prove the advice or find a `better` guess. */
    searching: suggested.searching,
    better: current ? suggested.better : undefined,
    acceptBetter: suggested.acceptBetter,
    last: hinting ? undefined : suggested.last,
    hint: current ? hinted.value : undefined,
    hintPending: hinted.pending,
    moreHints: hinted.more,
    failure,
    fixes,
    /** With several boards, the one whose colours are at fault or in doubt. */
    faultyBoard: rules.boards > 1 ? (failure?.board ? failure.board - 1 : mended) : undefined,
    /** Why there is no advice yet, if that is not for the solver to say. */
    pause: retyping ? "Enter the row to see advice." : coloring ? "Colouring…" : undefined,
    /** No colour is in doubt. */
    confirmed: confirmed.every(Boolean),
    /** The row whose word the solver would not take. */
    refused: failure?.row && failure.code !== "contradiction" ? failure.row - 1 : undefined,
  };
}
