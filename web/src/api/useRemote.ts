import { useEffect, useRef, useState } from "react";
import type { Failure, Outcome, Send } from "./client";
import { orSlow } from "./slow";
import { onNewData } from "./solverNews";

/** Questions closer together than this, such as taps that cycle a tile, share one request. */
const SETTLE_MS = 350;
const AUTOMATIC_RETRIES = 3;

export interface Remote<Q, T> {
  /** The reply to the current question, and never to another. */
  value?: T;
  failure?: Failure;
  /** The latest reply to any question, to hold the layout still while waiting. */
  last?: T;
  lastAsked?: Q;
  /** The server is busy, and will be asked again when it said to. */
  retrying: boolean;
  retry: () => void;
}

interface Upkeep<T> {
  /**
   * The seconds after which to ask again, for a reply that is about to change. Such a question is
   * also asked again when the solver has new data.
   */
  poll?: (outcome: Outcome<T>) => number | undefined;
  /** Whatever else the reply depends on. A change asks afresh. */
  version?: string;
}

/** Keeps the server's reply to `question` up to date. A null question asks nothing. */
export function useRemote<Q, T>(
  send: Send<Q, T>,
  question: Q | null,
  { poll, version }: Upkeep<T> = {},
): Remote<Q, T> {
  const [round, setRound] = useState(0);
  const [reply, setReply] = useState<Outcome<T> & { key: string; retrying: boolean }>();
  const [last, setLast] = useState<{ value: T; question: Q }>();
  const changedAt = useRef(Number.NEGATIVE_INFINITY);
  const key = question === null ? null : JSON.stringify([question, round, version]);

  useEffect(() => {
    if (key === null) return;
    const controller = new AbortController();
    let shown: Outcome<T> | undefined;
    const ask = async (retriesLeft: number, polled?: Outcome<T>) => {
      const asked: Q = JSON.parse(key)[0];
      const latest = await orSlow(send(asked, controller.signal), (failure) => {
        if (!polled && !controller.signal.aborted) setReply({ failure, key, retrying: false });
      });
      if (controller.signal.aborted) return;
      // One poll that fails takes no result away.
      const outcome = latest.failure && polled?.value ? polled : latest;
      const pause = poll?.(outcome);
      const wait = retriesLeft > 0 ? outcome.failure?.retryAfter : undefined;
      shown = outcome;
      clearTimeout(timer);
      if (pause) timer = setTimeout(ask, pause * 1000, retriesLeft, outcome);
      else if (wait) timer = setTimeout(ask, wait * 1000, retriesLeft - 1);
      if (outcome.value) setLast({ value: outcome.value, question: asked });
      setReply({ ...outcome, key, retrying: Boolean(pause ?? wait) });
    };
    const hurried = performance.now() - changedAt.current < SETTLE_MS;
    changedAt.current = performance.now();
    let timer = setTimeout(ask, hurried ? SETTLE_MS : 0, AUTOMATIC_RETRIES);
    const stopListening = poll && onNewData(() => ask(0, shown));
    return () => {
      stopListening?.();
      controller.abort();
      clearTimeout(timer);
    };
  }, [send, key, poll]);

  const current = reply?.key === key ? reply : undefined;
  return {
    value: current?.value,
    failure: current?.failure,
    last: last?.value,
    lastAsked: last?.question,
    retrying: current?.retrying ?? false,
    retry: () => setRound(round + 1),
  };
}
