import type { Play } from "../solve/usePlay";
import type { Better } from "../solve/useThinking";
import { Word } from "../tiles/Word";
import { ProofBadge } from "../ui/ProofBadge";
import { guessesMore, isTie } from "./figures";

/** The offer of a word that a longer search found. It takes the line of small print. */
export function BetterGuess({ play, suggestion, proven }: Better & { play: Play }) {
  const { value, searching, acceptBetter } = play.advice;
  const saving =
    (value?.suggestions[0]?.expected_guesses ?? 0) - (suggestion.expected_guesses ?? 0);
  return (
    <p className="flex flex-wrap items-center gap-x-1.5">
      <button
        type="button"
        onClick={() => {
          acceptBetter();
          play.use(suggestion.word);
        }}
        className="-my-2 animate-arrive rounded py-2 font-semibold text-accent"
      >
        Use{" "}
        <Word
          text={suggestion.word}
          className="text-base/none font-extrabold underline underline-offset-2"
        />
      </button>{" "}
      <span>{isTie(saving) ? "instead" : `−${guessesMore(saving)}`}</span>{" "}
      <span className="-my-1">
        <ProofBadge proven={proven} searching={searching} />
      </span>
    </p>
  );
}
