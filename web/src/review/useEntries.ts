import { useState } from "react";
import type { Played } from "../address/address";
import { store, stored } from "../session/storage";

/** What is typed in the review's form. `source` says which of the last three gives the answer. */
export type Entries = Record<"guesses" | "source" | "answer" | "share" | "day", string>;

const EMPTY: Entries = { guesses: "", source: "answer", answer: "", share: "", day: "" };

function entriesOf({ guesses, answer = "", share = "", day = "" }: Played): Entries {
  return {
    guesses: guesses.join(" "),
    source: share ? "share" : day && !answer ? "day" : "answer",
    // An answer that is only the last guess must follow that guess when it is mended.
    answer: answer === guesses.at(-1) ? "" : answer,
    share,
    day,
  };
}

const saved = (): Entries => ({
  ...EMPTY,
  ...Object.fromEntries(new URLSearchParams(stored("review", "sessionStorage") ?? "")),
});

/** The form's text. It follows the game under review, and outlasts Back and a reload. */
export function useEntries(played?: Played) {
  const key = JSON.stringify(played);
  const [typed, setTyped] = useState<{ key?: string; entries: Entries }>();
  const fresh = () => (played ? entriesOf(played) : saved());
  const entries = typed && typed.key === key ? typed.entries : fresh();
  const change = (next: Entries) => {
    setTyped({ key, entries: next });
    store("review", new URLSearchParams(next).toString(), "sessionStorage");
  };
  return { entries, change, clear: () => change(EMPTY) };
}
