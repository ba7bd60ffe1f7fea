import type { ReactNode } from "react";
import { useSolverStatus } from "../api/solverNews";
import { Thinking } from "../ui/Thinking";

/** What stands in for a board or a review until it comes, or why it has not. */
export function Waiting({ failure, children }: { failure?: ReactNode; children: string }) {
  const { downloading } = useSolverStatus();
  return (
    <div className="mx-auto mt-4 w-full max-w-xl">
      {failure || (
        <p className="card py-16 text-center">
          <Thinking>{downloading ?? children}</Thinking>
        </p>
      )}
    </div>
  );
}
