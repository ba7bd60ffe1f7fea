import { useEffect, useEffectEvent, useState } from "react";
import type { Choice, PlaceReply } from "../api/schema";
import { DayQuestion } from "../review/DayQuestion";
import { Button } from "../ui/Button";
import { shortDay } from "../ui/format";
import { type Change, reversed } from "./changes";
import { ExportOffer } from "./ExportOffer";
import { type Entry, modeOf, samePlay } from "./file";
import { Guesses } from "./Guesses";
import { store, useJournal } from "./store";
import { Trouble } from "./Trouble";

/** The same game within this time is one game on the wrong day, and not a repeated answer. */
const TWIN_MS = 30 * 86_400_000;

export interface KeeperProps {
  /** Of a finished game. */
  placing: PlaceReply;
  words?: string;
  /** Of a lost game, where the player gave it. */
  answer?: string;
  /** It is only offered, as it may be someone else's. */
  offered?: boolean;
  today: string;
  onChoose: (choice: Choice) => void;
}

function entryOf({ placing, words, answer }: KeeperProps): Entry {
  const guesses = placing.moves.map((move) => move.word);
  return {
    date: placing.date ?? "",
    mode: placing.mode,
    words,
    guesses,
    patterns: placing.moves.map((move) => move.pattern),
    answer: placing.outcome === "won" ? guesses.at(-1) : answer?.toLowerCase(),
  };
}

/** Keeps a game that is sure of its day and the first on it, and says what became of any game. */
export default function Keeper(props: KeeperProps) {
  const { placing, offered, today, onChoose } = props;
  const { games, changes, trouble } = useJournal();
  const [made, setMade] = useState<Change>();
  const game = entryOf(props);
  const onDay = games.find(({ date }) => date === game.date);
  const isNear = ({ date }: Entry) => Math.abs(Date.parse(date) - Date.parse(game.date)) < TWIN_MS;
  const kept =
    onDay && samePlay(onDay, game)
      ? onDay
      : games.findLast((each) => samePlay(each, game) && (!game.date || isNear(each)));
  const wasTakenOut = changes.some(({ days }) =>
    days.some(({ before }) => before?.date === game.date && samePlay(before, game)),
  );

  const due = Boolean(game.date) && !offered && !onDay && !kept && !wasTakenOut;
  const keep = useEffectEvent(() => store.gameOn(game.date) || setMade(store.put(game)));
  useEffect(() => {
    if (due) keep();
  }, [due]);

  if (due) return null;
  if (kept && trouble) return <Trouble />;
  if (!kept && !game.date) return <DayQuestion {...{ placing, today, onChoose }} keeping />;

  const day = game.date && shortDay(game.date);
  const act = (label: string, change: () => Change) => (
    <Button onClick={() => setMade(change())}>{label}</Button>
  );
  const canUndo = made && reversed(made, games).length > 0;
  const isElsewhere = kept && placing.certainty === "checked" && kept.date !== game.date;
  const isOtherMode = kept && !isElsewhere && modeOf(kept) !== game.mode;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2 rounded-2xl bg-well px-4 py-2 text-sm">
        <p role="status" className="min-w-0 flex-1 basis-40 py-1">
          {kept && <b>In your journal for {shortDay(kept.date)}. </b>}
          {kept && placing.certainty === "unchecked" && "It is unchecked until the answer is in. "}
          {isElsewhere && `It fits the puzzle of ${day}. `}
          {isOtherMode && `It is kept as ${modeOf(kept)} mode. `}
          {!kept && !onDay && <b>Not in your journal. </b>}
          {!kept && onDay && <b>Not kept: your journal has another game for {day}. </b>}
          {onDay && onDay !== kept && <Guesses game={onDay} />}
        </p>
        {!kept && act(onDay ? "Replace it" : `Add to my journal for ${day}`, () => store.put(game))}
        {isElsewhere && act(`Move it to ${day}`, () => store.move(kept, game.date))}
        {isOtherMode &&
          act(`Change to ${game.mode} mode`, () =>
            store.put({ ...kept, mode: game.mode, review: undefined }),
          )}
        {kept && canUndo && (
          <Button look="quiet" icon="undo" onClick={() => setMade(void store.undo(made))}>
            Undo
          </Button>
        )}
      </div>
      {!kept && wasTakenOut && <DayQuestion {...{ placing, today, onChoose }} keeping />}
      {kept && <ExportOffer sparingly />}
    </>
  );
}
