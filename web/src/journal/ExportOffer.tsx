import { useEffect } from "react";
import { Button } from "../ui/Button";
import { plural } from "../ui/format";
import { Notice } from "../ui/Notice";
import { askToPersist, exportGames, useRisk } from "./copies";
import { useJournal } from "./store";

/** Under a finished game, the offer comes with the third game that has no copy, and then weekly. */
const isDue = (uncopied: number) => uncopied === 3 || uncopied % 7 === 0;

/** Asks for persistent storage, and offers the export where the journal may be lost all the same. */
export function ExportOffer({ sparingly }: { sparingly?: boolean }) {
  const { games, trouble } = useJournal();
  const { uncopied, erasable, beforeInstall } = useRisk(games);
  const hasGames = games.length > 0;
  useEffect(() => {
    if (hasGames) askToPersist();
  }, [hasGames]);

  if (trouble || !uncopied || !(erasable || beforeInstall)) return null;
  if (sparingly && !isDue(uncopied)) return null;
  return (
    <Notice
      tone="info"
      title={`No copy yet of ${plural(uncopied, "game")}`}
      actions={<Button onClick={() => exportGames(games)}>Export a copy</Button>}
    >
      {erasable &&
        (beforeInstall
          ? "Safari erases a site after seven days without a visit. "
          : "This browser may erase the journal. ")}
      {beforeInstall && "Export before you add tarse to your Home Screen, where it starts empty."}
    </Notice>
  );
}
