import { useEffect } from "react";
import type { Options } from "../address/address";
import { api, type Outcome } from "../api/client";
import type { GameReply } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { noteDefaults } from "../session/settings";

const CATCH_UP_SECONDS = 5;

const poll = ({ value }: Outcome<GameReply>) =>
  value?.history?.catching_up ? CATCH_UP_SECONDS : undefined;

/** What the server offers for a game, followed for as long as it is filling in its history. */
export function useOffer(options: Options, date: string) {
  const shape = {
    length: options.length,
    boards: options.boards,
    adversary: options.adversary && true,
  };
  const remote = useRemote(api.game, { ...shape, date }, { poll });
  const { last, lastAsked } = remote;
  useEffect(() => {
    if (last)
      noteDefaults({
        boards: last.defaults.boards,
        ...(!lastAsked?.length && { length: last.length }),
      });
  }, [last, lastAsked]);
  // Only the history in an offer depends on the day, so the board stays up while that is asked.
  const fits = last && JSON.stringify({ ...lastAsked, date: undefined }) === JSON.stringify(shape);
  return { ...remote, value: remote.value ?? (fits ? { ...last, history: null } : undefined) };
}
