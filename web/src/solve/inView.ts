/** Keeps the open row, the advice and the way past any alert on the screen, above the keyboard. */

import { useLayoutEffect, useRef } from "react";

const MARGIN = 4;
/** The board makes room for these. Further small print can be scrolled to. */
const ESSENTIALS = "[role=alert], button, [role=status] > :first-child";

const boxOf = (selector: string) => document.querySelector(selector)?.getBoundingClientRect();

/** Goes back to the top, where all of them are, if the open row has been scrolled away. */
export function revealOpenRow() {
  if ((boxOf("[data-active]")?.top ?? 0) < 0) scrollTo(0, 0);
}

/** The last resort, where even the smallest board leaves an alert's buttons under the keyboard. */
function revealAlert(lead: HTMLElement) {
  const alert = lead.querySelector("[role=alert]")?.getBoundingClientRect();
  const keyboard = boxOf(".keyboard");
  if (!alert || !keyboard || keyboard.right < alert.left) return;
  const hidden = alert.bottom + MARGIN - keyboard.top;
  if (hidden > 0) scrollBy(0, Math.min(hidden, alert.top));
}

interface Shown {
  rows: number;
  /** While advice is awaited the board does not grow, or a tile would move under the finger. */
  waiting: boolean;
}

/**
 * A ref for the lead: the alerts and the card of advice. It tells the styles, in `--taken`, how much
 * of the first screen is not the board's to have.
 */
export function useLeadInView({ rows, waiting }: Shown) {
  const lead = useRef<HTMLDivElement>(null);
  const seen = useRef({ taken: 0, alert: "" });

  // biome-ignore lint/correctness/useExhaustiveDependencies: another row brings other advice
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [rows]);

  useLayoutEffect(() => {
    const element = lead.current;
    if (!element) return;
    const fit = () => {
      const ends = [...element.querySelectorAll(ESSENTIALS)].map(
        (each) => each.getBoundingClientRect().bottom,
      );
      const bottom = Math.max(0, ...ends) + scrollY + MARGIN;
      const needed = Math.ceil(bottom - (boxOf(".board")?.height ?? 0));
      const taken = waiting ? Math.max(needed, seen.current.taken) : needed;
      element.closest<HTMLElement>(".solve")?.style.setProperty("--taken", `${taken}px`);
      const shown = element.querySelector("[role=alert]");
      const alert = `${shown?.textContent} ${shown?.clientHeight} ${innerWidth}`;
      if (alert !== seen.current.alert) revealAlert(element);
      seen.current = { taken, alert };
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  });
  return lead;
}
