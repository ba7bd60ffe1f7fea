import { useState } from "react";
import { api } from "../api/client";
import { useRemote } from "../api/useRemote";
import { Comparison } from "../review/Comparison";
import { MoveList } from "../review/MoveList";
import { NextTime } from "../review/NextTime";
import { Dialog } from "../ui/Dialog";
import { FailureNotice } from "../ui/FailureNotice";
import { shortDay } from "../ui/format";
import { Thinking } from "../ui/Thinking";
import type { Entry } from "./file";
import { scoreRequest } from "./useTotals";

interface Props {
  game: Entry;
  today: string;
  onClose: () => void;
}

/** One game's moves, by its own mode and word set. The game on the board is left as it is. */
export function GameReview({ game, today, onClose }: Props) {
  const [reveal, setReveal] = useState<true>();
  const scored = useRemote(api.score, { ...scoreRequest(game, today), reveal });
  const review = (scored.value ?? scored.last)?.games[0];
  return (
    <Dialog title={shortDay(game.date)} close={{ label: "Done", look: "solid" }} onClose={onClose}>
      {scored.failure && <FailureNotice {...scored} failure={scored.failure} />}
      {!scored.failure && !review && <Thinking>Weighing every move…</Thinking>}
      {review && <MoveList moves={review.moves} />}
      {review && <NextTime review={review} />}
      {review && <Comparison review={review} revealing={reveal} onReveal={() => setReveal(true)} />}
    </Dialog>
  );
}
