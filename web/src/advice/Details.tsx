import type { GameReply } from "../api/schema";
import { oneBoard, type Rules } from "../game/rules";
import type { Play } from "../solve/usePlay";
import { patternOf } from "../tiles/rows";
import { Candidates } from "./Candidates";
import { Ranking } from "./Ranking";
import { Split } from "./Split";

/** The split of the board in view. `words` is the word set that the server gives the game. */
function splitRequest({ rules, rows, board }: Play, guess: string, words: Rules["words"]) {
  const moves = rows.map((row) => ({ word: row.word, pattern: patternOf(row, board) }));
  const request = { ...oneBoard(rules), moves, guess };
  if (rules.boards === 1) return request;
  // Alone, a board might refuse what the whole game took: a guess that breaks this board's hints,
  // or one that is newer than the word set.
  const played = [...rows.map((row) => row.word), guess].filter(
    (word) => !rules.ban?.includes(word),
  );
  const unnamed = rules.words ? {} : { words, allow: [...(rules.allow ?? []), ...played] };
  return { ...request, ...unnamed, mode: "normal" as const };
}

/** The figures behind the best guess. While new ones are on their way, the old ones fade. */
export function Details({ play, offer }: { play: Play; offer: GameReply }) {
  const { rules, board } = play;
  const advice = play.advice.value ?? play.advice.last;
  if (!advice || play.unsolved.length === 0) return null;

  const waiting = !play.advice.value;
  const unsolved = play.unsolved.includes(board);
  const position = advice.boards?.[board] ?? advice;
  const guess = (!play.refusal && play.typed) || advice.suggestions[0]?.word;
  const where = rules.boards > 1 ? ` on board ${board + 1}` : "";

  return (
    <div
      inert={waiting}
      className={`grid grid-cols-1 gap-3 transition-opacity md:gap-4 xl:grid-cols-[1.15fr_1fr] xl:*:col-span-2 xl:has-[table]:*:nth-[-n+2]:col-span-1 ${waiting ? "opacity-40" : ""}`}
    >
      {advice.remaining > 1 && advice.suggestions.length > 1 && (
        <Ranking suggestions={advice.suggestions} chosen={guess} onChoose={play.use} />
      )}
      {(position.remaining > 1 || play.over || rules.boards > 1) && (
        <Candidates {...position} where={where} onChoose={play.over ? undefined : play.use} />
      )}
      {!rules.adversary && unsolved && guess && !play.over && position.remaining > 1 && (
        <Split
          key={board}
          question={waiting ? null : splitRequest(play, guess, offer.defaults.words)}
          what={`them${where}`}
          remaining={position.remaining}
        />
      )}
    </div>
  );
}
