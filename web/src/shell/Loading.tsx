import { useSolverStatus } from "../api/solverNews";
import type { Remote } from "../api/useRemote";
import { GAME_OPTIONS } from "../game/games";
import type { Session } from "../session/session";
import { Button } from "../ui/Button";
import { FailureNotice } from "../ui/FailureNotice";
import { Thinking } from "../ui/Thinking";

/** Stands in for every view until the server has said what it offers. */
export function Loading({
  session,
  offered,
}: {
  session: Session;
  offered: Remote<unknown, unknown>;
}) {
  const { downloading } = useSolverStatus();
  const reset = () => session.forget([...GAME_OPTIONS, "date"]);
  return (
    <div className="mx-auto mt-16 w-full max-w-md">
      <h1 className="sr-only">tarse</h1>
      {offered.failure ? (
        <FailureNotice
          {...offered}
          failure={offered.failure}
          actions={<Button onClick={reset}>Start a standard game</Button>}
        />
      ) : (
        <p className="text-center">
          <Thinking>{downloading ?? "Loading…"}</Thinking>
        </p>
      )}
    </div>
  );
}
