/** Loads Pyodide's code in the ways that let a browser keep it compiled for the next visit. */
import type { Build } from "./build";

export interface Code {
  loadPyodide(options: object): Promise<unknown>;
  module: WebAssembly.Module;
}

export const WASM = "pyodide.asm.wasm";
const SCRIPTS = ["pyodide.mjs", "pyodide.asm.js"];

/**
 * Chromium keeps compiled WebAssembly with its HTTP cache, and not with a service worker's. No other
 * browser is asked, as WebKit answers this request from the network.
 */
async function fromHttpCache(url: string): Promise<WebAssembly.Module> {
  if (!("userAgentData" in navigator)) throw new Error("This is not Chromium");
  return WebAssembly.compileStreaming(fetch(url, { cache: "only-if-cached", mode: "same-origin" }));
}

/** From `files`, or without them from the service worker. */
export async function loadCode(
  site: string,
  { engine }: Build,
  files?: Record<string, ArrayBuffer>,
): Promise<Code> {
  const urlOf = (name: string) => `${site}${engine[name]?.plain?.path}`;
  const script = (name: string) =>
    files
      ? URL.createObjectURL(new Blob([files[name] ?? ""], { type: "text/javascript" }))
      : urlOf(name);
  const stored = () =>
    files
      ? WebAssembly.compile(files[WASM] as ArrayBuffer)
      : WebAssembly.compileStreaming(fetch(urlOf(WASM)));
  const [module, { loadPyodide }] = await Promise.all([
    fromHttpCache(urlOf(WASM)).catch(stored),
    ...SCRIPTS.map((name) => import(/* @vite-ignore */ script(name))),
  ]);
  return { loadPyodide, module };
}
