/** Starts Pyodide from stored files. Its snapshots are private API: recheck on an upgrade. */
import { type Code, WASM } from "./code";

interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array, options: { canOwn: true }): void;
}

/** The part of Pyodide's interface that is used here. */
export interface Pyodide {
  FS: FileSystem;
  runPython<T>(code: string): T;
  makeMemorySnapshot(): Uint8Array;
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
  { loadPyodide, module }: Code,
  files: Record<string, ArrayBuffer>,
  snapshot?: Uint8Array,
): Promise<Pyodide> {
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
    const content = name === WASM ? undefined : (files[name] ?? own.get(name));
    return new Response(content, { status: content ? 200 : 404 });
  };
  // It only logs a failure to instantiate, as for lack of memory, and then waits for ever.
  const failure = new Promise<never>((_, fail) => {
    addEventListener("unhandledrejection", ({ reason }) => fail(reason));
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instantiated = WebAssembly.instantiate(module, imports);
      instantiated.catch(fail);
      return { module, instance: await instantiated };
    };
  });
  const loading = loadPyodide({
    indexURL: site,
    env: { TARSE_OFFLINE: "1", PYTHONPATH: PACKAGES },
    fsInit: async (FS: FileSystem) => install(FS, tarse),
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  const pyodide = (await Promise.race([loading, failure])) as Pyodide;
  for (const name of Object.keys(files)) delete files[name];
  return pyodide;
}
