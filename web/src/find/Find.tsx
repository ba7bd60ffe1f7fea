import type { Inputs } from "../address/address";
import { api } from "../api/client";
import type { FindReply } from "../api/schema";
import { useRemote } from "../api/useRemote";
import type { Rules } from "../game/rules";
import { Word } from "../tiles/Word";
import { FailureNotice } from "../ui/FailureNotice";
import { Field, WORD_FIELD } from "../ui/Field";
import { count, percent, plural, shortDay } from "../ui/format";
import { PageTitle } from "../ui/PageTitle";
import { Section } from "../ui/Section";

const SHOWN = 100;
const CLUES = [
  ["shape", "Shape", "As in E___Y"],
  ["has", "Has", "Anywhere"],
  ["not", "Lacks", "Nowhere"],
] as const;

function lastUse({ last_used, undated }: FindReply["candidates"][number]): string {
  if (last_used) return `the answer on ${shortDay(last_used)}`;
  return undated ? "a past answer" : "";
}

function Found({ found }: { found: FindReply }) {
  const { remaining, candidates } = found;
  return (
    <Section
      title={
        <span aria-live="polite">{remaining ? plural(remaining, "word") : "No word fits"}</span>
      }
      aside={candidates.length < remaining && `The likeliest ${count(candidates.length)}`}
    >
      <ol>
        {candidates.map((candidate) => (
          <li
            key={candidate.word}
            className="flex items-baseline gap-3 border-t border-line py-1.5"
          >
            <Word text={candidate.word} className="font-semibold tracking-wide" />{" "}
            <span className="flex-1 text-xs text-soft">{lastUse(candidate)}</span>{" "}
            <span className="text-sm text-soft tabular-nums">{percent(candidate.probability)}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

interface Props {
  rules: Rules;
  version: string;
  inputs: Inputs;
  onInput: (change: Inputs) => void;
}

/** Answers that fit clues which are no rows of a game. */
export default function Find({ rules, version, inputs, onInput }: Props) {
  const clues = { shape: inputs.shape ?? "", has: inputs.has ?? "", not: inputs.not ?? "" };
  const { words, length, date, ban, allow, polite } = rules;
  // A shape that is still being typed is open at its end.
  const shape = clues.shape.trim().normalize().padEnd(length, "_");
  const question = { words, length, date, ban, allow, polite, ...clues, shape, show: SHOWN };
  const given = Object.values(clues).some((clue) => clue.trim());
  const remote = useRemote(api.find, given ? question : null, { version });
  const found = remote.value ?? remote.last;
  return (
    <div className="mx-auto grid w-full max-w-xl grid-cols-1 gap-3">
      <PageTitle title="Find words">
        The answers that fit loose clues. Type a whole word to see when it was last the answer.
      </PageTitle>
      <div className="card grid grid-cols-[repeat(auto-fit,minmax(5rem,1fr))] gap-3">
        {CLUES.map(([name, label, hint]) => (
          <Field key={name} label={label} hint={hint}>
            {(control) => (
              <input
                {...control}
                {...WORD_FIELD}
                maxLength={40}
                value={clues[name]}
                onChange={({ target }) => onInput({ [name]: target.value })}
              />
            )}
          </Field>
        ))}
      </div>
      {remote.failure && <FailureNotice {...remote} failure={remote.failure} />}
      {given && found && !remote.failure && (
        <div inert={!remote.value} className={remote.value ? "" : "opacity-40"}>
          <Found found={found} />
        </div>
      )}
    </div>
  );
}
