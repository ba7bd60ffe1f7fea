/** Whether the player is looking at the page, and whether they are touching it. */

import { useEffect, useState, useSyncExternalStore } from "react";

/** A tap's click comes a little after the finger has lifted, and a second tap may follow. */
const LINGER_MS = 400;

function watchVisibility(notify: () => void) {
  document.addEventListener("visibilitychange", notify);
  return () => document.removeEventListener("visibilitychange", notify);
}

export const useVisible = () =>
  useSyncExternalStore(watchVisibility, () => document.visibilityState !== "hidden");

/** A finger or a mouse button is down anywhere, or was a moment ago. */
export function usePressed(): boolean {
  const [pressed, setPressed] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = ({ type }: Event) => {
      clearTimeout(timer);
      if (type === "pointerdown") setPressed(true);
      else timer = setTimeout(setPressed, LINGER_MS, false);
    };
    // A menu or another window can take the release for itself.
    const events = ["pointerdown", "pointerup", "pointercancel", "contextmenu", "blur"];
    for (const name of events) window.addEventListener(name, follow);
    return () => {
      clearTimeout(timer);
      for (const name of events) window.removeEventListener(name, follow);
    };
  }, []);
  return pressed;
}
