import { type Build, type EngineFile, openCache } from "./build";

/** Over HTTP/1.1 a browser has six connections to a host, and prepared replies need some too. */
const AT_ONCE = 3;

/** The engine's files, unpacked, by name. They go into the cache that the service worker keeps. */
export async function downloadEngine(
  site: string,
  { id, engine }: Pick<Build, "id" | "engine">,
  onProgress: (bytes: number, total: number) => void = () => {},
): Promise<Record<string, ArrayBuffer>> {
  const cache = await openCache(site, `build ${id}`);
  const total = Object.values(engine).reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;

  async function download(url: URL): Promise<Blob> {
    onProgress(Math.min(received, total), total);
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      received += next.value.length;
      onProgress(Math.min(received, total), total);
    }
    return new Blob(chunks);
  }

  async function unpacked({ path }: EngineFile): Promise<ArrayBuffer> {
    const url = new URL(path, site);
    const kept = await cache?.match(url);
    const packed = await (kept?.blob() ?? download(url));
    // Unpacking checks the file, so a damaged one is never kept.
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(stream).arrayBuffer();
    if (!kept) await cache?.put(url, new Response(packed)).catch(() => {});
    return content;
  }

  const waiting = Object.entries(engine);
  const files: Record<string, ArrayBuffer> = {};
  async function takeFiles() {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      files[next[0]] = await unpacked(next[1]);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeFiles));
  return files;
}
