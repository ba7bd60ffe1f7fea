import { Button } from "../ui/Button";
import type { Play } from "./usePlay";

/** Says that the board is a link's, and leads back to the player's own. */
export function GuestNote({ play }: { play: Play }) {
  return (
    <p className="flex flex-wrap items-center justify-center gap-x-3 gap-y-1 text-center text-sm text-soft">
      You came here by a link.
      <Button onClick={play.goHome}>Go to my game</Button>
    </p>
  );
}
