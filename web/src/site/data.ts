import type { GameReply } from "../api/schema";
import { openCache } from "./build";

const DATA_VERSION = 1;
export const INDEX = "index.json";
const TIMEOUT_MS = 20_000;

/** The part of the index that the page reads itself. src/tarse/site/data.py has the whole. */
export interface Index {
  text: string;
  library: string;
  answers: Record<string, string>;
  replies: Record<string, string[]>;
  offer: GameReply | null;
  weights?: Record<string, string>;
  other_offers?: { request: object; document: GameReply }[];
}

export interface Data {
  /** The stored one. Only a first visit waits for the host, and rejects if that fails. */
  index(): Promise<Index>;
  /** Asks the host for a newer index, and waits for that until `patienceMs` after it was asked. */
  check(patienceMs?: number): Promise<void>;
  /**
   * A file that the index names, or null if it is not here. Then it is fetched, and waited for
   * until `patienceMs` after that began, so that a host that hangs is waited for once.
   */
  file(name: string, patienceMs?: number): Promise<string | null>;
  /** Tells of each file that arrives, and of an index that differs. */
  subscribe(listener: (name: string) => void): () => void;
}

/** The site's `data` folder: what is stored at once, and the rest as it arrives. */
export function openData(site: string): Data {
  const cache = openCache(site, "data");
  const urlOf = (name: string) => new URL(`data/${name}`, site).href;
  const listeners = new Set<(name: string) => void>();
  const texts = new Map<string, string>();
  const cacheReads = new Map<string, Promise<void>>();
  const downloads = new Map<string, { begun: number; done: Promise<void> }>();

  async function readCache(name: string) {
    const text = await (await (await cache)?.match(urlOf(name)))?.text();
    if (text && !texts.has(name) && readable(text)) texts.set(name, text);
  }

  async function stored(name: string): Promise<string | undefined> {
    if (!cacheReads.has(name))
      cacheReads.set(
        name,
        readCache(name).catch(() => {}),
      );
    await cacheReads.get(name);
    return texts.get(name);
  }

  async function download(name: string) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(urlOf(name), { cache: "no-cache", signal });
    const text = await response.text();
    if (!response.ok || !readable(text) || text === (await stored(name))) return;
    texts.set(name, text);
    for (const listener of listeners) listener(name);
    await (await cache)?.put(urlOf(name), new Response(text));
    if (name === INDEX) await forgetOthers(await index());
  }

  async function fetchBehind(name: string, patienceMs: number) {
    const { begun, done } = downloads.get(name) ?? {
      begun: performance.now(),
      done: download(name)
        .catch(() => {})
        .finally(() => downloads.delete(name)),
    };
    downloads.set(name, { begun, done });
    const left = Math.min(patienceMs, TIMEOUT_MS) - (performance.now() - begun);
    if (left > 0) await Promise.race([done, new Promise((late) => setTimeout(late, left))]);
  }

  async function forgetOthers({ answers, weights, replies }: Index) {
    const names = [answers, weights ?? {}, replies].flatMap((files) => Object.values(files).flat());
    const named = [INDEX, ...names].map(urlOf);
    const store = await cache;
    for (const request of (await store?.keys()) ?? []) {
      if (!named.includes(request.url)) await store?.delete(request);
    }
  }

  async function file(name: string, patienceMs = 0): Promise<string | null> {
    if (!(await stored(name))) await fetchBehind(name, patienceMs);
    return texts.get(name) ?? null;
  }

  let parsed: Index | undefined;
  async function index(): Promise<Index> {
    const text = await file(INDEX, Infinity);
    if (!text) throw new Error(`data/${INDEX} could not be fetched`);
    if (parsed?.text !== text) parsed = { ...JSON.parse(text), text };
    return parsed as Index;
  }

  return {
    index,
    file,
    check: (patienceMs = 0) => fetchBehind(INDEX, patienceMs),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A host may answer with a page of its own, and a newer site with a format of its own. */
function readable(text: string): boolean {
  try {
    return JSON.parse(text).version === DATA_VERSION;
  } catch {
    return false;
  }
}

/** Whether a file of this name can change what the engine says, and not just how soon. */
export const informs = (name: string) => name === INDEX || name.startsWith("answers/");

/** What the engine reads for a game on `date`. That day's own answer is not among it. */
export function filesFor({ answers, weights }: Index, date = ""): string[] {
  const earlier = Object.entries(answers).flatMap(([day, name]) => (day < date ? name : []));
  return [...earlier, weights?.[date] ?? []].flat();
}
