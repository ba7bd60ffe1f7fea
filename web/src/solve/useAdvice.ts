import { type Game, openRow, progress, rowKey } from "../game/game";
import type { Rules } from "../game/rules";
import { openerOf } from "../game/words";
import { fixOf, movesOf } from "../tiles/rows";
import { useHint } from "./useHint";
import { useThinking } from "./useThinking";

const CANDIDATES_SHOWN = 120;

/** What the solver says of the rows entered. There is no `value` while the board shows others. */
export function useAdvice(game: Game, rules: Rules, version: string, timeLimits: number[]) {
  const { rows, over } = progress(game, rules);
  const show = Math.max(8, Math.floor(CANDIDATES_SHOWN / rules.boards));
  const question = { ...rules, moves: movesOf(rows, rules.boards) };
  const opener = openerOf(game, rules);
  const hinting = game.options.hints === "on" && !over;
  const suggested = useThinking(hinting ? null : { ...question, show, opener }, {
    timeLimits,
    version,
    typing: game.draft.word !== "",
  });
  const hinted = useHint(hinting ? question : null, version);
  const remote = hinting ? hinted : suggested;

  const retyping = openRow(game, rules)?.retyped ?? false;
  const coloring = game.star !== undefined && !game.star.failure;
  const current = !retyping && !coloring;
  const position = current ? remote.value : undefined;
  const failure = coloring ? undefined : remote.failure;

  const confirmed = rows.map((row) => game.confirmed.includes(rowKey(row, rules.date)));
  const corrections = retyping ? [] : (failure?.corrections ?? position?.corrections ?? []);
  const fixes = corrections
    .flatMap((correction) => fixOf(rows, rules.boards, correction) ?? [])
    .filter(({ index }) => failure || !confirmed[index]);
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
    nextHint: hinted.next,
    failure,
    fixes,
    /** With several boards, the one whose colours are at fault or in doubt. */
    faultyBoard:
      rules.boards > 1 ? (failure?.board ? failure.board - 1 : fixes[0]?.board) : undefined,
    /** Why there is no advice yet, if that is not for the solver to say. */
    pause: retyping ? "Enter the row to see advice." : coloring ? "Colouring…" : undefined,
    /** No colour is in doubt. */
    confirmed: confirmed.every(Boolean),
    /** The row whose word the solver would not take. */
    refused: failure?.row && failure.code !== "contradiction" ? failure.row - 1 : undefined,
  };
}
