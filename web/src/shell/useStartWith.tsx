import { useState } from "react";
import type { GameReply } from "../api/schema";
import { BLANK, isBegun, newGame } from "../game/game";
import { DAILY, optionsFor } from "../game/games";
import { underWay } from "../session/ownGames";
import type { Session } from "../session/session";
import { sameKind } from "../session/settings";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

/** Starts the daily game with a word. If that game is begun, it asks first, in a dialog. */
export function useStartWith(session: Session) {
  const [asked, setAsked] = useState<{ word: string; offer: GameReply }>();

  function solveDaily(offer: GameReply, word?: string) {
    const daily = optionsFor(DAILY, offer);
    if (!sameKind(session.state().game.options, daily)) session.turnTo(daily);
    const { game } = session.state();
    const board = isBegun(game) ? newGame(game.options) : game;
    session.go({ view: "solve", game: word ? { ...board, draft: { ...BLANK, word } } : game });
    setAsked(undefined);
  }
  function startWith(word: string, offer: GameReply) {
    const [{ game }, daily] = [session.state(), optionsFor(DAILY, offer)];
    const current = sameKind(game.options, daily) ? game : underWay(daily);
    if (!current || !isBegun(current)) solveDaily(offer, word);
    else if (!current.rows.length && current.draft.word === word) solveDaily(offer);
    else setAsked({ word, offer });
  }

  const question = asked && (
    <Dialog
      title="You have begun a game"
      close={{ label: "Cancel" }}
      onClose={() => setAsked(undefined)}
    >
      <Button look="solid" onClick={() => solveDaily(asked.offer)}>
        Go on with it
      </Button>
      <Button onClick={() => solveDaily(asked.offer, asked.word)}>
        <span>
          Start a new one with <Word text={asked.word} />
        </span>
      </Button>
    </Dialog>
  );
  return [startWith, question] as const;
}
