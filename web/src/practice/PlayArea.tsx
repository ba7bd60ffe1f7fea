import { type CSSProperties, type ReactNode, useContext } from "react";
import type { Move } from "../api/schema";
import { BoardFrame } from "../solve/Board";
import { useLeadInView } from "../solve/inView";
import { Keyboard } from "../solve/Keyboard";
import { useKeys } from "../solve/useKeys";
import { WordField } from "../solve/WordField";
import { AlphabetContext, keyboardRows } from "../tiles/alphabet";
import { describeRow, lettersOf, range } from "../tiles/rows";
import { Word } from "../tiles/Word";
import type { Typing } from "./useTyping";

interface RowProps {
  index: number;
  length: number;
  /** Without it, the row is still to come. */
  word?: string;
  pattern?: string;
  active: boolean;
}

function BoardLine({ index, length, word, pattern, active }: RowProps) {
  const letters = lettersOf(word ?? "");
  const colors = word && pattern ? `: ${describeRow(word, pattern)}` : "";
  const plain = (tile: number) =>
    active && tile === letters.length
      ? "border-2 border-accent bg-card"
      : `border ${word === undefined ? "border-line" : "border-edge bg-card"}`;
  return (
    <div
      role="img"
      aria-label={`Row ${index + 1}${word ? `, ${word}` : ""}${colors}`}
      aria-hidden={word === undefined}
      data-active={active || undefined}
      className="grid auto-cols-(--tile) grid-flow-col justify-center gap-(--gap) py-0.5 text-[calc(var(--tile)*0.52)] md:py-1"
    >
      {range(length).map((tile) => (
        <span
          key={tile}
          data-color={pattern?.[tile]}
          className={`tile ${pattern ? "" : plain(tile)}`}
        >
          <Word text={letters[tile] ?? ""} />
        </span>
      ))}
    </div>
  );
}

interface Props {
  title: string;
  about: string;
  tools: ReactNode;
  length: number;
  /** How many rows to draw at least. */
  height: number;
  /** One with an empty pattern waits for its colours. */
  moves: Move[];
  /** Without it, the game is over. */
  open: boolean;
  typing: Typing;
  prompt: ReactNode;
  /** The card that stays in view above the keyboard. */
  children: ReactNode;
}

/** A board that colours its own rows, laid out as Solve's is. */
export function PlayArea(props: Props) {
  const { title, about, tools, length, height, moves, open, typing, prompt, children } = props;
  const keys = { ...typing, open: open ? { full: typing.full } : undefined };
  useKeys(keys);
  const lead = useLeadInView({ rows: moves.length, waiting: false });
  const keyRows = keyboardRows(useContext(AlphabetContext)).length;
  const layout = { "--letters": length, "--key-rows": open ? keyRows : 0, "--chip-rows": 0 };
  const typed = typing.letters.join("");
  const lines: Partial<Move>[] = open ? [...moves, { word: typed }] : moves;
  const rows = moves.flatMap(({ word, pattern }) => (pattern ? { word, patterns: [pattern] } : []));
  const last = moves.findLast(({ pattern }) => pattern);
  return (
    <div style={layout as CSSProperties} className="solve">
      <section aria-label="Your game" className="top-4 tall:sticky short:sticky short:top-0">
        <div className="-mr-1.5 flex h-12 items-center">
          <div className="mr-auto min-w-0 px-1">
            <h1 className="truncate text-[min(0.875rem,18px)]/tight font-bold">{title}</h1>
            <p className="truncate text-[min(0.75rem,16px)]/snug text-soft">{about}</p>
          </div>
          {tools}
        </div>
        <div className="@container">
          <BoardFrame length={length} changes={`${lines.length} ${typed}`} tabIndex={0}>
            {range(Math.max(lines.length, open ? height : 0)).map((index) => (
              <BoardLine
                key={index}
                {...{ index, length, ...lines[index] }}
                active={open && index === moves.length}
              />
            ))}
          </BoardFrame>
        </div>
        <div className="relative py-1 text-center text-[min(0.8rem,4vw)] text-soft md:py-2 md:text-sm">
          {open && (
            <WordField ref={typing.field} row={moves.length} value={typed} onSpell={typing.spell} />
          )}
          <span id="prompt" aria-live="polite">
            <span className="sr-only">{last && `${describeRow(last.word, last.pattern)}. `}</span>
            {prompt}
          </span>
        </div>
        {open && <Keyboard play={{ ...keys, rows, board: 0 }} />}
      </section>
      <div ref={lead} className="advice grid grid-cols-1 gap-2 max-md:mt-1 md:gap-4 short:mt-2">
        {children}
      </div>
    </div>
  );
}
