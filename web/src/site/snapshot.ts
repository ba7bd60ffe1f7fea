import { type Build, openCache } from "./build";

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

  async function read(): Promise<ArrayBuffer | undefined> {
    const kept = await cache?.match(url);
    const memory = await kept?.arrayBuffer();
    return memory && kept?.headers.get(DIGEST) === (await seal(memory)) ? memory : undefined;
  }

  async function write(memory: Uint8Array<ArrayBuffer>) {
    await cache?.put(url, new Response(memory, { headers: { [DIGEST]: await seal(memory) } }));
  }

  return {
    /** Nothing if there is none, or if it is damaged or outdated. */
    read: () => read().catch(() => undefined),
    /** A full disk is no failure. */
    write: (memory: Uint8Array<ArrayBuffer>) => write(memory).catch(() => {}),
    discard: () => cache?.delete(url).catch(() => {}),
  };
}
