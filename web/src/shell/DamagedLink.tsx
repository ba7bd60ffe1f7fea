import type { OptionName } from "../address/address";
import type { Session } from "../session/session";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";

interface Props {
  session: Session;
  damaged: boolean;
  /** The options that name something that the server does not offer. */
  unknown: OptionName[];
}

export function DamagedLink({ session, damaged, unknown }: Props) {
  if (!damaged && unknown.length === 0) return null;
  const dismiss = () => {
    session.forget(unknown);
    session.go({ damaged: false });
  };
  return (
    <div className="mt-3 md:mt-0">
      <Notice
        tone="caution"
        title="Part of this link made no sense"
        actions={<Button onClick={dismiss}>OK</Button>}
      >
        The rest of it is shown here.
      </Notice>
    </div>
  );
}
