import { keepFocus } from "../ui/arrows";
import { IconButton } from "../ui/Button";
import type { Play } from "./usePlay";

/** The way on from a full row: the next board, or entering it. */
export function EnterButton({ play, index }: { play: Play; index: number }) {
  const tap = () => {
    play.enter();
    play.focus();
  };
  const last = play.nextBoard === undefined;
  return (
    <IconButton
      look="solid"
      className="scale-80"
      icon={last ? "check" : "next"}
      label={last ? `Enter row ${index + 1}` : "Next board"}
      data-taps="runs"
      onMouseDown={keepFocus}
      onClick={tap}
    />
  );
}
