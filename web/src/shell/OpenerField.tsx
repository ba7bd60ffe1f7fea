import { lazy, useState } from "react";
import { type Options, wordList, wordsIn } from "../address/address";
import { worded } from "../api/wording";
import { hasCosts, type Rules } from "../game/rules";
import { useOpenerRefusal } from "../solve/useRefusal";
import { lettersOf } from "../tiles/rows";
import { Field, WORD_FIELD } from "../ui/Field";
import { Lazy } from "../ui/Lazy";

const Partner = lazy(() => import("./Partner"));

interface Props {
  opener?: string;
  rules: Rules;
  /** Whether words may be suggested, as they may not in Hints only. */
  advising: boolean;
  choose: (change: Options) => void;
}

/** It counts as soon as its words are whole, so closing Settings in any way keeps it. */
export function OpenerField({ opener, rules, advising, choose }: Props) {
  const { length } = rules;
  const [text, setText] = useState(wordsIn(opener).join(" "));
  const isWhole = (typed: string) =>
    wordsIn(typed).every((word) => lettersOf(word).length === length);
  const change = (typed: string) => {
    setText(typed);
    if (isWhole(typed)) choose({ opener: wordList(typed) });
  };
  const refusal = useOpenerRefusal(rules, opener && isWhole(text) ? wordsIn(opener) : undefined);
  const fault = isWhole(text) ? refusal && worded(refusal) : `Each word needs ${length} letters.`;
  return (
    <div className="grid gap-2">
      <Field
        label="Your opener"
        hint={
          <span aria-live="polite" className={refusal && "font-semibold text-alarm"}>
            {fault ?? "A word, or a pair, that you start this game with."}
          </span>
        }
      >
        {(control) => (
          <input
            {...control}
            {...WORD_FIELD}
            maxLength={60}
            aria-invalid={!!refusal}
            value={text}
            onChange={({ target }) => change(target.value)}
          />
        )}
      </Field>
      {advising && hasCosts(rules) && (
        <div className="min-h-24">
          <Lazy>
            <Partner
              key={opener}
              after={fault ? [] : wordsIn(opener)}
              rules={rules}
              onAdd={(word) => change([...wordsIn(opener), word].join(" "))}
            />
          </Lazy>
        </div>
      )}
    </div>
  );
}
