import { patternOf, range, rowsOf } from "../tiles/rows";
import { Tiles } from "../tiles/Tiles";
import { keepFocus } from "../ui/arrows";
import { count } from "../ui/format";
import type { Play } from "./usePlay";

/** With more boards than this, a chip has room for its number alone. */
const DETAILED = 8;

const columnsFor = (boards: number) => (boards > DETAILED ? 11 : Math.min(boards, 4));

export const chipRows = (boards: number) =>
  boards > 1 ? Math.ceil(boards / columnsFor(boards)) : 0;

/** One chip for each board, with its latest colours and the words that it has left. */
export function BoardPicker({ play }: { play: Play }) {
  const { rules, open, advice } = play;
  const detailed = rules.boards <= DETAILED;
  return (
    <fieldset
      aria-label="Boards"
      style={{ gridTemplateColumns: `repeat(${columnsFor(rules.boards)}, minmax(0, 1fr))` }}
      className="grid min-w-0 gap-1 pb-1 text-[min(0.7rem,12px)]/4"
    >
      {range(rules.boards).map((board) => {
        const unsolved = play.unsolved.includes(board);
        const typed = open?.full && open.boards.includes(board);
        const row = typed ? open.row : rowsOf(play.rows, board).at(-1);
        const left = advice.value?.boards?.[board]?.remaining;
        const state = !unsolved ? "solved" : left === undefined ? "" : `${count(left)} left`;
        return (
          <button
            key={board}
            type="button"
            aria-pressed={board === play.board}
            onMouseDown={keepFocus}
            onClick={() => play.setBoard(board)}
            className={`relative grid h-9 place-content-center justify-items-center gap-0.5 overflow-hidden rounded-lg border border-line whitespace-nowrap text-soft aria-pressed:border-ink aria-pressed:shadow-[0_0_0_1px_var(--color-ink)] ${board === advice.faultyBoard ? "bg-alarm-wash" : "bg-card"}`}
          >
            <span>
              <span className="sr-only">Board </span>
              <b
                className={`inline-block min-w-4 rounded-sm px-0.5 ${unsolved ? "bg-ink text-paper" : "bg-correct text-on-correct"}`}
              >
                {board + 1}
              </b>
              <span className="sr-only">, </span>
              <span className={detailed ? "ml-1" : "sr-only"}>{state}</span>
            </span>
            {detailed && (
              <Tiles size="dot" pattern={row ? patternOf(row, board) : "B".repeat(rules.length)} />
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
