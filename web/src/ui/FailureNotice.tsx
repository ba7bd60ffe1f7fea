import type { ReactNode } from "react";
import type { Failure } from "../api/client";
import { worded } from "../api/wording";
import { Button } from "./Button";
import { Notice } from "./Notice";

const TITLES: Record<string, string> = {
  unreachable: "Can’t reach the server",
  no_engine: "The engine isn’t running",
  overloaded: "The server is busy",
  slow: "This is taking long",
  feed_unavailable: "The day’s answer isn’t available",
  bad_share: "The share text doesn’t fit",
  future_day: "That day is still to come",
  spoiler: "That could spoil your daily game",
  unknown_word: "Not in the word list",
  illegal_guess: "Not allowed in this mode",
};

interface Props {
  failure: Failure;
  retry: () => void;
  retrying?: boolean;
  /** What to say instead of the server's message. */
  children?: ReactNode;
  /** Ways out, for when the request itself is at fault. */
  actions?: ReactNode;
}

export function FailureNotice({ failure, retry, retrying, children, actions }: Props) {
  const passing = failure.status === 429 || failure.status >= 500 || failure.status === 0;
  const again = (
    <>
      <Button onClick={retry}>Try again</Button>
      {/* The engine's files may have left the host since this page was loaded. */}
      {failure.code === "no_engine" && <Button onClick={() => location.reload()}>Reload</Button>}
    </>
  );
  return (
    <Notice
      code={failure.code}
      tone={["overloaded", "slow"].includes(failure.code) ? "wait" : "alarm"}
      title={TITLES[failure.code] ?? (passing ? "Something went wrong" : "That won’t work")}
      actions={passing ? again : actions}
    >
      {retrying ? "Asking again in a moment." : (children ?? worded(failure))}
    </Notice>
  );
}
