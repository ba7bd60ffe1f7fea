import type { ChangeEvent, SubmitEvent } from "react";
import { type Played, wordsIn } from "../address/address";
import { Button } from "../ui/Button";
import { FIRST_DAY, Field, WORD_FIELD } from "../ui/Field";
import { Segments } from "../ui/Segments";
import type { Entries } from "./useEntries";

interface Props {
  entries: Entries;
  /** The puzzle day, where the words are the daily game's. */
  day?: string;
  today: string;
  onChange: (entries: Entries) => void;
  onSubmit: (played: Played) => void;
}

export function ReviewForm({ entries, day, today, onChange, onSubmit }: Props) {
  const source = day ? entries.source : "answer";
  const guesses = wordsIn(entries.guesses);

  const change = (next: Partial<Entries>) => onChange({ ...entries, ...next });
  const bound = (name: keyof Entries) => ({
    value: entries[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      change({ [name]: target.value }),
  });
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (source === "share") onSubmit({ guesses, share: entries.share.trim() });
    // The day that the form starts with is not the player's word, so the solver has to find it.
    else if (source === "day") onSubmit({ guesses, day: entries.day || undefined });
    else onSubmit({ guesses, answer: entries.answer.trim() || undefined });
  };
  return (
    <form onSubmit={submit} className="card grid grid-cols-1 gap-4">
      <Field
        label="Your guesses"
        hint={`In order, with spaces between.${source === "share" ? " You can leave them out." : ""}`}
      >
        {(control) => (
          <input
            {...control}
            {...WORD_FIELD}
            {...bound("guesses")}
            required={source !== "share"}
            maxLength={700}
          />
        )}
      </Field>
      {day && (
        <Segments
          label="Take the answer from"
          value={source}
          choices={[
            ["answer", "A word"],
            ["share", "Share text"],
            ["day", "A day"],
          ]}
          onChange={(chosen) => change({ source: chosen })}
        />
      )}
      {source === "answer" && (
        <Field label="Answer" hint="Leave it empty if your last guess won.">
          {(control) => <input {...control} {...WORD_FIELD} {...bound("answer")} maxLength={40} />}
        </Field>
      )}
      {source === "share" && (
        <Field
          label="Pasted share text"
          hint="What the game’s Share button copies: the score and the squares."
        >
          {(control) => (
            <textarea
              {...control}
              {...WORD_FIELD}
              {...bound("share")}
              required
              rows={6}
              maxLength={1500}
            />
          )}
        </Field>
      )}
      {source === "day" && (
        <Field label="Day played" hint="Only for a finished game, so that nothing is spoiled.">
          {(control) => (
            <input
              {...control}
              type="date"
              required
              min={FIRST_DAY}
              max={today}
              defaultValue={entries.day || day}
              onChange={bound("day").onChange}
            />
          )}
        </Field>
      )}
      <Button type="submit" look="solid" className="h-11">
        Review my game
      </Button>
    </form>
  );
}
