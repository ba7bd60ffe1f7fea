import { lazy, useState } from "react";
import type { Played } from "../address/address";
import { api } from "../api/client";
import type { Choice, GameReply } from "../api/schema";
import { useRemote } from "../api/useRemote";
import type { Game } from "../game/game";
import type { Rules } from "../game/rules";
import { Kept } from "../journal/KeepGame";
import { ScreenshotButton } from "../screenshot/ScreenshotButton";
import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { Lazy } from "../ui/Lazy";
import { PageTitle } from "../ui/PageTitle";
import { Thinking } from "../ui/Thinking";
import { DayQuestion } from "./DayQuestion";
import { FromBoard } from "./FromBoard";
import { gameRequest, playedIn, withChoice } from "./played";
import { Heading, Report } from "./Report";
import { ReviewForm } from "./ReviewForm";
import { useEntries } from "./useEntries";

const Grid = lazy(() => import("./Grid"));

interface Props {
  game: Game;
  rules: Rules;
  offer: GameReply;
  today: string;
  played?: Played;
  /** Reviews a game, or with none goes back to the form. */
  onReview: (played?: Played) => void;
}

const WAITING = (
  <p className="card py-16 text-center">
    <Thinking>Weighing every move…</Thinking>
  </p>
);

/** A game is placed first, which is quick, so it is kept even if its review never arrives. */
export function Review({ game, rules, offer, today, played, onReview }: Props) {
  const request = played ? gameRequest(played, game, rules, today) : null;
  const place = useRemote(api.place, request);
  const placing = place.value;
  const key = JSON.stringify(request);
  const [revealed, setRevealed] = useState<string>();
  const reveal = revealed === key || undefined;
  const review = useRemote(api.review, placing?.moves.length ? { ...request, reveal } : null);
  const shown = review.value ?? (reveal && !review.failure ? review.last : undefined);
  const form = useEntries(played);
  const onChoose = (choice: Choice) => played && onReview(withChoice(played, choice));
  const isRefused = review.failure && review.failure.status === 400;
  const another = () => {
    form.clear();
    onReview();
  };

  if (request && placing?.reason === "no_words") {
    const addWords = () => {
      form.change(form.entries);
      onReview();
    };
    return (
      <Lazy waiting={WAITING}>
        <Grid key={key} {...{ request, placing }} onAddWords={addWords} onAnother={another} />
      </Lazy>
    );
  }
  if (placing?.moves.length && !isRefused) {
    return (
      <>
        <Heading placing={placing} proven={shown?.proven} />
        {offer.daily && (
          <Kept
            {...{ placing, today, onChoose }}
            words={rules.words ?? undefined}
            answer={played?.answer}
            offered={game.guest}
          />
        )}
        {review.failure && <FailureNotice {...review} failure={review.failure} />}
        {!shown && !review.failure && WAITING}
        {shown && (
          <Report
            review={shown}
            revealing={reveal === true}
            onReveal={() => setRevealed(key)}
            onAnother={another}
          />
        )}
      </>
    );
  }
  const failed = place.failure ? place : review;
  const asNormal = failed.failure?.code === "illegal_guess" && played && !played.share && (
    <Button onClick={() => onReview({ ...played, rules: "normal" })}>
      Review it as normal mode
    </Button>
  );
  return (
    <div className="mx-auto grid w-full max-w-xl grid-cols-1 gap-3">
      <PageTitle title="Skill or luck?">
        Each move is measured against the best possible play, in guesses.
      </PageTitle>
      {failed.failure && <FailureNotice {...failed} failure={failed.failure} actions={asNormal} />}
      {placing && !placing.moves.length && <DayQuestion {...{ placing, today, onChoose }} />}
      {!played && <FromBoard game={game} rules={rules} onReview={onReview} />}
      <ScreenshotButton
        view="review"
        rules={{ ...rules, boards: 1 }}
        onRead={(rows) => onReview(playedIn(rows))}
      />
      {played && !placing && !place.failure ? (
        WAITING
      ) : (
        <ReviewForm
          entries={form.entries}
          day={offer.daily ? (game.options.date ?? today) : undefined}
          today={today}
          onChange={form.change}
          onSubmit={(next) => {
            onReview(next);
            if (failed.failure) failed.retry();
          }}
        />
      )}
    </div>
  );
}
