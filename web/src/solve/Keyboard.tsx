import { useContext } from "react";
import { AlphabetContext, keyboardRows } from "../tiles/alphabet";
import { COLOR_NAMES, letterColors, rowsOf } from "../tiles/rows";
import { Word } from "../tiles/Word";
import { keepFocus, moveByArrows } from "../ui/arrows";
import { Icon } from "../ui/Icon";
import type { Keys } from "./useKeys";
import type { Play } from "./usePlay";

const KEY = {
  type: "button",
  "data-cell": true,
  "data-taps": "each",
  tabIndex: -1,
  onMouseDown: keepFocus,
} as const;

/** Docked at the foot of a phone's screen. It is one tab stop, with arrows inside. */
export function Keyboard({ play }: { play: Keys & Pick<Play, "rows" | "board"> }) {
  const lines = keyboardRows(useContext(AlphabetContext));
  const colors = letterColors(rowsOf(play.rows, play.board), play.board);
  const widest = Math.max(...lines.map((line) => line.length));
  return (
    <fieldset aria-label="Keyboard" onKeyDown={moveByArrows} className="keyboard">
      {lines.map((line, index) => {
        const last = index === lines.length - 1;
        return (
          <div
            key={index}
            data-line
            className="mx-auto flex max-w-lg gap-1"
            style={{ width: last ? "100%" : `${(100 * line.length) / widest}%` }}
          >
            {last && (
              <button
                {...KEY}
                data-taps="runs"
                aria-disabled={!play.open?.full}
                onClick={play.enter}
                className={`key grow-[1.6] text-[min(0.8rem,4vw)] ${play.open?.full ? "bg-ink text-paper" : "text-soft"}`}
              >
                Enter
              </button>
            )}
            {line.map((letter, place) => {
              const color = colors.get(letter);
              return (
                <button
                  {...KEY}
                  key={letter}
                  tabIndex={index + place === 0 ? 0 : -1}
                  data-color={color}
                  aria-label={color && `${letter}, ${COLOR_NAMES[color]}`}
                  onClick={() => play.type(letter)}
                  className="key text-[min(1.125rem,6vw)]"
                >
                  <Word text={letter} />
                </button>
              );
            })}
            {last && (
              <button
                {...KEY}
                aria-label="Backspace"
                onClick={play.erase}
                className="key grow-[1.6]"
              >
                <Icon name="erase" />
              </button>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}
