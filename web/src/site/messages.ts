import type { Reply } from "../api/transport";
import type { Build } from "./build";

export type ToWorker =
  | { type: "start"; site: string; build: Build }
  /** `call` is the JSON that `tarse.site.worker` takes. Revoking the URL `token` cancels it. */
  | { type: "call"; call: string; token: string };

export type EngineState =
  | { stage: "unwanted" }
  | { stage: "downloading"; bytes: number; total: number }
  | { stage: "starting" }
  /** It is `stoppable` if this browser lets a search see that it was cancelled. */
  | { stage: "ready"; stoppable: boolean }
  | { stage: "failed"; reason: string };

/** A reply, or the name of a data file without which there can be none. */
export type Answer = Reply | { wants: string };

export type FromWorker =
  { type: "state"; state: EngineState } | { type: "answer"; answer: Answer; heapBytes: number };
