import type { Failure } from "../api/client";
import { worded } from "../api/wording";
import type { Play } from "../solve/usePlay";

/** Why a word that is not yet played would be refused. */
export function WordRefusal({ play, refusal }: { play: Play; refusal: Failure }) {
  const word = refusal.code === "unknown_word" && !refusal.details?.length && refusal.details?.word;
  return (
    <p className="font-semibold text-alarm">
      {worded(refusal)}{" "}
      {word && (
        <button
          type="button"
          onClick={() => play.allow(word)}
          className="-my-2 rounded py-2 text-ink underline"
        >
          Allow it
        </button>
      )}
    </p>
  );
}
