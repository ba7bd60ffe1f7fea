import { useState } from "react";
import { type Inputs, wordsIn } from "../address/address";
import { forecastVersion } from "../advice/forecast";
import { api } from "../api/client";
import type { GameReply } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { oneBoard, type Rules } from "../game/rules";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { Field, WORD_FIELD } from "../ui/Field";
import { shortDay } from "../ui/format";
import { PageTitle } from "../ui/PageTitle";
import { ProofBadge } from "../ui/ProofBadge";
import { Section } from "../ui/Section";
import { Thinking } from "../ui/Thinking";
import { SheetRows } from "./SheetRows";

const VOCABULARIES = { all: "all words", familiar: "familiar words", answers: "answers only" };

interface Props {
  rules: Rules;
  offer: GameReply;
  opener?: string;
  onInput: (change: Inputs) => void;
}

function OpenerForm({ opener, onInput }: Pick<Props, "onInput"> & { opener: string }) {
  const [typed, setTyped] = useState(opener);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onInput({ after: typed });
      }}
      className="card flex max-w-xl flex-wrap items-end gap-3 *:first:flex-[1_1_7rem] print:hidden"
    >
      <Field label="Opener">
        {(control) => (
          <input
            {...control}
            {...WORD_FIELD}
            required
            maxLength={40}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </Field>
      <Button type="submit" look="solid" className="min-h-11">
        Make the sheet
      </Button>
    </form>
  );
}

/** All that the guesses depend on, since a sheet on paper outlasts the settings that made it. */
function conditions(rules: Rules, offer: GameReply): string {
  const wordSet = offer.word_sets.find(({ name }) => name === rules.words);
  return [
    shortDay(rules.date),
    wordSet ? `${wordSet.label} word set` : `${rules.length} letters`,
    `${rules.mode} mode`,
    VOCABULARIES[rules.vocabulary ?? "all"],
  ].join(" · ");
}

/** The best second guess for each pattern of an opener, to print. */
export default function Sheet({ rules, offer, opener, onInput }: Props) {
  const words = wordsIn(opener);
  const question = words.length ? { ...oneBoard(rules), opener: words } : null;
  const remote = useRemote(api.sheet, question, { version: forecastVersion(offer, rules) });
  const { value: sheet, failure } = remote;
  return (
    <>
      <PageTitle title="Second guesses">
        Look your colours up from the left: grey comes first, then yellow, then green.
      </PageTitle>
      <OpenerForm key={opener} opener={words.join(" ")} onInput={onInput} />
      {failure && <FailureNotice {...remote} failure={failure} />}
      {question && !sheet && !failure && (
        <p className="card py-16 text-center">
          <Thinking>Solving every pattern…</Thinking>
        </p>
      )}
      {sheet && (
        <Section
          className="print:border-0 print:p-0"
          title={
            <>
              After <Word text={sheet.opener.join(", ")} /> <ProofBadge proven={sheet.proven} />
            </>
          }
          aside={
            <Button className="print:hidden" onClick={() => print()}>
              Print
            </Button>
          }
        >
          <p className="mb-2 text-sm text-soft">{conditions(rules, offer)}</p>
          <SheetRows rows={sheet.rows} />
        </Section>
      )}
    </>
  );
}
