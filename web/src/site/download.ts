import { type Build, type EngineFile, openCache } from "./build";

/** Over HTTP/1.1 a browser has six connections to a host, and prepared replies need some too. */
const AT_ONCE = 3;

/** This checks the file too, so a damaged one is never kept. */
function gunzipped(packed: Blob): Promise<ArrayBuffer> {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Rejects what has not the size that the build gave it. */
async function whole(content: Blob, bytes: number): Promise<ArrayBuffer> {
  if (content.size !== bytes) throw new Error(`${content.size} bytes of ${bytes}`);
  return content.arrayBuffer();
}

/** The engine's files, unpacked, by name. They go into the cache that the service worker keeps. */
export async function downloadEngine(
  site: string,
  { id, engine }: Pick<Build, "id" | "engine">,
  onProgress: (bytes: number, total: number) => void = () => {},
): Promise<Record<string, ArrayBuffer>> {
  const cache = await openCache(site, `build ${id}`);
  const total = Object.values(engine).reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;

  const keep = (path: string, response: Response) =>
    cache?.put(new URL(path, site), response).catch(() => {});

  function request(path: string): Promise<Response> {
    onProgress(Math.min(received, total), total);
    return fetch(new URL(path, site));
  }

  /** `share` is how much of each byte has come over the network. */
  async function bodyOf(response: Response, share = 1): Promise<Blob> {
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      received += share * next.value.length;
      onProgress(Math.min(received, total), total);
    }
    return new Blob(chunks);
  }

  /** The plain file, unless this host would send it uncompressed or as another type. */
  async function downloadPlain({ bytes, plain }: EngineFile) {
    if (!plain) return;
    const response = await request(plain.path);
    const header = (name: string) => response.headers.get(name) ?? "";
    if (!header("Content-Encoding") || !header("Content-Type").includes(plain.subtype)) {
      return void response.body?.cancel();
    }
    const content = await whole(await bodyOf(response.clone(), bytes / plain.bytes), plain.bytes);
    await keep(plain.path, response);
    return content;
  }

  async function downloadPacked({ path, plain }: EngineFile) {
    const packed = await bodyOf(await request(path));
    const content = await gunzipped(packed);
    const headers = { "Content-Type": `application/${plain?.subtype}` };
    if (plain) await keep(plain.path, new Response(content, { headers }));
    else await keep(path, new Response(packed));
    return content;
  }

  async function fromCache({ path, plain }: EngineFile) {
    const url = new URL(plain?.path ?? path, site);
    try {
      const kept = await (await cache?.match(url))?.blob();
      return kept && (await (plain ? whole(kept, plain.bytes) : gunzipped(kept)));
    } catch {
      await cache?.delete(url); // or the service worker would answer the download with it
    }
  }

  const unpacked = async (file: EngineFile) =>
    (await fromCache(file)) ?? (await downloadPlain(file)) ?? downloadPacked(file);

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
