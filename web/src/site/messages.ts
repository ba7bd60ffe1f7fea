import type { Reply } from "../api/transport";
import type { Build } from "./build";

/** What tells an iPad from a Mac. A worker's own `navigator` lacks the second. */
export type Device = Pick<Navigator, "platform" | "maxTouchPoints">;

export type ToWorker =
  /** A `plain` start uses no snapshot. A page that is `served` has a service worker. */
  | { type: "start"; site: string; build: Build; device: Device; plain: boolean; served: boolean }
  /** One of the build's `extras`, unpacked. */
  | { type: "add"; bundle: ArrayBuffer }
  /** `call` is the JSON that `tarse.site.worker` takes. Revoking the URL `token` cancels it. */
  | { type: "call"; call: string; token: string };

export type EngineState =
  | { stage: "unwanted" }
  | { stage: "downloading"; bytes: number; total: number }
  | { stage: "starting" }
  | {
      stage: "ready";
      /** This browser lets a search see that it was cancelled. */
      stoppable: boolean;
      /** It has solved a known position rightly. */
      sound: boolean;
      fromSnapshot: boolean;
    }
  | { stage: "failed"; reason: string };

/** A reply; or the data file that it `wants`, or the extra that it `needs`, to give one. */
export type Answer = Reply | { wants: string } | { needs: string };

export type FromWorker =
  | { type: "state"; state: EngineState }
  | { type: "answer"; answer: Answer; heapBytes: number }
  /** The snapshot did not work, and this worker cannot start a second time. */
  | { type: "restart" };
