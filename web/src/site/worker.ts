/** The worker: Pyodide, with the Python package and its engine. It answers one call at a time. */
import type { Build } from "./build";
import { downloadEngine } from "./download";
import type { EngineState, FromWorker, ToWorker } from "./messages";

/** The part of Pyodide's interface that is used here. */
interface Pyodide {
  runPython<T>(code: string): T;
  unpackArchive(archive: ArrayBuffer, format: "zip", options: { extractDir: string }): void;
  _module: { HEAP8: Int8Array };
}

const CHECK_MS = 60;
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
let current = { token: neverRevoked, checkedAt: 0, cancelled: false };

function cancelled(): boolean {
  if (!current.cancelled && performance.now() - current.checkedAt > CHECK_MS) {
    // In a browser that reads no such URL, a search runs on to its time limit.
    current.cancelled = !exists(current.token) && exists(neverRevoked);
    current.checkedAt = performance.now();
  }
  return current.cancelled;
}

function unsupported(): string | undefined {
  if (typeof WebAssembly === "undefined") return "WebAssembly is switched off in this browser.";
  if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE)) || !("DecompressionStream" in globalThis)) {
    return "This browser is too old: tarse needs WebAssembly SIMD, as in Safari 16.4 or later.";
  }
}

async function startPython(site: string, files: Record<string, ArrayBuffer>): Promise<Pyodide> {
  const script = (name: string) =>
    URL.createObjectURL(new Blob([files[name] ?? ""], { type: "text/javascript" }));
  await import(/* @vite-ignore */ script("pyodide.asm.js"));
  const { loadPyodide } = await import(/* @vite-ignore */ script("pyodide.mjs"));
  // Pyodide fetches its other files by name. They are here already, and it gets nothing else.
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").at(-1) ?? "";
    const headers = { "Content-Type": "application/wasm" };
    return new Response(files[name], { status: name in files ? 200 : 404, headers });
  };
  // Pyodide only logs a failure of this, as for lack of memory, and then waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => {
    const instantiated = instantiateStreaming(...given);
    instantiated.catch(crashed);
    return instantiated;
  };
  const pyodide: Pyodide = await loadPyodide({ indexURL: site, env: { TARSE_OFFLINE: "1" } });
  const extractDir = pyodide.runPython<string>("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(files["tarse.zip"] as ArrayBuffer, "zip", { extractDir });
  for (const name of Object.keys(files)) delete files[name];
  return pyodide;
}

async function start(site: string, build: Build) {
  const reason = unsupported();
  if (reason) return report({ stage: "failed", reason });
  let files: Record<string, ArrayBuffer>;
  try {
    files = await downloadEngine(site, build, (bytes, total) =>
      report({ stage: "downloading", bytes, total }),
    );
  } catch {
    const reason = "It could not be downloaded. Check your connection, then try again.";
    return report({ stage: "failed", reason });
  }
  report({ stage: "starting" });
  const pyodide = await startPython(site, files);
  const answer = pyodide.runPython<(check: () => boolean) => (call: string) => string>(
    "from tarse.site.worker import Worker; lambda cancelled: Worker(cancelled).answer",
  )(cancelled);

  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.type !== "call") return;
    current = { token: data.token, checkedAt: performance.now(), cancelled: false };
    try {
      const answered = JSON.parse(answer(data.call));
      post({ type: "answer", answer: answered, heapBytes: pyodide._module.HEAP8.length });
    } catch (error) {
      crashed(error);
    }
  };
  report({ stage: "ready", stoppable: exists(neverRevoked) });
}

function crashed(error: unknown) {
  console.error(error);
  report({ stage: "failed", reason: `It stopped with this error: ${lastLine(error)}` });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") start(data.site, data.build).catch(crashed);
};
