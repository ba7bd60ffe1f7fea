import type { SheetRow } from "../api/schema";
import { Tiles } from "../tiles/Tiles";
import { Word } from "../tiles/Word";
import { count, percent } from "../ui/format";

/** A pattern as a word of a dictionary whose alphabet is grey, yellow, green. */
const keyOf = ({ pattern }: SheetRow) =>
  [...pattern].map((color) => "BYG".indexOf(color) + 1).join("");

const ending = ({ pattern }: SheetRow) => (/(^| )G+$/.test(pattern) ? "won" : "–");

export function SheetRows({ rows }: { rows: SheetRow[] }) {
  return (
    <ol className="columns-[18rem] gap-x-8 [print-color-adjust:exact] print:columns-[14rem] print:gap-x-4">
      {rows
        .toSorted((one, other) => keyOf(one).localeCompare(keyOf(other)))
        .map((row) => (
          <li
            key={row.pattern}
            className="flex break-inside-avoid flex-wrap items-center gap-x-3 border-t border-line py-1 print:gap-x-2 print:py-0.5 print:[zoom:0.75]"
          >
            <span className="grid gap-0.5">
              {row.pattern.split(" ").map((colors, index) => (
                <Tiles key={index} word={row.played.split(" ")[index]} pattern={colors} />
              ))}
            </span>{" "}
            <Word text={row.guess ?? ending(row)} className="flex-1 font-bold tracking-wide" />{" "}
            <span className="ml-auto text-right text-xs/tight text-soft tabular-nums">
              <span className="block">{percent(row.probability)}</span> {count(row.remaining)} left
            </span>
          </li>
        ))}
    </ol>
  );
}
