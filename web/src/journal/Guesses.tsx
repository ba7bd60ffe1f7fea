import { Word } from "../tiles/Word";
import { type Entry, modeOf } from "./file";

/** A game in one line, so that it can be told from another. */
export function Guesses({ game }: { game: Entry }) {
  const mode = modeOf(game);
  return (
    <span className="block text-xs">
      <Word text={game.guesses.join(" ")} className="tracking-wide" />
      {mode !== "normal" && `, ${mode} mode`}
    </span>
  );
}
