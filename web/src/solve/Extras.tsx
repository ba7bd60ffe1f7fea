import type { View } from "../address/address";
import { solverIsLocal } from "../api/client";
import { hasCosts } from "../game/rules";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import type { Play } from "./usePlay";

/** The ways on from the foot of the page. */
export function Extras({ play, onOpen }: { play: Play; onOpen: (view: View) => void }) {
  return (
    <p className="flex flex-wrap justify-center">
      {play.advice.hinting && (
        <Button look="quiet" onClick={() => play.choose({ hints: "off" })}>
          Turn hints off
        </Button>
      )}
      <Button look="quiet" icon="target" onClick={() => onOpen("practice")}>
        Practice
      </Button>
      <Button look="quiet" icon="search" onClick={() => onOpen("find")}>
        Find words by clues
      </Button>
      {hasCosts(play.rules) && !play.advice.hinting && (
        <Button look="quiet" icon="sheet" onClick={() => onOpen("sheet")}>
          Second-guess sheet
        </Button>
      )}
      {solverIsLocal() && (
        <Button look="quiet" icon="podium" onClick={() => onOpen("league")}>
          League from a chat
        </Button>
      )}
      {play.begun && play.hasLastGame && (
        <Button look="quiet" icon="undo" onClick={play.bringBackGame}>
          Bring back the last game
        </Button>
      )}
      {play.begun && (
        <CopyButton
          look="quiet"
          icon="link"
          label="Copy a link to this game"
          text={location.href}
        />
      )}
    </p>
  );
}
