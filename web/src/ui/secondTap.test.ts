import { fireEvent } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { inFreshBrowser } from "../testing/tabs";

inFreshBrowser();

/** A button 40 pixels square at `left`, which counts its clicks. */
function button(taps?: string, left = 0) {
  const element = document.body.appendChild(document.createElement("button"));
  const onclick = vi.fn();
  Object.assign(element, { onclick, getBoundingClientRect: () => new DOMRect(left, 0, 40, 40) });
  if (taps) element.dataset.taps = taps;
  function tap(wait: number, detail = 1) {
    fireEvent.click(element, { detail, clientX: left + 20, clientY: 20 });
    vi.advanceTimersByTime(wait);
  }
  return { tap, clicks: () => onclick.mock.calls.length };
}

test.each([
  [undefined, 2, 100, 1],
  [undefined, 2, 400, 2],
  ["each", 3, 50, 3],
  ["runs", 2, 100, 1],
  ["runs", 2, 300, 1],
  ["runs", 4, 100, 4],
  ["runs", 4, 250, 4],
  ["runs", 4, 400, 4],
])("taps=%s: %i taps %i ms apart count as %i", (taps, count, apart, expected) => {
  const { tap, clicks } = button(taps);
  for (let each = 0; each < count; each++) tap(apart);
  expect(clicks()).toBe(expected);
});

test.each([undefined, "each"])("what takes the place of taps=%s waits a moment", (taps) => {
  const [first, successor, neighbour] = [button(taps), button("each"), button(undefined, 44)];
  first.tap(100);
  successor.tap(300);
  expect(successor.clicks()).toBe(0);
  successor.tap(10);
  neighbour.tap(10);
  expect([first.clicks(), successor.clicks(), neighbour.clicks()]).toEqual([1, 1, 1]);
});

test("a key acts at once on another button, but not twice on the same", () => {
  const [first, second] = [button(), button()];
  for (const { tap } of [first, first, second]) tap(50, 0);
  expect([first.clicks(), second.clicks()]).toEqual([1, 1]);
});
