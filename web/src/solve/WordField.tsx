import type { ComponentProps } from "react";
import { WORD_FIELD } from "../ui/Field";

type Props = ComponentProps<"input"> & { row: number; onSpell: (text: string) => void };

/** The unseen text field of the open row, which takes dead keys, pastes and screen readers. */
export function WordField({ row, onSpell, ...rest }: Props) {
  return (
    <input
      {...WORD_FIELD}
      onChange={({ target }) => onSpell(target.value)}
      aria-label={`Word in row ${row + 1}`}
      aria-describedby="prompt"
      inputMode="none"
      className="sr-only text-base"
      {...rest}
    />
  );
}
