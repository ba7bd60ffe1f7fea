import type { Play } from "../solve/usePlay";
import { Word } from "../tiles/Word";
import { Icon } from "../ui/Icon";
import { ProofBadge } from "../ui/ProofBadge";
import { AdviceCard, WordToUse } from "./AdviceCard";
import { BetterGuess } from "./BetterGuess";
import { extraCost, outlook } from "./figures";
import { Rating } from "./Rating";

/** Another word to play, beside the main one. */
function Alternative({ play, word, note }: { play: Play; word: string; note: string }) {
  return (
    <button
      type="button"
      onClick={() => play.use(word)}
      className="min-h-10 rounded-lg px-1 text-left text-xs/tight text-soft hover:bg-well md:px-3 md:text-sm/tight"
    >
      <span className="block">
        or{" "}
        <Word
          text={word}
          className="text-sm/tight font-bold text-ink underline decoration-dotted underline-offset-2 md:text-lg/tight"
        />
      </span>{" "}
      {note}
    </button>
  );
}

/** The best guess, or the player's own opener while that is due. */
export function BestGuess({ play }: { play: Play }) {
  const { opener, rating } = play;
  const { value: advice, better, searching } = play.advice;
  const best = advice?.suggestions[0];
  // The card's own word. An opener has a cost only where the search has ranked it.
  const main = advice?.suggestions.find(({ word }) => word === opener) ?? advice?.opener ?? best;

  const status = advice && main && (
    <>
      {better && <BetterGuess key={better.suggestion.word} play={play} {...better} />}
      {rating && <Rating {...rating} />}
      {!better && !rating && (
        <p>
          <span className="sr-only">
            Play {main.word}
            {main === best && (advice.proven ? ", which no guess beats" : ", the best found")}.{" "}
          </span>
          {advice.remaining === 1 && main === best
            ? "The only word left."
            : outlook(main, play.rules)}
        </p>
      )}
      {advice.winnable === false && (
        <p className="mt-1 flex gap-1.5 font-semibold text-alarm">
          <Icon name="alert" className="mt-0.5 size-4" />
          No sure win.{" "}
          {!better && (advice.proven ? "The best guess loses least." : "This is the safest found.")}
        </p>
      )}
    </>
  );
  if (opener && opener !== best?.word) {
    return (
      <AdviceCard play={play} title="Your opener" status={status}>
        <WordToUse play={play} word={opener}>
          {best && (
            <Alternative
              play={play}
              word={best.word}
              note={better ? "found first" : "best guess"}
            />
          )}
        </WordToUse>
      </AdviceCard>
    );
  }
  if (advice && !best) {
    return (
      <AdviceCard play={play} title="Best guess">
        <p className="text-sm">
          {advice.notices?.find(({ code }) => code === "offensive")?.message}
        </p>
      </AdviceCard>
    );
  }
  const familiar = advice?.familiar;
  return (
    <AdviceCard
      play={play}
      title="Best guess"
      badge={
        better ? (
          <span className="text-xs font-semibold text-accent">Better found</span>
        ) : (
          advice && <ProofBadge proven={advice.proven} searching={searching} />
        )
      }
      status={status}
    >
      {best && (
        <WordToUse play={play} word={best.word}>
          {familiar && (
            <Alternative play={play} word={familiar.word} note={extraCost(familiar, best)} />
          )}
        </WordToUse>
      )}
    </AdviceCard>
  );
}
