/** Loads Pyodide's code in the ways that let a browser keep it compiled for the next visit. */
import type { Build } from "./build";

export interface Code {
  loadPyodide(options: object): Promise<unknown>;
  module: WebAssembly.Module;
}

export const WASM = "pyodide.asm.wasm";
const SCRIPTS = ["pyodide.mjs", "pyodide.asm.js"];
/** This asks no host. Chromium keeps no compiled WebAssembly that came from a service worker. */
const HTTP_CACHE: RequestInit = { cache: "only-if-cached", mode: "same-origin" };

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
    WebAssembly.compileStreaming(fetch(urlOf(WASM), HTTP_CACHE)).catch(stored),
    ...SCRIPTS.map((name) => import(/* @vite-ignore */ script(name))),
  ]);
  return { loadPyodide, module };
}
