import { lazy, useState } from "react";
import type { Played } from "../address/address";
import { api } from "../api/client";
import type { Choice } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { worded } from "../api/wording";
import { type Game, progress } from "../game/game";
import type { Rules } from "../game/rules";
import { gameRequest, playedOn, withChoice } from "../review/played";
import { FailureNotice } from "../ui/FailureNotice";
import { Lazy } from "../ui/Lazy";
import type { KeeperProps } from "./Keeper";

const Keeper = lazy(() => import("./Keeper"));

/** The journal's line about a finished daily game. Its code loads with the first such game. */
export function Kept(props: KeeperProps) {
  const { date, moves, mode, outcome, reason } = props.placing;
  if (outcome === "unfinished" || reason === "not_daily") return null;
  return (
    <Lazy>
      <Keeper key={JSON.stringify([date, moves, mode])} {...props} />
    </Lazy>
  );
}

interface Props {
  game: Game;
  rules: Rules;
  today: string;
}

/**
 * Keeps the game on the board once it is over, and the solver has `checked` its rows. A link's game
 * becomes the player's own if they are the one who finishes it.
 */
export function KeepGame({ checked, ...props }: Props & { checked: boolean }) {
  const { game, rules } = props;
  const { over } = progress(game, rules);
  const [arrived, setArrived] = useState({ id: game.id, over });
  if (arrived.id !== game.id) setArrived({ id: game.id, over });
  if (!over || !checked) return null;
  return <Placed {...props} offered={game.guest && arrived.over} />;
}

function Placed({ game, rules, today, offered }: Props & { offered?: boolean }) {
  const onBoard = playedOn(game, rules);
  const [chosen, setChosen] = useState<Played>();
  const played = chosen && `${chosen.guesses}` === `${onBoard.guesses}` ? chosen : onBoard;
  const place = useRemote(api.place, gameRequest(played, game, rules, today));
  const onChoose = (choice: Choice) => setChosen(withChoice(onBoard, choice));
  if (place.failure) {
    return (
      <FailureNotice {...place} failure={place.failure}>
        {place.failure.status === 400 ? worded(place.failure) : "Its day could not be checked."}{" "}
        This game is not in your journal yet.
      </FailureNotice>
    );
  }
  if (!place.value) return null;
  return (
    <Kept
      {...{ placing: place.value, today, onChoose }}
      words={rules.words ?? undefined}
      offered={offered}
    />
  );
}
