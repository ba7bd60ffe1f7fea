import { useContext, useRef, useState } from "react";
import { revealOpenRow } from "../solve/inView";
import { AlphabetContext, lettersIn } from "../tiles/alphabet";

export type Typing = ReturnType<typeof useTyping>;

/** A word as it is typed. `onEnter` gets it once it is whole, and says whether it took it. */
export function useTyping(length: number, onEnter: (word: string) => boolean) {
  const alphabet = useContext(AlphabetContext);
  const field = useRef<HTMLInputElement>(null);
  const [letters, setLetters] = useState<string[]>([]);
  const full = letters.length === length;
  return {
    letters,
    full,
    field,
    focus: () => field.current?.focus({ preventScroll: true }),
    spell: (text: string) => setLetters(lettersIn(text, alphabet).slice(0, length)),
    type(text: string) {
      setLetters((old) => [...old, ...lettersIn(text, alphabet)].slice(0, length));
      revealOpenRow();
    },
    erase: () => setLetters((old) => old.slice(0, -1)),
    cancel: () => setLetters([]),
    enter() {
      if (full && onEnter(letters.join(""))) setLetters([]);
    },
  };
}
