import type { Failure } from "../api/client";
import type { Reply } from "../api/transport";
import type { Build } from "./build";
import { type Data, INDEX } from "./data";
import type { Answer, EngineState, FromWorker, ToWorker } from "./messages";

export interface Engine {
  state(): EngineState;
  subscribe(listener: () => void): () => void;
  /** Does nothing if the engine is running or on its way. */
  start(): void;
  /**
   * Starts the engine too. Calls take turns. One that is aborted gives up its turn, or is stopped
   * within it.
   */
  call(route: string, request: object, signal: AbortSignal): Promise<Reply>;
  /** A search that any `call` interrupts. It goes on afterwards, until its time limit has passed. */
  spareCall(route: string, request: Timed, signal: AbortSignal): Promise<Reply>;
}

interface Timed {
  time_limit?: number | null;
}

/** The longest that a move waits behind a spare search, where a search cannot be stopped. */
const UNSTOPPABLE_SECONDS = 1;

export const noEngine = (message: string): Failure => ({ code: "no_engine", message, status: 503 });

function failure(reason: string): Reply {
  const { status, ...error } = noEngine(reason);
  return { status, document: { error } };
}

/** The page's side of the worker. */
export function createEngine(site: string, build: Build, data: Data): Engine {
  const listeners = new Set<() => void>();
  let state: EngineState = { stage: "unwanted" };
  let worker: Worker | undefined;
  let onAnswer: ((answer: Answer) => void) | undefined;
  let started = Promise.resolve();
  let turn: Promise<unknown> = Promise.resolve();
  const send = (message: ToWorker) => worker?.postMessage(message);

  function start() {
    if (worker) return;
    started = new Promise((settle) => {
      const enter = (next: EngineState) => {
        state = next;
        if (next.stage === "failed") {
          worker?.terminate();
          worker = undefined;
          onAnswer?.(failure(next.reason));
        }
        if (next.stage === "ready" || next.stage === "failed") settle();
        for (const listener of listeners) listener();
      };
      enter({ stage: "starting" });
      worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onerror = ({ message }) =>
        enter({ stage: "failed", reason: message ?? "Its script could not be downloaded." });
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.type === "state") enter(data.state);
        else onAnswer?.(data.answer);
      };
      send({ type: "start", site, build });
    });
  }

  function ask(call: object, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    if (state.stage === "failed") return Promise.resolve(failure(state.reason));
    const token = URL.createObjectURL(new Blob());
    const revoke = () => URL.revokeObjectURL(token);
    signal.addEventListener("abort", revoke);
    return new Promise<Answer>((resolve) => {
      onAnswer = resolve;
      send({ type: "call", call: JSON.stringify(call), token });
    }).finally(() => {
      signal.removeEventListener("abort", revoke);
      revoke();
    });
  }

  /** The data files that the engine has wanted, which it is likely to want again. */
  const fetched = new Map<string, string>();

  let spare: AbortController | undefined;

  async function call(route: string, request: object, signal: AbortSignal): Promise<Reply> {
    start();
    const files: Record<string, string | null> = { [INDEX]: (await data.index()).text };
    for (;;) {
      if (signal !== spare?.signal) spare?.abort();
      const next = turn.then(async () => {
        await started;
        const all = { ...Object.fromEntries(fetched), ...files };
        return ask({ route, request, now: new Date().toISOString(), files: all }, signal);
      });
      turn = next.catch(() => {});
      const answer = await next;
      if (!("wants" in answer)) return answer;
      const text = await data.file(answer.wants);
      files[answer.wants] = text;
      if (text) fetched.set(answer.wants, text);
    }
  }

  async function spareCall(route: string, request: Timed, signal: AbortSignal): Promise<Reply> {
    start();
    await started;
    const end = performance.now() + 1000 * (request.time_limit ?? 0);
    for (;;) {
      signal.throwIfAborted();
      const attempt = new AbortController();
      spare = attempt;
      signal.addEventListener("abort", () => attempt.abort());
      const left = Math.max(0, end - performance.now()) / 1000;
      const longest = state.stage === "ready" && state.stoppable ? left : UNSTOPPABLE_SECONDS;
      const rest = { ...request, time_limit: Math.min(left, longest) };
      try {
        const reply = await call(route, rest, attempt.signal);
        if (reply.status === 200 || !attempt.signal.aborted) return reply;
      } catch (error) {
        if (!attempt.signal.aborted) throw error;
      }
    }
  }

  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    start,
    call,
    spareCall,
  };
}
