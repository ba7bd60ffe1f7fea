/** What a player does to the page in a test, and what they see of it. */

import { fireEvent } from "@testing-library/react";
import { localDay } from "../session/useLocalDay";
import { pause } from "./tabs";

export const all = (selector: string, within: ParentNode = document) => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

export const nameOf = (element: Element) =>
  element.getAttribute("aria-label") ?? element.textContent?.trim() ?? "";

export const control = (name: string | RegExp) =>
  all("button, a, label").find((each) =>
    typeof name === "string" ? nameOf(each) === name : name.test(nameOf(each)),
  );

/** The test's DOM has no layout, so every tap is in the same place. */
export const click = (element?: Element) => element && fireEvent.click(element, { detail: 1 });

export async function tap(name: string | RegExp) {
  if (!click(control(name)) && !control(name)) throw new Error(`nothing is named ${name}`);
  await pause();
}

export const press = (key: string) => fireEvent.keyDown(document.body, { key });

/** Types the keys, of which a digit cycles a tile's colour, and a full stop is Enter. */
export async function type(keys: string) {
  for (const key of keys) press({ ".": "Enter", "<": "Backspace" }[key] ?? key);
  await pause();
}

/** In open Settings, checks a radio button or gives a field its `value`. */
export async function set(label: string, value?: string) {
  const field = (control(label) as HTMLLabelElement).control as HTMLElement;
  if (value === undefined) fireEvent.click(field);
  else fireEvent.change(field, { target: { value } });
  await pause();
}

export async function closeDialog() {
  fireEvent(all("dialog")[0] as HTMLElement, new Event("close"));
  await pause();
}

export async function choose(label: string, value?: string) {
  await tap("Settings");
  await set(label, value);
  await closeDialog();
}

export const textOf = (selector: string) => all(selector)[0]?.textContent ?? "";

/** The board in view, with its day. */
export function board() {
  const lines = all(".board fieldset").map((line) => {
    const tiles = all("button.tile", line);
    return {
      word: tiles.map((tile) => tile.textContent?.charAt(0)).join(""),
      pattern: tiles.map((tile) => tile.dataset.color).join(""),
      entered: all("[aria-label^='Edit row'], [aria-label='Cancel edit']", line).length > 0,
    };
  });
  const chips = all("[aria-label=Boards] button");
  return {
    lines: lines.filter(({ word }) => word),
    index: Math.max(
      0,
      chips.findIndex((chip) => chip.getAttribute("aria-pressed") === "true"),
    ),
    day: all("[aria-label='Your game'] time")[0]?.getAttribute("datetime") ?? localDay(),
  };
}

/** The rows in view, as `salet:BBYYY ti:BB`. */
export const rows = () =>
  board()
    .lines.map(({ word, pattern }) => `${word}:${pattern}`)
    .join(" ");
