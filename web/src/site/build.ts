/** A file of the engine, gzipped whatever the host does. */
export interface EngineFile {
  path: string;
  bytes: number;
  /**
   * Pyodide's code is there ungzipped too, and is stored under that path. Chromium keeps what it
   * has compiled only with a response as it came from the host.
   */
  plain?: { path: string; bytes: number; subtype: "javascript" | "wasm" };
}

/** What scripts/build_site.py writes into the page. */
export interface Build {
  id: string;
  /** The digest of the Python library. Prepared replies hold for one library only. */
  library: string;
  /** By the names that Pyodide knows them under. */
  engine: Record<string, EngineFile>;
  /** Fetched on demand, by the name of the module or file that Python then misses. */
  extras: Record<string, EngineFile>;
}

/** Sites under different paths of one host share their storage, so a cache is named by its site. */
export const cacheName = (site: string, name: string) => `tarse ${site} ${name}`;

/** There is none on plain HTTP, or where the player has forbidden storage. */
export async function openCache(site: string, name: string): Promise<Cache | undefined> {
  try {
    return await caches.open(cacheName(site, name));
  } catch {
    return undefined;
  }
}
