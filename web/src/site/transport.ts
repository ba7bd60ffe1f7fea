import { announceNewData } from "../api/solverNews";
import type { Reply, Transport } from "../api/transport";
import type { Build } from "./build";
import { type Data, filesFor, informs } from "./data";
import type { Engine } from "./engine";
import { ownOpenerReplies } from "./ownOpener";
import { preparedOffer, preparedReplies } from "./prepared";

/**
 * How long a route waits for data that is not here. Colouring has nothing to say without the day's
 * answer, and a played game would be placed unchecked. Advice never waits.
 */
const PATIENCE_MS: Record<string, number> = {
  color: Infinity,
  daily: 2000,
  hint: 2000,
  journal: 2000,
  league: 2000,
  place: 2000,
  practice: 2000,
  review: 2000,
  score: 2000,
};
/**
 * The least time for advice that has waited for the engine. Its code is then not yet optimised, so
 * the page's first time limit would give a worse word than usual, and the proof would come later.
 */
const COLD_SECONDS = 1;
/** The failures that a newer index may mend. */
const FOR_LACK_OF_DATA = ["not_found", "feed_unavailable"];

const found = (document: unknown): Reply => ({ status: 200, document });
const codeOf = ({ document }: Reply) => (document as { error?: { code: string } }).error?.code;

/** Answers from the prepared replies where there is one, and else from the engine. */
export function siteTransport(build: Build, data: Data, engine: Engine): Transport {
  const prepared = preparedReplies(data, build.library);
  const own = ownOpenerReplies(engine, prepared);
  data.subscribe((name) => {
    if (!informs(name)) return;
    own.redo();
    announceNewData();
  });
  // A prepared offer has no history, which the engine now can tell.
  let { stage } = engine.state();
  engine.subscribe(() => {
    const before = stage;
    stage = engine.state().stage;
    if (stage === "ready" && before !== "ready") announceNewData();
  });

  async function fromEngine(route: string, request: object, signal: AbortSignal) {
    const isAdvice = route === "hint" && !(request as { today?: string }).today;
    const patienceMs = isAdvice ? 0 : (PATIENCE_MS[route] ?? 0);
    const index = await data.index();
    const reply = await engine.call(route, request, signal, patienceMs);
    if (!FOR_LACK_OF_DATA.includes(codeOf(reply) ?? "")) return reply;
    await data.check(patienceMs);
    return index === (await data.index()) ? reply : engine.call(route, request, signal, patienceMs);
  }

  function allowingForStart(request: { time_limit?: number | null }) {
    if (!request.time_limit || engine.state().stage === "ready") return request;
    return { ...request, time_limit: Math.max(request.time_limit, COLD_SECONDS) };
  }

  /** The engine's reply, or a prepared one if that arrives sooner. */
  function sooner(route: string, request: object, signal: AbortSignal): Promise<Reply> {
    const searching = new AbortController();
    signal.throwIfAborted();
    signal.addEventListener("abort", () => searching.abort());
    let unsubscribe = () => {};
    const arrived = new Promise<Reply>((resolve) => {
      const look = () => prepared(route, request).then((it) => it && resolve(found(it)));
      unsubscribe = data.subscribe(look);
      look();
    });
    const searched = fromEngine(route, allowingForStart(request), searching.signal).then(
      async (reply) => {
        const instead = codeOf(reply) === "no_engine" && (await prepared(route, request, Infinity));
        return instead ? found(instead) : reply;
      },
    );
    return Promise.race([arrived, searched]).finally(() => {
      unsubscribe();
      searching.abort();
    });
  }

  async function offer(request: { date?: string }, signal: AbortSignal): Promise<Reply> {
    const index = await data.index();
    for (const name of filesFor(index, request.date)) data.file(name);
    const { stage } = engine.state();
    if (stage === "unwanted") engine.start();
    // With this the board takes input, even on a day that the site was not refreshed for.
    const known = stage !== "ready" && index.library === build.library;
    const document = known && preparedOffer(index, request);
    return document ? found({ ...document, history: null }) : engine.call("game", request, signal);
  }

  async function replyTo(route: string, request: object, signal: AbortSignal): Promise<Reply> {
    const ready = (await prepared(route, request)) ?? (route === "suggest" && own.find(request));
    return ready ? found(ready) : sooner(route, request, signal);
  }

  return async ({ path, request, spare }, signal) => {
    const route = path.slice(path.lastIndexOf("/") + 1);
    if (route === "game") return offer(request, signal);
    if (route === "suggest") own.stop();
    const reply = await (spare ? engine.spareCall : replyTo)(route, request, signal);
    if (route === "suggest" && reply.status === 200 && !signal.aborted) own.advised(request);
    return reply;
  };
}
