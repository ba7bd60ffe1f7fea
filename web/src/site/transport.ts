import type { Transport } from "../api/transport";
import type { Build } from "./build";
import type { Data } from "./data";
import type { Engine } from "./engine";
import { keyOf, preparedReplies } from "./prepared";

/** The page asks again every few seconds while a history is catching up. */
const NOT_YET_KNOWN = { days_behind: 0, catching_up: true, message: null };

/** Answers from the prepared replies where there is one, and else from the engine. */
export function siteTransport(build: Build, data: Data, engine: Engine): Transport {
  const prepared = preparedReplies(data);

  return async ({ path, request, spare }, signal) => {
    const route = path.slice(path.lastIndexOf("/") + 1);
    if (spare) return engine.spareCall(route, request, signal);
    const index = await data.index();
    if (index.library !== build.library) return engine.call(route, request, signal);

    const found = await prepared(index, route, request);
    const usualGame = keyOf(route, { ...request, date: undefined }) === keyOf("game", {});
    const { stage } = engine.state();
    // With this the board takes input, even on a day that the site was not refreshed for.
    const offer = usualGame && stage !== "ready" && index.offer;
    const document = found ?? (offer ? { ...offer, history: NOT_YET_KNOWN } : undefined);
    if (!document) return engine.call(route, request, signal);
    // The engine makes the day's forecast now, and keeps the answers that it needs for going offline.
    if (usualGame && stage !== "failed") engine.call(route, request, signal).catch(() => {});
    return { status: 200, document };
  };
}
