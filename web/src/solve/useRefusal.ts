import { api, type Failure } from "../api/client";
import { useRemote } from "../api/useRemote";
import type { Rules } from "../game/rules";
import { movesOf, type Row } from "../tiles/rows";

const REFUSALS = ["unknown_word", "illegal_guess"];

/**
 * Why the game would not take one of `words` as its next guesses. A first hint needs no search, so
 * it is the quickest call that checks moves. Their colours are not known yet, and do not matter.
 */
export function useRefusal(rules: Rules, rows: Row[], words?: string[]): Failure | undefined {
  const next = words?.map((word) => ({ word, patterns: [] }));
  const moves = next && movesOf([...rows, ...next], rules.boards);
  const { failure } = useRemote(api.hint, moves ? { ...rules, moves, level: 1 } : null);
  return failure && REFUSALS.includes(failure.code) && (failure.row ?? 0) > rows.length
    ? failure
    : undefined;
}

/** Why the player's opener is of no use in this game. */
export const useOpenerRefusal = (rules: Rules, opener?: string[]) =>
  useRefusal({ ...rules, mode: "normal" }, [], opener);
