import type { GameReply } from "../api/schema";
import { gameOf } from "../game/games";
import type { Rules } from "../game/rules";
import { ScreenshotButton } from "../screenshot/ScreenshotButton";
import { Button, IconButton } from "../ui/Button";
import { briefDay, capitalized } from "../ui/format";
import type { Play } from "./usePlay";

interface Props {
  play: Play;
  offer: GameReply;
  today: string;
  /** The game may be Wordle itself. */
  wordle: boolean;
  onSettings: () => void;
}

function gameNames(rules: Rules, offer: GameReply) {
  const known = rules.words === "nyt" ? undefined : gameOf(rules, offer);
  if (known) return [known.name];
  const wordSet = offer.word_sets.find(
    ({ name }) => name === (rules.words ?? offer.defaults.words),
  );
  return [
    wordSet ? `${wordSet.label}${wordSet.spoiler ? " (spoiler)" : ""}` : `${rules.length} letters`,
    rules.boards > 1 && `${rules.boards} boards`,
    rules.adversary && "Absurdle",
  ];
}

/** The settings in a few words. A day that is shown says enough of the daily game. */
const choicesOf = (rules: Rules, offer: GameReply, dated: boolean) =>
  [
    ...(dated && rules.words === "nyt" ? [] : gameNames(rules, offer)),
    rules.mode !== "normal" && capitalized(rules.mode),
    rules.strategy !== "optimal" && capitalized(rules.strategy),
    rules.vocabulary && rules.vocabulary !== "all" && capitalized(rules.vocabulary),
  ].filter(Boolean);

export function Toolbar({ play, offer, today, wordle, onSettings }: Props) {
  const { rules, rows, star } = play;
  const day = offer.daily && rules.date !== today && rules.date;
  const choices = choicesOf(rules, offer, !!day);
  const crowded = choices.length + Number(!!day) > 2;
  return (
    <div className="@container -mr-1.5 flex h-12 items-center">
      <button
        type="button"
        onClick={onSettings}
        className="mr-auto min-w-0 rounded-lg px-1 text-left"
      >
        <span className="block truncate text-[min(0.875rem,18px)]/tight font-bold">
          {play.over
            ? "Finished"
            : `Guess ${rows.length + 1}${rules.adversary ? "" : ` of ${rules.max_guesses}`}`}
        </span>
        <span className="block truncate text-[min(0.75rem,16px)]/snug text-soft underline decoration-dotted underline-offset-2">
          {day && <time dateTime={day}>{briefDay(day, today)}</time>}
          {day && choices.length > 0 && " · "}
          {choices.join(" · ")}
        </span>
      </button>
      {wordle && (
        <Button
          look="quiet"
          icon="star"
          title={`Colour every row against ${day ? "that day" : "today"}’s answer`}
          disabled={!star.ready}
          aria-busy={star.busy}
          onClick={star.press}
          className="px-2.5! aria-busy:[&>svg]:animate-spin"
        >
          <span className={crowded ? "@max-[28rem]:sr-only" : "@max-[22.5rem]:sr-only"}>
            Auto-colour
          </span>
        </Button>
      )}
      {rules.boards === 1 && <ScreenshotButton view="solve" rules={rules} onRead={play.load} />}
      {play.hasLastGame && !play.begun ? (
        <IconButton icon="undo" label="Bring back the last game" onClick={play.bringBackGame} />
      ) : (
        <IconButton
          icon="undo"
          label="Remove the last row"
          disabled={!rows.length}
          onClick={() => play.remove(rows.length - 1)}
        />
      )}
      <IconButton icon="restart" label="New game" disabled={!play.begun} onClick={play.restart} />
    </div>
  );
}
