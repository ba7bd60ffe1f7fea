import type { ReactNode } from "react";
import type { Failure } from "../api/client";
import { worded } from "../api/wording";
import type { Play } from "../solve/usePlay";
import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { Notice } from "../ui/Notice";
import { FixButtons } from "./FixButtons";

type Position = NonNullable<Play["advice"]["position"]>;

const onBoard = (board?: number) => (board === undefined ? "" : ` on board ${board + 1}`);

/** Where the fault is on a board that is not shown, the only way on is to that board. */
function wayToFault({ advice: { faultyBoard }, board, setBoard }: Play): ReactNode {
  if (faultyBoard === undefined || faultyBoard === board) return undefined;
  return <Button onClick={() => setBoard(faultyBoard)}>Show board {faultyBoard + 1}</Button>;
}

function Contradiction({ play }: { play: Play }) {
  const { fixes, faultyBoard } = play.advice;
  const elsewhere = wayToFault(play);
  const most = play.rules.boards > 1 ? 2 : 3;
  return (
    <Notice
      tone="alarm"
      title={`No word fits these colours${onBoard(faultyBoard)}`}
      actions={elsewhere ?? (fixes.length > 0 && <FixButtons play={play} most={most} />)}
    >
      {!elsewhere &&
        (fixes.length
          ? "A marked tile is probably wrong. Tap to fix:"
          : "Check the rows against your game.")}
    </Notice>
  );
}

/** The solver would not take the word in `row`. */
function RefusedRow({ play, failure, row }: { play: Play; failure: Failure; row: number }) {
  const word = play.rows[row]?.word;
  const suspected = play.advice.fixes.length > 0;
  const actions = (
    <>
      {play.open?.index !== row && <Button onClick={() => play.edit(row)}>Retype it</Button>}
      <Button onClick={() => play.remove(row)}>Remove it</Button>
      {failure.code === "unknown_word" && word && (
        <Button onClick={() => play.allow(word)}>My game took it</Button>
      )}
      {failure.code === "illegal_guess" && (
        <Button onClick={() => play.amend({ mode: "normal" })}>Use normal mode</Button>
      )}
      <FixButtons play={play} most={1} />
    </>
  );
  return failure.code === "illegal_guess" ? (
    <Notice tone="alarm" title={worded(failure)} actions={actions}>
      {suspected && "Or an earlier tile may be miscoloured."}
    </Notice>
  ) : (
    <FailureNotice {...play.advice} failure={failure} actions={actions} />
  );
}

/** Colours that fit, but only just. */
function Doubt({ play, advice }: { play: Play; advice: Position }) {
  const { fixes, faultyBoard, confirmed } = play.advice;
  const board = play.rules.boards > 1 ? (faultyBoard ?? play.board) : undefined;
  const own = ("boards" in advice && advice.boards?.[board ?? 0]) || advice;
  // On a solved board it no longer matters that the set has widened.
  const widened = own.widened && !own.solved;
  const suspected = fixes.length > 0;
  if (!widened && !suspected) return null;
  const elsewhere = wayToFault(play);
  const where = own === advice && !suspected ? "" : onBoard(board);
  return (
    <Notice
      tone={confirmed ? "info" : "caution"}
      title={(widened ? "No listed answer fits" : "A tile may be miscoloured") + where}
      actions={
        elsewhere ??
        (suspected && (
          <>
            <FixButtons play={play} most={1} />
            <Button onClick={play.confirm}>My colours are right</Button>
          </>
        ))
      }
    >
      {widened && `Trying all valid words.${suspected && !elsewhere ? " Did you mean:" : ""}`}
    </Notice>
  );
}

function RefusedOpener({ play, refusal }: { play: Play; refusal: Failure }) {
  return (
    <Notice
      tone="caution"
      title="Your opener can’t be played"
      actions={<Button onClick={() => play.amend({ opener: undefined })}>Forget my opener</Button>}
    >
      {worded(refusal)}
    </Notice>
  );
}

function Fault({ play, failure }: { play: Play; failure: Failure }) {
  const { refused } = play.advice;
  if (failure.code === "contradiction") return <Contradiction play={play} />;
  if (refused !== undefined) return <RefusedRow play={play} failure={failure} row={refused} />;
  return <FailureNotice {...play.advice} failure={failure} />;
}

/** Whatever stands between the player and good advice, with the way out of it. */
export function Alerts({ play }: { play: Play }) {
  const { star, openerRefusal } = play;
  const { position, failure } = play.advice;
  return (
    <>
      {star.failure && star.failure.code !== failure?.code && (
        <FailureNotice failure={star.failure} retry={star.press}>
          {worded(star.failure)}
          {star.failure.status !== 400 && " Meanwhile, tap the tiles to colour them yourself."}
        </FailureNotice>
      )}
      {failure && <Fault play={play} failure={failure} />}
      {position && <Doubt play={play} advice={position} />}
      {openerRefusal && <RefusedOpener play={play} refusal={openerRefusal} />}
    </>
  );
}
