import type { Failure } from "./client";
import { solverStatus } from "./solverNews";

const PATIENCE_MS = 20_000;

const SLOW: Failure = {
  code: "slow",
  message: "There is no reply yet. It will appear here if it comes.",
  status: 0,
};

/** Waits for a reply however long it takes, but tells `onSlow` once a player would wonder. */
export async function orSlow<T>(reply: Promise<T>, onSlow: (failure: Failure) => void): Promise<T> {
  // A download shows its own progress.
  const wonder = () => {
    if (solverStatus().downloading) timer = setTimeout(wonder, PATIENCE_MS);
    else onSlow(SLOW);
  };
  let timer = setTimeout(wonder, PATIENCE_MS);
  return reply.finally(() => clearTimeout(timer));
}
