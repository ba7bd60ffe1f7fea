import { api, type Failure } from "../api/client";
import type { RateReply } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { hasCosts, oneBoard, type Rules } from "../game/rules";
import { movesOf, type Row } from "../tiles/rows";

export interface Rated {
  word: string;
  value?: RateReply;
  failure?: Failure;
}

/** What `word` would cost as the next guess. */
export function useRating(
  rules: Rules,
  rows: Row[],
  word: string | undefined,
  version: string,
): Rated | undefined {
  const asked = word && hasCosts(rules);
  const question = asked ? { ...oneBoard(rules), moves: movesOf(rows, 1), word } : null;
  const { value, failure } = useRemote(api.rate, question, { version });
  return asked ? { word, value, failure } : undefined;
}
