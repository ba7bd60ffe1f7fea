import { type SubmitEvent, useState } from "react";
import type { Choice, PlaceReply } from "../api/schema";
import { Button } from "../ui/Button";
import { FIRST_DAY } from "../ui/Field";
import { shortDay } from "../ui/format";

const WHICH = "Which puzzle was it?";
const WORDING: Partial<Record<PlaceReply["reason"], [question: string, why: string]>> = {
  several_days: [WHICH, "It could be more than one day’s."],
  old_day: [WHICH, "It fits no recent day’s answer."],
  other_day: [WHICH, "It does not seem to be the puzzle of the day given."],
  no_answer: [WHICH, "The day’s answer can’t be had just now, so it can’t be checked."],
  no_colors: ["How did the game end?", "If it is none of these, give its answer or share text."],
  fits_none: ["Not kept", "It fits no day’s answer. If it was a daily game, check its colours."],
  practice: ["Not kept", "The journal is for daily games, and this is a practice game."],
};

function labelOf({ date, outcome }: Choice, today: string, tellsOutcome: boolean): string {
  const day = date && (date === today ? "today" : shortDay(date));
  if (!tellsOutcome) return day ? day.replace("today", "Today’s") : "A practice game";
  return `I ${outcome} ${day ? (date === today ? day : `on ${day}`) : "a practice game"}`;
}

interface Props {
  placing: PlaceReply;
  today: string;
  /** The game would go in the journal, so the question says that it has not. */
  keeping?: boolean;
  onChoose: (choice: Choice) => void;
}

/** What the solver could not tell of a game's day or outcome, with the replies that settle it. */
export function DayQuestion({ placing, today, keeping, onChoose }: Props) {
  const { reason, choices, outcome } = placing;
  const [day, setDay] = useState<string>();
  const [question, why] = WORDING[reason] ?? [];
  const asking = placing.certainty === "unsure";
  const choose = (event: SubmitEvent) => {
    event.preventDefault();
    if (day) onChoose({ date: day, outcome: outcome === "won" ? "won" : "lost" });
  };
  return (
    <div
      className={`grid gap-2 rounded-2xl px-4 py-2 text-sm ${asking ? "bg-caution-wash py-3" : question ? "bg-well" : ""}`}
    >
      {question && (
        <p role={asking ? "alert" : "status"}>
          <b>
            {asking && keeping && "Not kept yet. "}
            {question}
            {!asking && "."}
          </b>{" "}
          {why}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        {choices.map((choice) => (
          <Button key={`${choice.date} ${choice.outcome}`} onClick={() => onChoose(choice)}>
            {labelOf(choice, today, !outcome)}
          </Button>
        ))}
        {keeping && day === undefined && (
          <Button look="quiet" onClick={() => setDay("")}>
            {choices.length || !question ? "Another day…" : "Give its day…"}
          </Button>
        )}
      </div>
      {day !== undefined && (
        <form onSubmit={choose} className="flex gap-2">
          <input
            type="date"
            aria-label="The puzzle’s day"
            className="control min-w-0 flex-1"
            required
            min={FIRST_DAY}
            max={today}
            onChange={({ target }) => setDay(target.value)}
          />
          <Button type="submit">Check</Button>
        </form>
      )}
    </div>
  );
}
