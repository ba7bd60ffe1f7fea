import type { ReactNode } from "react";
import { Clues, HintButton, WordButton } from "../advice/Clues";
import { api } from "../api/client";
import type { PracticeReply } from "../api/schema";
import { useRemote } from "../api/useRemote";
import { worded } from "../api/wording";
import type { Rules } from "../game/rules";
import { Report } from "../review/Report";
import { bareMoves } from "../tiles/rows";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { FailureNotice } from "../ui/FailureNotice";
import { capitalized, count, shortDay } from "../ui/format";
import { linkTo } from "./link";
import { PlayArea } from "./PlayArea";
import { usePuzzle } from "./usePuzzle";
import { Waiting } from "./Waiting";

interface Props {
  puzzle: string;
  mode: Rules["mode"];
  today: string;
  /** Opens the choice of another game. */
  onChoose: () => void;
  onRandom: () => void;
}

function PuzzleReview({
  state,
  mode,
  today,
}: { state: PracticeReply } & Pick<Props, "mode" | "today">) {
  const { answer, date } = state;
  const moves = bareMoves(state.moves);
  const question = { moves, answer, mode, today, played_on: date, practice: true, polite: true };
  const review = useRemote(api.review, question);
  if (review.failure) return <FailureNotice {...review} failure={review.failure} />;
  return review.value ? <Report review={review.value} /> : <Waiting>Weighing every move…</Waiting>;
}

function Result({ state, children }: { state: PracticeReply; children: ReactNode }) {
  return (
    <section aria-label="Result" className="card animate-arrive text-center">
      <h2 className="text-2xl font-extrabold md:text-4xl">
        {state.won ? `Solved in ${state.moves.length}` : "The word was "}
        {!state.won && <Word text={state.answer ?? ""} />}
      </h2>
      <div className="mt-3 flex flex-wrap justify-center gap-2">{children}</div>
    </section>
  );
}

export function PuzzleGame({ puzzle, mode: usualMode, today, onChoose, onRandom }: Props) {
  const play = usePuzzle(puzzle, usualMode, today);
  const { state, mode, moves, typing, refusal, trouble, pending } = play;
  const another = <Button onClick={onChoose}>Play another word</Button>;
  const notice = trouble && <FailureNotice {...trouble} actions={another} />;
  if (!state) return <Waiting failure={notice}>Hiding the word…</Waiting>;

  const { hint, over, date, number } = state;
  const which = date ? `Wordle ${count(number ?? 0)}, ${shortDay(date)}` : "A hidden word";
  const share = { icon: "link", text: linkTo(puzzle) } as const;
  const usual = over ? "" : "Type a guess, then press Enter.";
  return (
    <>
      <PlayArea
        title="Practice"
        about={mode === "normal" ? which : `${which} · ${capitalized(mode)}`}
        tools={
          <>
            {!over && <CopyButton {...share} look="quiet" label="Share" />}
            <Button look="quiet" icon="restart" className="px-2.5!" onClick={onChoose}>
              New
            </Button>
          </>
        }
        {...{ moves, typing, length: state.length, height: state.max_guesses }}
        open={!over && moves.length < state.max_guesses}
        prompt={refusal ? <b className="text-alarm">{worded(refusal)}</b> : usual}
      >
        {notice}
        {over && (
          <Result state={state}>
            <Button look="solid" onClick={onRandom}>
              Another word
            </Button>
            <CopyButton {...share} label="Send it to a friend" />
          </Result>
        )}
        {!over && hint && (
          <section aria-label="Hint" className="card flex items-start gap-2 py-2">
            <div role="status" className="self-center text-[0.8rem] text-soft md:text-sm">
              {hint.clues.length ? <Clues hint={hint} /> : <p>It won’t touch your streak.</p>}
              {!hint.more && !hint.word && <WordButton pending={pending} onAsk={play.askWord} />}
            </div>
            {hint.more && <HintButton {...{ hint, pending }} onAsk={play.askHint} />}
          </section>
        )}
      </PlayArea>
      {over && <PuzzleReview {...{ state, mode, today }} />}
    </>
  );
}
