/**
 * The browser's history, as a list of steps. While a layer is open, its step has a second entry,
 * which Back leaves to close it. That entry cannot be removed when the layer is closed in another
 * way, so Back and Forward pass over it.
 */

import { layers } from "../ui/layers";
import type { Json } from "./gameRecord";

const RETRY_MS = 1000;

interface Position {
  step: number;
  /** The second entry of its step. */
  spare: boolean;
}

const positionIn = (state: Json): Position => ({
  step: Number(state?.step) || 0,
  spare: state?.spare === true,
});

/** What the page left in the entry that it is at. A link from outside has nothing. */
export const currentEntry = (): Json => history.state?.entry;

export function openHistory() {
  let position = positionIn(history.state);
  let shown: { url: string; entry: object } = { url: location.href, entry: currentEntry() };
  let retry: ReturnType<typeof setTimeout> | undefined;

  function write(next?: Position) {
    clearTimeout(retry);
    try {
      const state = { ...(next ?? position), entry: shown.entry };
      history[next ? "pushState" : "replaceState"](state, "", shown.url);
      position = next ?? position;
    } catch {
      // Safari refuses more than a hundred changes in quick succession.
      retry = setTimeout(write, RETRY_MS, next);
    }
  }
  function coverLayers() {
    if (layers.count() > 0 && !position.spare) write({ ...position, spare: true });
  }

  return {
    /** Puts the page's state in the current entry, or in a new step. */
    show(url: string, entry: object, step: boolean) {
      shown = { url, entry };
      write(step ? { step: position.step + 1, spare: false } : undefined);
      if (step) coverLayers();
    },
    /** Calls `onStep` when Back or Forward has reached another step. */
    listen(onStep: () => void, signal: AbortSignal) {
      const onMove = () => {
        const from = position;
        position = positionIn(history.state);
        if (position.step !== from.step) {
          onStep();
          while (layers.count() > 0) layers.closeTop();
          return;
        }
        write();
        if (position.spare === from.spare) return;
        if (layers.count() === 0) return history.go(position.spare ? 1 : -1);
        layers.closeTop();
        coverLayers();
      };
      addEventListener("popstate", onMove, { signal });
      layers.subscribe(coverLayers, signal);
    },
  };
}
