import { useEffect, useEffectEvent, useState } from "react";
import { api } from "../api/client";
import { useRemote } from "../api/useRemote";
import type { Rules } from "../game/rules";
import { FailureNotice } from "../ui/FailureNotice";
import { Chooser } from "./Chooser";
import { PuzzleGame } from "./PuzzleGame";
import { savedGames } from "./saved";
import { Waiting } from "./Waiting";

interface Props {
  /** A past puzzle's day, or a word's code. */
  puzzle?: string;
  mode: Rules["mode"];
  today: string;
  daily: boolean;
  onOpen: (puzzle: string) => void;
  onDrills: () => void;
}

/** A random word is played by its code, which stays the same word when the forecast changes. */
function Draw({ today, onOpen }: Pick<Props, "today" | "onOpen">) {
  const [seed] = useState(() => Math.floor(Math.random() * 2 ** 48));
  const draw = useRemote(api.practice, { seed, today, polite: true });
  const code = draw.value?.code;
  const open = useEffectEvent(onOpen);
  useEffect(() => {
    if (code) open(code);
  }, [code]);
  const failure = draw.failure && <FailureNotice {...draw} failure={draw.failure} />;
  return <Waiting failure={failure}>Drawing a word…</Waiting>;
}

/** With no puzzle, it goes on with the last game if that is unfinished, or else draws a word. */
export default function Practice({ puzzle, mode, today, daily, onOpen, onDrills }: Props) {
  const [choosing, setChoosing] = useState(false);
  /** The puzzle that a random one is about to replace. */
  const [leaving, setLeaving] = useState<string>();
  const last = puzzle ? undefined : savedGames()[0];
  const resumed = last?.over ? undefined : last?.puzzle;
  const resume = useEffectEvent(onOpen);
  useEffect(() => {
    if (resumed) resume(resumed);
  }, [resumed]);

  function open(next: string) {
    setChoosing(false);
    setLeaving(undefined);
    onOpen(next);
  }
  function onRandom() {
    setChoosing(false);
    setLeaving(puzzle);
  }
  return (
    <>
      {puzzle && puzzle !== leaving ? (
        <PuzzleGame
          key={puzzle}
          {...{ puzzle, mode, today, onRandom }}
          onChoose={() => setChoosing(true)}
        />
      ) : (
        !resumed && <Draw today={today} onOpen={open} />
      )}
      {choosing && (
        <Chooser
          {...{ today, daily, onRandom, onDrills }}
          onOpen={open}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
