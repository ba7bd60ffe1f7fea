import type { Play } from "../solve/usePlay";
import { patternOf } from "../tiles/rows";
import { Tiles } from "../tiles/Tiles";

export function FixButtons({ play, most }: { play: Play; most: number }) {
  return play.advice.fixes.slice(0, most).map((fix, rank) => (
    <button
      key={rank}
      type="button"
      onClick={() => play.applyFix(fix)}
      className="flex min-h-10 flex-wrap items-center gap-x-3 rounded-xl border border-edge bg-card py-1 pr-2 pl-3 font-semibold hover:bg-well"
    >
      Fix row {fix.index + 1}
      {play.rules.boards > 1 && <span className="sr-only">, board {fix.board + 1}</span>}
      <Tiles word={fix.row.word} pattern={patternOf(fix.row, fix.board)} marked={fix.tiles} />
    </button>
  ));
}
