import { useEffect } from "react";
import { describeRow, patternOf } from "../tiles/rows";
import { Word } from "../tiles/Word";
import type { Play } from "./usePlay";
import { WordField } from "./WordField";

const LINK = "-my-2 rounded px-1 py-2 font-semibold text-ink underline";

function instruction({ rules, open, board, nextBoard, rows, advice }: Play): string {
  if (!open) return "Tap any tile to change its colour.";
  if (open.editing && !(open.retyped && open.full)) return `Retype row ${open.index + 1}, or`;
  if (!open.boards.includes(board))
    return `Board ${board + 1} is solved. ${open.full ? "Press Enter to go on" : "Type the word you played"}.`;
  if (!open.full)
    return `Type the word you played${rows.length || advice.hinting ? "" : ", or use the best guess"}.`;
  if (rules.boards === 1) return "Tap tiles to match your colours, then press Enter.";
  return `Colour board ${board + 1}, then press Enter${nextBoard === undefined ? "" : " for the next"}.`;
}

/** What to do next, and the open row's text field. */
export function Prompt({ play }: { play: Play }) {
  const { open, field } = play;
  const edited = open?.editing ? open.index : undefined;
  useEffect(() => {
    if (edited !== undefined) field.current?.focus({ preventScroll: true });
  }, [edited, field]);

  const offered = play.dropped !== open?.row.word ? play.dropped : undefined;
  const brief = open?.full ? "Colour this word, or" : "Type the word you played, or";
  return (
    <div className="relative py-1 text-center text-[min(0.8rem,4vw)] text-soft md:py-2 md:text-sm">
      {open && (
        <WordField
          ref={field}
          row={open.index}
          value={open.row.word}
          onSpell={play.spell}
          aria-invalid={play.advice.refused === open.index}
        />
      )}
      <span id="prompt" aria-live="polite">
        {offered ? brief : instruction(play)}
        {open?.full && open.boards.includes(play.board) && (
          <span className="sr-only">
            {" "}
            Number keys change colours.{" "}
            {describeRow(open.row.word, patternOf(open.row, play.board))}
          </span>
        )}
      </span>
      {open?.editing && !(open.retyped && open.full) && (
        <button type="button" onClick={() => play.remove(open.index)} className={LINK}>
          remove row {open.index + 1}
        </button>
      )}
      {offered && (
        <button type="button" onClick={play.bringBackRow} className={LINK}>
          bring back <Word text={offered} />
        </button>
      )}
    </div>
  );
}
