import { useState } from "react";
import { api } from "../api/client";
import type { GridRow, PlaceReply, PlaceRequest } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { Tiles } from "../tiles/Tiles";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { count, plural, shortDay } from "../ui/format";
import { Notice } from "../ui/Notice";
import { PageTitle } from "../ui/PageTitle";
import { Section } from "../ui/Section";
import { Thinking } from "../ui/Thinking";

const WORDS_SHOWN = 18;

function Row({ row: { pattern, fitting, words, familiar } }: { row: GridRow }) {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? words : words.slice(0, WORDS_SHOWN);
  return (
    <li className="grid justify-items-start gap-1.5">
      <div className="flex items-center gap-3 text-sm">
        <Tiles pattern={pattern} />
        {fitting !== null && plural(fitting, "word")}
      </div>
      {shown.length > 0 && (
        <p className="flex flex-wrap gap-x-2.5 text-sm">
          {shown.map((word, at) => (
            <Word key={at} text={word} className={at < familiar ? "font-bold" : "text-soft"} />
          ))}
        </p>
      )}
      {shown.length < words.length && (
        <Button onClick={() => setWhole(true)}>Show all {count(words.length)}</Button>
      )}
    </li>
  );
}

interface Props {
  request: PlaceRequest;
  placing: PlaceReply;
  /** Goes back to the form, with the share text still in it. */
  onAddWords: () => void;
  onAnother: () => void;
}

/** Share text that came without its words: what each row could have been. */
export default function Grid({ request, placing, onAddWords, onAnother }: Props) {
  const [reveal, setReveal] = useState<true>();
  const remote = useRemote(api.grid, { ...request, reveal });
  const grid = remote.value ?? remote.last;
  const { number, date } = placing;
  return (
    <div className="mx-auto grid w-full max-w-xl grid-cols-1 gap-3">
      <PageTitle title="A grid without words">
        {number !== null && date && `Wordle ${count(number)}, ${shortDay(date)}`}
        {grid && grid.mode !== "normal" && `${date ? ", in" : "In"} hard mode`}
      </PageTitle>
      {remote.failure && <FailureNotice {...remote} failure={remote.failure} />}
      {grid?.fits === false && (
        <Notice tone="info" title="These squares do not fit">
          {grid.notes.join(" ")}
        </Notice>
      )}
      {grid && (
        <Section
          title="What each row could have been"
          aside={grid.fits && "Familiar words are in bold"}
        >
          <ol className={`grid ${grid.fits ? "gap-4" : "gap-1"}`}>
            {grid.rows.map((row, at) => (
              <Row key={at} row={row} />
            ))}
          </ol>
          {grid.answer_hidden && !reveal && (
            <div className="mt-3 grid justify-items-start gap-2 text-sm">
              <p>The words would give the answer away. Have you finished this puzzle?</p>
              <Button onClick={() => setReveal(true)}>Show the words and the answer</Button>
            </div>
          )}
        </Section>
      )}
      {!remote.value && !remote.failure && (
        <p className="text-center">
          <Thinking>Looking it up…</Thinking>
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button look="solid" onClick={onAddWords}>
          Add the guesses
        </Button>
        <Button onClick={onAnother}>Review another</Button>
      </div>
    </div>
  );
}
