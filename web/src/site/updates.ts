/** Keeps the site for use offline, and tells when a newer one is ready to take over. */
export function createUpdates(id: string) {
  const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
  const listeners = new Set<() => void>();
  let following = false;
  let waiting: ServiceWorker | undefined;

  // Another build has taken over, and the files of this one are gone. The game is in the address.
  workers?.addEventListener("message", ({ data }) => data.active !== id && location.reload());
  workers?.startMessages();
  const tell = () => {
    for (const listener of listeners) listener();
  };
  workers?.addEventListener("controllerchange", tell);

  async function register() {
    const registration = await workers?.register("sw.js");
    if (!registration || following) return;
    following = true;
    const look = () => {
      waiting = (registration.active && registration.waiting) || undefined;
      tell();
    };
    const follow = () => registration.installing?.addEventListener("statechange", look);
    registration.addEventListener("updatefound", follow);
    follow();
    look();
    // An installed page may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  return {
    /** Without a service worker the site still works, but only online. */
    register: () => register().catch(() => {}),
    /** It takes control only once it has every file. */
    worksOffline: () => Boolean(workers?.controller),
    ready: () => waiting !== undefined,
    apply: () => waiting?.postMessage("take over"),
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export type Updates = ReturnType<typeof createUpdates>;
