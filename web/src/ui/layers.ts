/** What lies open over the page, such as a dialog. Back closes the topmost, and nothing else. */

import { useEffect, useEffectEvent } from "react";

const closers: (() => void)[] = [];
const listeners = new Set<() => void>();

export const layers = {
  count: () => closers.length,
  closeTop: () => closers.pop()?.(),
  /** Tells `listener` whenever one opens. */
  subscribe(listener: () => void, signal: AbortSignal) {
    listeners.add(listener);
    signal.addEventListener("abort", () => listeners.delete(listener));
  },
};

export function useBackCloses(open: boolean, onClose: () => void) {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!open) return;
    const closer = () => close();
    closers.push(closer);
    for (const listener of listeners) listener();
    return () => {
      if (closers.includes(closer)) closers.splice(closers.indexOf(closer), 1);
    };
  }, [open]);
}
