import { COLOR_NAMES, describeRow, lettersOf } from "./rows";
import { Word } from "./Word";

const SIZES = {
  dot: "gap-0.5 text-[0.5rem] *:w-2.5 *:after:hidden",
  small: "gap-0.5 text-[min(0.875rem,18px)] *:w-7",
};

interface Props {
  pattern: string;
  /** Without it, the tiles are blank. */
  word?: string;
  size?: keyof typeof SIZES;
  /** Tiles to point out. */
  marked?: number[];
}

/** A row of tiles to look at. */
export function Tiles({ pattern, word, size = "small", marked = [] }: Props) {
  const colors = [...pattern];
  const letters = lettersOf(word ?? "");
  const label = word
    ? `${word}: ${describeRow(word, pattern)}`
    : colors.map((color) => COLOR_NAMES[color]).join(", ");
  return (
    <span role="img" aria-label={label} className={`inline-flex shrink-0 ${SIZES[size]}`}>
      {colors.map((color, tile) => (
        <span
          key={tile}
          data-color={color}
          className={`tile ${marked.includes(tile) ? "z-1 outline-2 outline-ink" : ""}`}
        >
          <Word text={letters[tile] ?? ""} />
        </span>
      ))}
    </span>
  );
}
