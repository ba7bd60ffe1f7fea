/// <reference lib="webworker" />
/**
 * The service worker. It serves the files of one build from one cache, which it fills before it
 * takes over. It imports nothing, as not every browser runs a service worker that is a module.
 */
export type {};

declare const self: ServiceWorkerGlobalScope;
/** scripts/build_site.py defines this. `files` has the digest of each file, by its path. */
declare const BUILD: { id: string; files: Record<string, string>; extras: string[] };

const PAGE = "index.html";
const site = self.registration.scope;
const prefix = `tarse ${site} build `; // as `cacheName` has it
const cacheName = prefix + BUILD.id;
const namedByContent = (path: string) => /^(assets|engine)\//.test(path);

/** It fails on a file of any other build, as from a host that is in the middle of an update. */
async function download(path: string, integrity: string): Promise<Response> {
  const cache = namedByContent(path) ? "default" : "no-cache";
  // Some hosts add to a page, so that is known by the build that it names.
  const url = new URL(path === PAGE ? "." : path, site);
  const response = await fetch(url, { cache, ...(path !== PAGE && { integrity }) });
  if (!response.ok || (path === PAGE && !(await response.clone().text()).includes(BUILD.id))) {
    throw new Error(`${path} is not of this build`);
  }
  // A browser refuses a page that came by a redirect, but keeps no compiled code with a copy.
  if (!response.redirected) return response;
  return new Response(await response.blob(), { headers: response.headers });
}

async function install() {
  const cache = await caches.open(cacheName);
  const add = async ([path, integrity]: [string, string]) => {
    const url = new URL(path, site);
    if (await cache.match(url)) return;
    const kept = namedByContent(path) ? await caches.match(url) : undefined;
    await cache.put(url, kept ?? (await download(path, integrity)));
  };
  // What the player has used goes on working offline, if it is the same in this build.
  const carryOver = async (path: string) => {
    const kept = await caches.match(new URL(path, site));
    if (kept) await cache.put(new URL(path, site), kept);
  };
  await Promise.all([...Object.entries(BUILD.files).map(add), ...BUILD.extras.map(carryOver)]);
}

async function activate() {
  const { installing, waiting } = self.registration;
  for (const name of installing || waiting ? [] : await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
  for (const page of await self.clients.matchAll()) page.postMessage({ active: BUILD.id });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", ({ data }) => data === "take over" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = `${origin}${pathname}`.replace(site, "") || PAGE;
  if (event.request.method !== "GET" || !Object.hasOwn(BUILD.files, path)) return;
  if (event.request.cache === "only-if-cached") return; // meant for the browser's own cache
  const kept = caches.match(new URL(path, site), { cacheName, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
