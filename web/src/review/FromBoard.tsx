import type { Played } from "../address/address";
import { type Game, progress } from "../game/game";
import { hasCosts, type Rules } from "../game/rules";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { playedOn } from "./played";

interface Props {
  game: Game;
  rules: Rules;
  onReview: (played: Played) => void;
}

/** Offers to review the game that is on Solve's board. */
export function FromBoard({ game, rules, onReview }: Props) {
  const { rows, over } = progress(game, rules);
  // A review lists the words that are left, which Hints only keeps from a game that is still on.
  if (rows.length === 0 || (!over && game.options.hints === "on")) return null;
  if (!hasCosts(rules)) {
    const kind = rules.adversary ? "Absurdle" : `${rules.boards} boards`;
    return (
      <Notice tone="info" title={`A game of ${kind} cannot be reviewed`}>
        A review is of one board with one answer. You can enter such a game below.
      </Notice>
    );
  }
  return (
    <section aria-label="On your board" className="card flex items-center justify-between gap-3">
      <div className="min-w-0">
        <h2 className="eyebrow">On your board</h2>
        <Word text={rows.map((row) => row.word).join(" ")} className="font-bold tracking-wide" />
      </div>
      <Button onClick={() => onReview(playedOn(game, rules))}>Review it</Button>
    </section>
  );
}
