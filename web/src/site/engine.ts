import type { Failure } from "../api/client";
import type { Reply } from "../api/transport";
import type { Build, EngineFile } from "./build";
import { type Data, filesFor, INDEX, informs } from "./data";
import { downloadEngine } from "./download";
import type { Answer, EngineState, FromWorker, ToWorker } from "./messages";

export interface Engine {
  state(): EngineState;
  /** A part that is fetched on demand is on its way. */
  extending(): boolean;
  subscribe(listener: () => void): () => void;
  /** Does nothing if the engine is running or on its way. */
  start(): void;
  /**
   * Starts the engine too. Calls take turns. One that is aborted gives up its turn, or is stopped
   * within it. It goes without a data file that is not here within `patienceMs`.
   */
  call(route: string, request: Dated, signal: AbortSignal, patienceMs?: number): Promise<Reply>;
  /** A search that any `call` interrupts. It goes on afterwards, until its time limit has passed. */
  spareCall(route: string, request: Timed, signal: AbortSignal): Promise<Reply>;
}

/** The text of data files by their names, or null for one that is not here. */
type Files = Record<string, string | null>;

interface Dated {
  date?: string | null;
}

interface Timed extends Dated {
  time_limit?: number | null;
}

/** The longest that a move waits behind a spare search, where a search cannot be stopped. */
const UNSTOPPABLE_SECONDS = 1;

export const noEngine = (message: string): Failure => ({ code: "no_engine", message, status: 503 });

function failure(reason: string): Reply {
  const { status, ...error } = noEngine(reason);
  return { status, document: { error } };
}

function lacking(name: string): Reply {
  const error = { code: "error", message: `the engine lacks ${name}` };
  return { status: 500, document: { error } };
}

/** The page's side of the worker. */
export function createEngine(site: string, build: Build, data: Data): Engine {
  const listeners = new Set<() => void>();
  let state: EngineState = { stage: "unwanted" };
  let worker: Worker | undefined;
  let onAnswer: ((answer: Answer) => void) | undefined;
  let started = Promise.resolve();
  let turn: Promise<unknown> = Promise.resolve();
  const extensions = new Map<string, Promise<boolean>>();
  /** The data files that the worker has. Passing them again would take longer than most calls. */
  let sent: Files = {};
  const tell = () => {
    for (const listener of listeners) listener();
  };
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
        tell();
      };
      const launch = (plain: boolean) => {
        worker?.terminate();
        sent = {};
        worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        worker.onerror = ({ message }) =>
          enter({ stage: "failed", reason: message ?? "Its script could not be downloaded." });
        worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
          if (data.type === "state") enter(data.state);
          else if (data.type === "restart") launch(true);
          else onAnswer?.(data.answer);
        };
        const { platform, maxTouchPoints, serviceWorker } = navigator;
        const served = Boolean(serviceWorker?.controller);
        send({ type: "start", site, build, device: { platform, maxTouchPoints }, plain, served });
      };
      enter({ stage: "starting" });
      launch(false);
    });
  }

  /** Whether the worker has been sent one of the build's extras. Other calls go on meanwhile. */
  function extend(name: string): Promise<boolean> {
    const add = async (file: EngineFile) => {
      const { bundle } = await downloadEngine(site, { id: build.id, engine: { bundle: file } });
      send({ type: "add", bundle: bundle as ArrayBuffer });
      return true;
    };
    const extension =
      extensions.get(name) ??
      add(build.extras[name] as EngineFile)
        .catch(() => false)
        .finally(() => extensions.delete(name) && tell());
    extensions.set(name, extension);
    tell();
    return extension;
  }

  function ask(call: object, files: Files, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    if (state.stage === "failed") return Promise.resolve(failure(state.reason));
    const news = Object.entries(files).filter(([name, text]) => !text || text !== sent[name]);
    const message = JSON.stringify({ ...call, files: Object.fromEntries(news) });
    Object.assign(sent, files);
    const token = URL.createObjectURL(new Blob());
    const revoke = () => URL.revokeObjectURL(token);
    signal.addEventListener("abort", revoke);
    return new Promise<Answer>((resolve) => {
      onAnswer = resolve;
      send({ type: "call", call: message, token });
    }).finally(() => {
      signal.removeEventListener("abort", revoke);
      revoke();
    });
  }

  /** The index and the day's files as they are now, so that a call that has queued is not stale. */
  async function filesAtHand(date?: string | null): Promise<Files> {
    const index = await data.index();
    const read = async (name: string) => [name, await data.file(name)];
    const files = await Promise.all(filesFor(index, date ?? undefined).map(read));
    return { ...Object.fromEntries(files.filter(([, text]) => text)), [INDEX]: index.text };
  }

  let spare: AbortController | undefined;
  let edition = 0;
  data.subscribe((name) => informs(name) && edition++);

  async function call(route: string, request: Dated, signal: AbortSignal, patienceMs = 0) {
    start();
    const wanted: Files = {};
    const needed = new Set<string>();
    for (;;) {
      if (signal !== spare?.signal) spare?.abort();
      let askedIn = edition;
      const next = turn.then(async () => {
        await started;
        askedIn = edition;
        const files = { ...wanted, ...(await filesAtHand(request.date)) };
        return ask({ route, request, now: new Date().toISOString() }, files, signal);
      });
      turn = next.catch(() => {});
      const answer = await next;
      if ("status" in answer) {
        // A reply that data has overtaken is asked for again. The page does so itself for `game`,
        // and learns from the difference that its advice is outdated.
        if (askedIn === edition || route === "game" || state.stage === "failed") return answer;
      } else if ("wants" in answer) {
        const name = answer.wants;
        wanted[name] = await data.file(name, informs(name) ? patienceMs : 0);
      } else {
        const name = answer.needs;
        if (needed.has(name) || !build.extras[name]) return lacking(name);
        if (!(await extend(name))) throw new Error(`${name} could not be downloaded`);
        needed.add(name);
      }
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
    extending: () => extensions.size > 0,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    start,
    call,
    spareCall,
  };
}
