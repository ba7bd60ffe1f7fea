/** `localStorage` lasts on the device, and `sessionStorage` for as long as the tab. */
export type Area = "localStorage" | "sessionStorage";

export const keyOf = (name: string) => `tarse.v1.${name}`;

/** What a blocked or full storage would not take lasts for as long as the page. */
const unsaved = new Map<string, string>();

export function stored(name: string, area: Area = "localStorage"): string | null {
  const text = unsaved.get(`${area} ${name}`);
  if (text !== undefined) return text;
  try {
    return window[area].getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function store(name: string, text: string, area: Area = "localStorage") {
  try {
    window[area].setItem(keyOf(name), text);
    unsaved.delete(`${area} ${name}`);
  } catch {
    unsaved.set(`${area} ${name}`, text);
  }
}

/** Removes an item that others have replaced, unless any of those could not be saved. */
export function retire(name: string, area: Area = "localStorage") {
  if (unsaved.size === 0 && stored(name, area) !== null) window[area].removeItem(keyOf(name));
}
