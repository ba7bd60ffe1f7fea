import { api } from "../api/client";
import type { HintRequest } from "../api/schema";
import { useRemote } from "../api/useRemote";
import type { Game } from "../game/game";
import { hintFields, sameHints, WORD_LEVEL } from "../game/hints";
import type { Rules } from "../game/rules";

const positionOf = ({ level, steps, today, fallback, ...position }: HintRequest) =>
  JSON.stringify(position);

/**
 * The hints that the player has asked for in a position. With the player's own date as `today`,
 * they are about the day's real answer, which is not looked up until one is asked for.
 */
export function useHint(
  position: HintRequest | null,
  { game, rules, today }: { game: Game; rules: Rules; today?: string },
  version: string,
) {
  const fields = hintFields(game, rules);
  const asked = fields.steps !== undefined || fields.level === WORD_LEVEL;
  const real = asked && today ? { today, fallback: true } : {};
  const remote = useRemote(api.hint, position && { ...position, ...fields, ...real }, { version });

  // The hints so far stay up while the next is on its way.
  const { last, lastAsked } = remote;
  const held =
    position &&
    lastAsked &&
    positionOf(lastAsked) === positionOf(position) &&
    (lastAsked.level ?? 1) <= (fields.level ?? 1) &&
    `${fields.steps}`.startsWith(`${lastAsked.steps ?? ""}`);
  const value = remote.failure ? undefined : (remote.value ?? (held ? last : undefined));
  return {
    ...remote,
    value,
    pending: !sameHints(fields, lastAsked),
    /** The real answer may have a hint to give where the likeliest has none. */
    more: value !== undefined && (value.more || (!!today && !asked)),
  };
}
