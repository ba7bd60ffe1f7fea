import type { Options } from "../address/address";
import type { GameReply } from "../api/schema";
import type { Rules } from "../game/rules";
import { kindOf } from "../session/settings";
import { capitalized, sentence } from "../ui/format";
import { Segments } from "../ui/Segments";
import { OpenerField } from "./OpenerField";

interface Props {
  rules: Rules;
  offer: GameReply;
  options: Options;
  choose: (change: Options) => void;
}

/** How the advice is given, whatever the game. */
export function CoachOptions({ rules, offer, options, choose }: Props) {
  const vocabulary =
    offer.vocabularies.find(({ name }) => name === rules.vocabulary) ?? offer.vocabularies[0];
  return (
    <>
      <Segments
        label="Advice"
        hint={options.hints === "on" ? "No word is shown until you ask for it." : undefined}
        value={options.hints ?? "off"}
        choices={[
          ["off", "The best guess"],
          ["on", "Hints only"],
        ]}
        onChange={(hints) => choose({ hints })}
      />
      {vocabulary && (
        <Segments
          label="Words to suggest"
          hint={sentence(vocabulary.description)}
          value={vocabulary.name}
          choices={offer.vocabularies.map(({ name }) => [name, capitalized(name)])}
          onChange={(name) => choose({ vocabulary: name })}
        />
      )}
      <OpenerField
        key={kindOf(options)}
        opener={options.opener}
        rules={rules}
        advising={options.hints !== "on"}
        choose={choose}
      />
    </>
  );
}
