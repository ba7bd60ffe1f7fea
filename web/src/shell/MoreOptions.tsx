import type { Options } from "../address/address";
import type { GameReply } from "../api/schema";
import type { Rules } from "../game/rules";
import { capitalized, sentence } from "../ui/format";
import { Select } from "../ui/Select";

interface Props {
  rules: Rules;
  offer: GameReply;
  choose: (change: Options) => void;
}

/** What few players need, folded away. */
export function MoreOptions({ rules, offer, choose }: Props) {
  const wordSet = offer.word_sets.find(
    ({ name }) => name === (rules.words ?? offer.defaults.words),
  );
  const strategy = offer.strategies.find(({ name }) => name === rules.strategy);
  return (
    <details>
      <summary className="rounded-lg py-2 text-sm font-semibold">More</summary>
      <div className="mt-2 grid grid-cols-1 gap-4">
        {wordSet && (
          <Select
            label="Word set"
            hint={sentence(wordSet.description)}
            value={wordSet.name}
            choices={offer.word_sets.map(({ name, label, spoiler }) => [
              name,
              spoiler ? `${label} (spoiler)` : label,
            ])}
            onChange={(words) => choose({ words })}
          />
        )}
        <Select
          label="Strategy"
          hint={strategy && sentence(strategy.description)}
          value={rules.strategy}
          choices={offer.strategies.map(({ name }) => [name, capitalized(name)])}
          onChange={(name) => choose({ strategy: name })}
        />
      </div>
    </details>
  );
}
