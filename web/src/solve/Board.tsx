import { type ComponentProps, useEffect, useRef } from "react";
import { type Row, range, rowsOf } from "../tiles/rows";
import { moveByArrows } from "../ui/arrows";
import { BoardRow } from "./BoardRow";
import type { Play } from "./usePlay";

/** Empty rows fill a desktop's board up to this many; a phone has no room for them. */
const USUAL_ROWS = 6;

/** A row that is being tapped moves as little as it can. Otherwise the open row is in the middle. */
function topFor(box: HTMLElement, touched: HTMLElement | null): number {
  const row = touched ?? box.querySelector<HTMLElement>("[data-active]");
  if (!row) return box.scrollHeight;
  const room = box.clientHeight - row.offsetHeight;
  if (!touched) return row.offsetTop - room / 2;
  return Math.min(Math.max(box.scrollTop, row.offsetTop - room), row.offsetTop);
}

type FrameProps = ComponentProps<"div"> & {
  length: number;
  /** It differs whenever the open row may have moved. */
  changes: string;
};

/** Holds a board's rows. A long game scrolls, so that the advice stays in sight. */
export function BoardFrame({ length, changes, ...rest }: FrameProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const touched = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it moves the open row
  useEffect(() => {
    const box = scroller.current;
    if (!box) return;
    touched.current = null;
    // It also fires at once, and again when the phone is turned or an alert takes room.
    const observer = new ResizeObserver(() => box.scrollTo({ top: topFor(box, touched.current) }));
    observer.observe(box);
    return () => observer.disconnect();
  }, [changes]);

  return (
    <div
      ref={scroller}
      onPointerDown={({ target }) => {
        touched.current = (target as Element).closest("[data-line]");
      }}
      className={`board relative overflow-y-auto py-0.5 ${length > 6 ? "[--gap:2px] [--gutter:32px]" : "[--gap:4px] [--gutter:40px] md:[--gap:6px]"}`}
      {...rest}
    />
  );
}

/** The rows of the board in view. */
export function Board({ play }: { play: Play }) {
  const { rules, open, draft, board } = play;
  const rows: Row[] = [...rowsOf(play.rows, board)];
  if (draft.word && !play.over && play.unsolved.includes(board)) rows.push(draft);
  if (open?.boards.includes(board)) rows[open.index] = open.row;
  const changes = `${open?.index} ${open?.row.word} ${board} ${rows.length}`;
  return (
    <BoardFrame length={rules.length} changes={changes} onKeyDown={moveByArrows}>
      {range(Math.max(rows.length, Math.min(rules.max_guesses, USUAL_ROWS))).map((index) => (
        <BoardRow key={index} play={play} index={index} row={rows[index]} />
      ))}
    </BoardFrame>
  );
}
