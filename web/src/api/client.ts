import { lenient } from "./lenient";
import type { ErrorReply, GridReview, Problem, paths, ReviewReply, ReviewRequest } from "./schema";
import { type Call, http, type Transport } from "./transport";

/** Why a request gave nothing. `status` is 0 if the solver was not reached. */
export interface Failure extends Problem {
  status: number;
  retryAfter?: number;
}

export type Outcome<T> = { value: T; failure?: never } | { value?: never; failure: Failure };
export type Send<Q, T> = (question: Q, signal: AbortSignal) => Promise<Outcome<T>>;

type Json<T> = { content: { "application/json": T } };
type ResultOf<Operation> = Operation extends { responses: { 200: Json<infer T> } } ? T : never;
type BodyOf<Operation> = Operation extends { requestBody: Json<infer T> } ? T : never;
type QueryOf<Operation> = Operation extends { parameters: { query?: infer T } } ? T : never;
type Get<Operation> = Send<QueryOf<Operation>, ResultOf<Operation>>;
type Post<Operation> = Send<BodyOf<Operation>, ResultOf<Operation>>;

const UNREACHABLE: Failure = {
  code: "unreachable",
  message: "Check your connection, then try again.",
  status: 0,
};

let transport = http;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Whether calls stay on this device: the solver runs in the page, or on a server on loopback. */
export const solverIsLocal = () => transport !== http || LOOPBACK.test(location.hostname);

/** Sends all later calls another way than over HTTP. */
export function setTransport(chosen: Transport) {
  transport = chosen;
}

async function send<T>(call: Call, signal: AbortSignal): Promise<Outcome<T>> {
  try {
    const { status, document, retryAfter } = await transport(call, signal);
    if (status === 200) return { value: document as T };
    // A proxy in front of the server answers with its own document, which holds no problem.
    const { error } = document as Partial<ErrorReply>;
    return { failure: { ...(error?.code ? error : UNREACHABLE), status, retryAfter } };
  } catch {
    return { failure: UNREACHABLE };
  }
}

const get =
  <Path extends keyof paths>(path: Path): Get<paths[Path]["get"]> =>
  (request, signal) =>
    send({ method: "GET", path, request: request ?? {} }, signal);

const post = <Path extends keyof paths>(path: Path, spare = false): Post<paths[Path]["post"]> =>
  lenient(
    (request, signal) => send({ method: "POST", path, request: request ?? {}, spare }, signal),
    // Advice can do without an opener, as a sheet cannot.
    path === "/api/v1/suggest" ? ["opener", "ban", "allow"] : ["ban", "allow"],
  );

/** Every call that the page makes, typed by the server's schema. */
export const api = {
  game: get("/api/v1/game"),
  words: get("/api/v1/words"),
  daily: get("/api/v1/daily"),
  suggest: post("/api/v1/suggest"),
  thinkOn: post("/api/v1/suggest", true),
  hint: post("/api/v1/hint"),
  practice: post("/api/v1/practice"),
  rate: post("/api/v1/rate"),
  find: post("/api/v1/find"),
  sheet: post("/api/v1/sheet"),
  partner: post("/api/v1/partner"),
  split: post("/api/v1/split"),
  place: post("/api/v1/place"),
  journal: post("/api/v1/journal"),
  score: post("/api/v1/score"),
  // The reply is of a grid just where `place` finds that the share text came with no words.
  review: post("/api/v1/review") as Send<ReviewRequest, ReviewReply>,
  grid: post("/api/v1/review") as Send<ReviewRequest, GridReview>,
  league: post("/api/v1/league"),
  color: post("/api/v1/color"),
};
