import type { Options } from "../address/address";
import type { GameReply } from "../api/schema";
import type { Rules } from "../game/rules";
import { kindOf } from "../session/settings";
import { range } from "../tiles/rows";
import { FIRST_DAY, Field } from "../ui/Field";
import { capitalized } from "../ui/format";
import { Segments } from "../ui/Segments";
import { Select } from "../ui/Select";
import { CoachOptions } from "./CoachOptions";
import { GameChooser } from "./GameChooser";
import { MoreOptions } from "./MoreOptions";

const MODE_HINTS = {
  normal: "Any valid word may be played.",
  hard: "Greens stay in place, and yellows must be used again.",
  ultra: "Every guess must fit all the colours so far.",
};
const MAX_GUESSES = 64;

const numbers = (values: number[]) => values.map((value) => [value, String(value)] as const);
const upTo = (last: number) => numbers(range(last).map((index) => index + 1));

interface Props {
  rules: Rules;
  offer: GameReply;
  options: Options;
  today: string;
  choose: (change: Options) => void;
}

export function GameOptions({ rules, offer, options, today, choose }: Props) {
  return (
    <>
      <GameChooser {...{ rules, offer, choose }} />
      <Segments
        label="Mode"
        hint={MODE_HINTS[rules.mode]}
        value={rules.mode}
        choices={offer.modes.map((mode) => [mode, capitalized(mode)])}
        onChange={(mode) => choose({ mode })}
      />
      <CoachOptions {...{ rules, offer, options, choose }} />
      <div className="flex flex-wrap gap-x-3 gap-y-1 *:flex-[1_1_4.5rem]">
        <Select
          label="Letters"
          value={options.length ?? rules.length}
          choices={numbers(offer.lengths)}
          onChange={(length) => choose({ length, words: undefined })}
        />
        <Select
          label="Boards"
          value={rules.boards}
          choices={upTo(offer.max_boards)}
          onChange={(boards) =>
            choose({
              boards,
              limit: undefined,
              adversary: undefined,
              // The day's forecast is for one board.
              words: options.words === "nyt" ? undefined : options.words,
            })
          }
        />
        <Select
          label="Guesses"
          value={rules.max_guesses}
          choices={upTo(MAX_GUESSES)}
          onChange={(limit) => choose({ limit })}
        />
        <p className="basis-full! text-xs text-soft">
          Other letters or boards are another game. The one that you leave is kept.
        </p>
      </div>
      {offer.daily && (
        <Field label="Puzzle day" hint="For a game from the archive. Leave it empty for today’s.">
          {(control) => (
            <input
              key={kindOf(options)}
              {...control}
              type="date"
              min={FIRST_DAY}
              defaultValue={options.date ?? (rules.date === today ? "" : rules.date)}
              onChange={({ target }) => {
                // With one part of it erased, the field is invalid as well as empty.
                if (!target.value || target.validity.valid)
                  choose({ date: target.value || undefined });
              }}
            />
          )}
        </Field>
      )}
      <MoreOptions {...{ rules, offer, choose }} />
    </>
  );
}
