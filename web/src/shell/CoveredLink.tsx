import type { Session } from "../session/session";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";

/** Stands in for a link that would show a word to a player who has not asked for one. */
export function CoveredLink({ session }: { session: Session }) {
  return (
    <div className="mx-auto mt-16 w-full max-w-md short:mt-4">
      <h1 className="sr-only">A link</h1>
      <Notice
        tone="caution"
        title="This link may give an answer away"
        actions={
          <>
            <Button look="solid" onClick={session.goHome}>
              Go to my game
            </Button>
            <Button onClick={() => session.go({ covered: false })}>Show it</Button>
          </>
        }
      >
        None of it is shown until you ask.
      </Notice>
    </div>
  );
}
