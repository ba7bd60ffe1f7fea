import type { SplitReply, SuggestReply, SuggestRequest } from "../api/schema";
import { store, stored } from "../session/storage";
import type { Engine } from "./engine";
import { keyOf, type preparedReplies } from "./prepared";

const LAST_OPENER = "site.opener";
/** It runs on a battery. */
const MOST_SECONDS = 20;
const SECONDS_EACH = 3;

const keyFor = (request: object) => keyOf("suggest", { ...request, time_limit: null });

/**
 * While the board is empty and the engine idle, works out the advice after the likeliest patterns
 * of the player's opener: the one in their settings, or else the one that they played last.
 */
export function ownOpenerReplies(engine: Engine, prepared: ReturnType<typeof preparedReplies>) {
  const replies = new Map<string, SuggestReply>();
  let work: AbortController | undefined;
  let emptyBoard: SuggestRequest | undefined;

  async function workOut(start: SuggestRequest, word: string, signal: AbortSignal) {
    const { strategy, boards, adversary, opener, moves, show, top, time_limit, ...rules } = start;
    const after = (pattern: string) => ({ ...start, moves: [{ word, pattern }] });
    prepared("suggest", after("")); // which fetches the refresh's own, if it has any
    const split = { ...rules, guess: word };
    const { status, document } = await engine.call("split", split, signal);
    const state = engine.state();
    if (status !== 200 || state.stage !== "ready" || !state.stoppable || !state.sound) return;
    const end = performance.now() + 1000 * MOST_SECONDS;
    for (const { pattern } of (document as SplitReply).parts) {
      if (performance.now() > end) return;
      const request = { ...after(pattern), time_limit: SECONDS_EACH };
      if (replies.has(keyFor(request)) || (await prepared("suggest", request))) continue;
      const advice = (await engine.spareCall("suggest", request, signal)).document as SuggestReply;
      if (advice.proven && !advice.improvable && !signal.aborted)
        replies.set(keyFor(request), advice);
    }
  }

  function stop() {
    work?.abort();
    emptyBoard = undefined;
  }

  /** Hears of each request that the page has had advice for. */
  function advised(request: SuggestRequest) {
    stop();
    const { boards, length, adversary } = request;
    if (keyOf("game", { boards, length, adversary }) !== keyOf("game", {})) return;
    const played = request.moves?.[0]?.word;
    if (played) return store(LAST_OPENER, played);
    const word = request.opener?.[0] ?? stored(LAST_OPENER);
    [work, emptyBoard] = [new AbortController(), request];
    if (word) workOut(request, word, work.signal).catch(() => {});
  }

  return {
    find: (request: SuggestRequest) => replies.get(keyFor(request)),
    advised,
    stop,
    /** What they rest on has changed. */
    redo() {
      replies.clear();
      if (emptyBoard) advised(emptyBoard);
    },
  };
}
