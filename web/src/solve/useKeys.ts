import { useContext, useEffectEvent, useLayoutEffect } from "react";
import type { OpenRow } from "../game/game";
import { AlphabetContext, lettersIn } from "../tiles/alphabet";
import type { Play } from "./usePlay";

/** What keys can do to a board. One that colours its own rows has no `recolor`. */
export type Keys = Pick<Play, "field" | "focus" | "type" | "erase" | "enter" | "cancel"> & {
  open?: Partial<OpenRow>;
  recolor?: Play["recolor"];
};

/** Sends keys and pasted text to the open row, unless a dialog or another field has them. */
export function useKeys(play: Keys) {
  const { open } = play;
  const alphabet = useContext(AlphabetContext);
  const taken = (target: Element) =>
    document.querySelector("dialog[open]") ||
    (target.closest("input, textarea, select") && target !== play.field.current);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (!open || shortcut || event.isComposing || taken(target)) return;
    const { key } = event;
    const inField = target === play.field.current;
    const letter = [...key].length === 1 && lettersIn(key, alphabet).length > 0;
    // Where words are made of digits, those spell the row until it is whole.
    const spelling = !open.full || (open.editing && !open.retyped);
    if (/^\d$/.test(key) && !event.altKey && !(letter && spelling)) {
      play.recolor?.(open.index ?? 0, (Number(key) || 10) - 1);
      return event.preventDefault();
    }
    const entering = key === "Enter" && !target.closest("button:not(.tile), a, summary");
    // A key that is held down would pass every board as grey.
    if (entering && event.repeat) return event.preventDefault();
    if (key === "Escape") play.cancel();
    else if (entering) play.enter();
    else if (key === "Backspace" && !inField) play.erase();
    else if (letter && !inField) play.type(key);
    else return;
    event.preventDefault();
    play.focus();
  });
  const onPaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    if (target instanceof Element && (taken(target) || target === play.field.current)) return;
    play.type(clipboardData?.getData("text") ?? "");
  });
  // Before the first paint, or a slow device drops the keys typed just after it.
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", onKey, { signal: listening.signal });
    addEventListener("paste", onPaste, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
