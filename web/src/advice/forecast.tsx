import type { GameReply } from "../api/schema";
import type { Rules } from "../game/rules";
import { Icon } from "../ui/Icon";

/** The word sets that are drawn from past answers. */
const FROM_HISTORY = ["nyt", "known", "unused"];

const historyFor = ({ history }: GameReply, { words }: Rules) =>
  FROM_HISTORY.includes(words ?? "") ? history : null;

/** It changes when the server has caught up, and replies from before that are to be asked again. */
export function forecastVersion(offer: GameReply, rules: Rules): string {
  const history = historyFor(offer, rules);
  const behind = history?.days_behind ?? 0;
  return history?.catching_up && behind > 0 ? "catching up" : `${behind} behind`;
}

/** Says how far behind the past answers are, where the figures rest on them. */
export function ForecastNote({ offer, rules }: { offer: GameReply; rules: Rules }) {
  const message = historyFor(offer, rules)?.message;
  if (!message) return null;
  return (
    <p className="flex justify-center gap-1.5 px-2 text-xs text-soft">
      <Icon name="clock" className="size-4" />
      {message}
    </p>
  );
}
