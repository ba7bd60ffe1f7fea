// Runs ahead of the page. It watches the page's calls to the solver, over HTTP or to the site's
// worker, and can hold one reply back.
window.solver = {
  /** `{route, request, document}` of each reply that has reached the page. */
  calls: [],
  /** The route whose next reply is held, until `release` is called. */
  toHold: undefined,
  release: undefined,
};

function deliver(call, passOn) {
  const go = () => {
    solver.calls.push(call);
    passOn();
  };
  if (call.route !== solver.toHold) return go();
  solver.toHold = undefined;
  solver.release = () => {
    go();
    // A background task runs once the page has no other left: it has drawn what it would.
    return scheduler.postTask(() => {}, { priority: "background" });
  };
}

const realFetch = fetch;
window.fetch = async (url, init) => {
  const route = /\/api\/v1\/(\w+)/.exec(url)?.[1];
  if (!route) return realFetch(url, init);
  // The browser drops a cancelled request, and its reply could then do no harm.
  const response = await realFetch(url, route === solver.toHold ? { ...init, signal: null } : init);
  const request = init.body ? JSON.parse(init.body) : Object.fromEntries(url.searchParams);
  const document = await response.clone().json().catch(() => null);
  // Reading a body takes a time of its own, which `release` could not wait for.
  if (document) response.json = async () => structuredClone(document);
  await new Promise((passOn) => deliver({ route, request, document }, passOn));
  return response;
};

window.Worker = class extends Worker {
  #call;

  postMessage(message) {
    if (message.call) this.#call = JSON.parse(message.call);
    super.postMessage(message);
  }

  set onmessage(listener) {
    super.onmessage = (event) => {
      const document = event.data.answer?.document;
      if (!document) return listener(event);
      const { route, request } = this.#call;
      deliver({ route, request, document }, () => listener(event));
    };
  }
};
