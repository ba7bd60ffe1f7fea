const COUNT = new Intl.NumberFormat("en");

export const count = (value: number) => COUNT.format(Math.round(value));

export const plural = (value: number, one: string, many = `${one}s`) =>
  `${count(value)} ${value === 1 ? one : many}`;

/** Never rounds a chance to certainty or to nothing. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance > 0.99 && chance < 1) return ">99%";
  return `${(chance * 100).toFixed(chance > 0 && chance < 0.0995 ? 1 : 0)}%`;
}

export function signed(value: number): string {
  const size = Math.abs(value).toFixed(2);
  return size === "0.00" ? size : `${value < 0 ? "−" : "+"}${size}`;
}

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text: string) => capitalized(/[.?!]$/.test(text) ? text : `${text}.`);

export const longDay = (day: string) =>
  new Date(day).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" });

/** Without the year, if that is today's. */
export const briefDay = (day: string, today: string) =>
  shortDay(day).replace(` ${today.slice(0, 4)}`, "");

export const shortDay = (day: string) =>
  new Date(day).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
