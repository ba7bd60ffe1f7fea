/** Starts Pyodide from files in memory. Its snapshots are private API: recheck on an upgrade. */

interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array, options: { canOwn: true }): void;
}

/** The part of Pyodide's interface that is used here. */
export interface Pyodide {
  FS: FileSystem;
  runPython<T>(code: string): T;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  _module: { HEAP8: Int8Array };
}

type CreateModule = (settings: object) => Promise<unknown>;
declare global {
  var _createPyodideModule: CreateModule;
}

const PACKAGES = "/packages";
const NEWLINE = 10;

/** The files of a bundle of scripts/build_site.py, by the paths that they are to have. */
function filesIn(bundle: ArrayBuffer): Map<string, Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(bundle);
  let end = bytes.indexOf(NEWLINE) + 1;
  const sizes: Record<string, number> = JSON.parse(new TextDecoder().decode(bytes.slice(0, end)));
  return new Map(
    Object.entries(sizes).map(([path, size]) => {
      end += size;
      return [`${PACKAGES}/${path}`, bytes.subarray(end - size, end)];
    }),
  );
}

export function install(FS: FileSystem, bundle: ArrayBuffer) {
  for (const [path, content] of filesIn(bundle)) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, { canOwn: true });
  }
}

/** Python with tarse on its path: as `snapshot` has it, or else ready to make one. */
export async function startPython(
  site: string,
  files: Record<string, ArrayBuffer>,
  snapshot?: ArrayBuffer,
): Promise<Pyodide> {
  const script = (name: string) =>
    URL.createObjectURL(new Blob([files[name] ?? ""], { type: "text/javascript" }));
  const [{ loadPyodide }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.js"].map((name) => import(/* @vite-ignore */ script(name))),
  );
  const tarse = files.tarse as ArrayBuffer;
  const own = filesIn(tarse);

  // A snapshot holds memory, but not the code of compiled modules. Linked before Python starts,
  // they have the same addresses on every start, and Python's import finds them loaded.
  const dynamicLibraries = [...own.keys()].filter((path) => path.endsWith(".so"));
  const createModule = globalThis._createPyodideModule;
  globalThis._createPyodideModule = (settings) =>
    createModule(Object.assign(settings, { dynamicLibraries }));

  // Pyodide fetches its other files by name. They are here already, and it gets nothing else.
  globalThis.fetch = async (url) => {
    const name = String(url).replace(site, "");
    const content = files[name] ?? own.get(name);
    const headers = { "Content-Type": "application/wasm" };
    return new Response(content, { status: content ? 200 : 404, headers });
  };
  // It only logs a failure to instantiate, as for lack of memory, and then waits for ever.
  const failure = new Promise<never>((_, fail) => {
    addEventListener("unhandledrejection", ({ reason }) => fail(reason));
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => {
      const instantiated = instantiateStreaming(...given);
      instantiated.catch(fail);
      return instantiated;
    };
  });
  const loading = loadPyodide({
    indexURL: site,
    env: { TARSE_OFFLINE: "1", PYTHONPATH: PACKAGES },
    fsInit: async (FS: FileSystem) => install(FS, tarse),
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  const pyodide: Pyodide = await Promise.race([loading, failure]);
  for (const name of Object.keys(files)) delete files[name];
  return pyodide;
}
