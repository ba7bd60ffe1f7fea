import { type Build, openCache } from "./build";
import { withoutZeros, withZeros } from "./sparse";

const DIGEST = "X-Digest";

async function digestOf(content: BufferSource): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", content)).join();
}

/**
 * The memory of a started engine, kept in its build's cache and so deleted with that. Pyodide lays
 * out its functions by what the browser can do, so a snapshot holds for one browser version only.
 */
export async function openSnapshot(site: string, { id }: Build) {
  const cache = await openCache(site, `build ${id}`);
  const url = new URL("snapshot", site);
  const maker = JSON.stringify([id, navigator.userAgent, navigator.maxTouchPoints]);
  const seal = async (memory: BufferSource) => encodeURI(`${maker} ${await digestOf(memory)}`);

  async function read(): Promise<Uint8Array | undefined> {
    const kept = await cache?.match(url);
    const sparse = await kept?.arrayBuffer();
    if (sparse && kept?.headers.get(DIGEST) === (await seal(sparse))) return withZeros(sparse);
  }

  async function write(memory: Uint8Array) {
    const sparse = withoutZeros(memory);
    await cache?.put(url, new Response(sparse, { headers: { [DIGEST]: await seal(sparse) } }));
  }

  return {
    /** Nothing if there is none, or if it is damaged or outdated. */
    read: () => read().catch(() => undefined),
    /** A full disk is no failure. */
    write: (memory: Uint8Array) => write(memory).catch(() => {}),
    discard: () => cache?.delete(url).catch(() => {}),
  };
}
