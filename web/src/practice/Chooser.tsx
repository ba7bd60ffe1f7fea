import { type FormEvent, useContext, useState } from "react";
import { api } from "../api/client";
import { useRemote } from "../api/useRemote";
import { worded } from "../api/wording";
import { AlphabetContext, lettersIn } from "../tiles/alphabet";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { FIRST_DAY, Field, WORD_FIELD } from "../ui/Field";
import { linkTo } from "./link";

const DAY_MS = 86_400_000;

interface Props {
  today: string;
  /** Whether there are past puzzles. */
  daily: boolean;
  onRandom: () => void;
  onOpen: (puzzle: string) => void;
  onDrills: () => void;
  onClose: () => void;
}

function PastPuzzle({ today, onOpen }: Pick<Props, "today" | "onOpen">) {
  const yesterday = new Date(Date.parse(today) - DAY_MS).toJSON().slice(0, 10);
  const [day, setDay] = useState(yesterday);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    onOpen(day);
  };
  return (
    <form onSubmit={submit} className="grid grid-cols-[1fr_auto] items-end gap-2">
      <Field label="A past puzzle">
        {(control) => (
          <input
            {...control}
            required
            type="date"
            min={FIRST_DAY}
            max={yesterday}
            value={day}
            onChange={({ target }) => setDay(target.value)}
          />
        )}
      </Field>
      <Button type="submit">Play it</Button>
    </form>
  );
}

function OwnWord({ today }: { today: string }) {
  const [text, setText] = useState("");
  const answer = lettersIn(text, useContext(AlphabetContext)).join("");
  const { value, failure } = useRemote(api.practice, answer ? { answer, today } : null);
  const isUnfinished = answer.length < (failure?.details?.length ?? 0);
  const hint = failure && !isUnfinished ? worded(failure) : "The link does not show the word.";
  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-2">
      <Field label="Your own word, for a friend" hint={hint}>
        {(control) => (
          <input
            {...control}
            {...WORD_FIELD}
            maxLength={40}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        )}
      </Field>
      {value && <CopyButton icon="link" label="Copy link" text={linkTo(value.code)} />}
    </div>
  );
}

export function Chooser({ today, daily, onRandom, onOpen, onDrills, onClose }: Props) {
  return (
    <Dialog title="More practice" close={{ label: "Cancel" }} onClose={onClose}>
      <Button look="solid" onClick={onRandom}>
        A random word
      </Button>
      {daily && <Button onClick={onDrills}>Drills from your journal</Button>}
      {daily && <PastPuzzle {...{ today, onOpen }} />}
      <OwnWord today={today} />
    </Dialog>
  );
}
