/** One call of the API. `request` is the query of a GET, or the body of a POST. */
export interface Call {
  method: "GET" | "POST";
  path: string;
  request: object;
  /** Nobody is waiting for the reply, so other calls go first. */
  spare?: boolean;
}

/** What came back: a result or an error document, with its HTTP status. */
export interface Reply {
  status: number;
  document: unknown;
  /** Seconds after which a busy solver may be asked again. */
  retryAfter?: number;
}

/** Carries a call to the solver. It rejects if the solver cannot be reached. */
export type Transport = (call: Call, signal: AbortSignal) => Promise<Reply>;

export const http: Transport = async ({ method, path, request }, signal) => {
  // Relative, so that the page also works under a sub-path behind a proxy.
  const url = new URL(`.${path}`, location.href);
  const init: RequestInit = { method, signal };
  if (method === "POST") {
    init.headers = { "Content-Type": "application/json" };
    init.body = JSON.stringify(request);
  } else {
    for (const [name, value] of Object.entries(request)) {
      if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
    }
  }
  const response = await fetch(url, init);
  return {
    status: response.status,
    document: await response.json(),
    retryAfter: Number(response.headers.get("Retry-After")) || undefined,
  };
};
