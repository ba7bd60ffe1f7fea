import { useEffect, useEffectEvent, useState } from "react";
import { isDay } from "../address/address";
import { api, type Failure } from "../api/client";
import { useRemote } from "../api/useRemote";
import { sameHints, WORD_LEVEL, withStep } from "../game/hints";
import type { Rules } from "../game/rules";
import { newPractice, type PracticeGame, savedGames, savePractice } from "./saved";
import { useTyping } from "./useTyping";

/** One practice game. The solver checks and colours each guess, and only then is it saved. */
export function usePuzzle(puzzle: string, usualMode: Rules["mode"], today: string) {
  const [game, setGame] = useState(
    () => savedGames().find((each) => each.puzzle === puzzle) ?? newPractice(puzzle),
  );
  const [entered, setEntered] = useState<string>();
  const [refused, setRefused] = useState<{ word: string; failure: Failure }>();
  const mode = (game.guesses.length > 0 && game.mode) || usualMode;
  const hints = { steps: game.steps, level: game.wordShown ? WORD_LEVEL : 1 };
  const remote = useRemote(api.practice, {
    ...(isDay(puzzle) ? { date: puzzle } : { code: puzzle }),
    ...{ ...hints, today, mode, polite: true },
    guesses: entered ? [...game.guesses, entered] : game.guesses,
  });
  const { value, failure } = remote;
  const state = value ?? remote.last;

  const typing = useTyping(state?.length ?? 0, (word) => {
    if (!entered) setEntered(word);
    return !entered;
  });
  function change(next: PracticeGame) {
    savePractice(next);
    setGame(next);
  }
  const refusal = entered && failure?.row === game.guesses.length + 1 ? failure : undefined;
  const settle = useEffectEvent((word: string) => {
    if (refusal) {
      setRefused({ word, failure: refusal });
      typing.spell(word);
    } else change({ ...game, mode, guesses: [...game.guesses, word], over: value?.over });
    setEntered(undefined);
  });
  useEffect(() => {
    if (entered && (value || refusal)) settle(entered);
  }, [entered, value, refusal]);

  const moves = state?.moves ?? [];
  return {
    state,
    mode,
    typing,
    moves: entered && !value ? [...moves, { word: entered, pattern: "" }] : moves,
    /** Why the word in the open row was not taken. */
    refusal: refused?.word === typing.letters.join("") ? refused.failure : undefined,
    trouble: failure && !refusal ? { ...remote, failure } : undefined,
    /** A hint is on its way. */
    pending: !sameHints(hints, remote.lastAsked),
    askHint: () => change({ ...game, steps: withStep(game.steps, game.guesses.length) }),
    askWord: () => change({ ...game, wordShown: true }),
  };
}
