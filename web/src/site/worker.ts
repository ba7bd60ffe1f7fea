/** The worker: Pyodide, with the Python package and its engine. It answers one call at a time. */
import { loadCode } from "./code";
import { downloadEngine } from "./download";
import type { EngineState, FromWorker, ToWorker } from "./messages";
import { install, type Pyodide, startPython } from "./python";
import { openSnapshot } from "./snapshot";

/** A check for cancelling waits for other processes, so a slow device checks less often. */
const [CHECK_MS, LONGEST_CHECK_MS, PAUSE_PER_CHECK] = [60, 400, 10];
/** A module of one function, which splats a zero into a 128-bit vector and drops it. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26,
  11,
];

const post = (message: FromWorker) => postMessage(message);
const report = (state: EngineState) => post({ type: "state", state });
const lastLine = (error: unknown) => String(error).trim().split("\n").at(-1);

/**
 * A busy worker gets no messages, and shared memory needs headers that a static host lacks. But
 * the worker can read a blob's URL without waiting, and so see that the page has revoked it.
 */
function exists(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

const neverRevoked = URL.createObjectURL(new Blob());
let current = { token: neverRevoked, checkAt: 0, cancelled: false };

function cancelled(): boolean {
  const begun = performance.now();
  if (!current.cancelled && begun > current.checkAt) {
    // In a browser that reads no such URL, a search runs on to its time limit.
    current.cancelled = !exists(current.token) && exists(neverRevoked);
    const pause = PAUSE_PER_CHECK * (performance.now() - begun);
    current.checkAt = performance.now() + Math.min(Math.max(pause, CHECK_MS), LONGEST_CHECK_MS);
  }
  return current.cancelled;
}

function unsupported(): string | undefined {
  if (typeof WebAssembly === "undefined") return "WebAssembly is switched off in this browser.";
  if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE)) || !("DecompressionStream" in globalThis)) {
    return "This browser is too old: tarse needs WebAssembly SIMD, as in Safari 16.4 or later.";
  }
}

const NO_DOWNLOAD = "It could not be downloaded. Check your connection, then try again.";
const WARM_UP = "from tarse.site import start, worker; start.warm_up()";

function serve(pyodide: Pyodide, library: string, sound: boolean, onCrash: () => void) {
  const answer = pyodide.runPython<(...given: unknown[]) => (call: string) => string>(
    "lambda *given: worker.Worker(*given).answer",
  )(cancelled, library, sound);
  self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    try {
      if (data.type === "add") install(pyodide.FS, data.bundle);
      if (data.type !== "call") return;
      current = { token: data.token, checkAt: performance.now() + CHECK_MS, cancelled: false };
      const answered = JSON.parse(answer(data.call));
      post({ type: "answer", answer: answered, heapBytes: pyodide._module.HEAP8.length });
    } catch (error) {
      await onCrash();
      crashed(error);
    }
  };
}

async function start(order: Extract<ToWorker, { type: "start" }>) {
  const { site, build, device, plain, served } = order;
  const reason = unsupported();
  if (reason) return report({ stage: "failed", reason });
  // By these Pyodide knows to avoid wasm-gc, which crashes iPadOS 18.
  for (const [name, value] of Object.entries(device)) {
    Object.defineProperty(navigator, name, { value });
  }
  // The service worker has all the code. If it fails here, a plain start fetches it again.
  const storedCode = served && !plain ? loadCode(site, build) : undefined;
  storedCode?.catch(() => {});
  const wanted = Object.entries(build.engine).filter(([, file]) => !(storedCode && file.plain));
  const snapshot = await openSnapshot(site, build);
  const [files, memory] = await Promise.all([
    downloadEngine(site, { id: build.id, engine: Object.fromEntries(wanted) }, (bytes, total) =>
      report({ stage: "downloading", bytes, total }),
    ).catch(() => undefined),
    plain ? undefined : snapshot.read(),
  ]);
  if (!files) return report({ stage: "failed", reason: NO_DOWNLOAD });
  report({ stage: "starting" });

  try {
    const code = await (storedCode ?? loadCode(site, build, files));
    const pyodide = await startPython(site, code, files, memory);
    if (!memory) pyodide.runPython(WARM_UP);
    const sound = pyodide.runPython<boolean>(
      `start.computes_rightly(${memory ? "briefly=True" : ""})`,
    );
    if (memory && !sound) throw new Error("The snapshot computes wrongly");
    if (!memory && sound) keep(pyodide, snapshot.write);
    serve(pyodide, build.library, sound, snapshot.discard);
    report({ stage: "ready", stoppable: exists(neverRevoked), sound, fromSnapshot: !!memory });
  } catch (error) {
    if (!memory && !storedCode) throw error;
    await snapshot.discard();
    post({ type: "restart" });
  }
}

/** This must come before Python is handed any object of JavaScript's. */
function keep(pyodide: Pyodide, write: (memory: Uint8Array) => void) {
  try {
    write(pyodide.makeMemorySnapshot());
  } catch (error) {
    console.warn("No snapshot was kept", error);
  }
}

function crashed(error: unknown) {
  console.error(error);
  report({ stage: "failed", reason: `It stopped with this error: ${lastLine(error)}` });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") start(data).catch(crashed);
};
