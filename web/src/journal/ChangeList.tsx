import { useState } from "react";
import { Button } from "../ui/Button";
import { plural, shortDay } from "../ui/format";
import { Section } from "../ui/Section";
import { type Change, reversed } from "./changes";
import { Guesses } from "./Guesses";
import { store, useJournal } from "./store";

const AT_FIRST = 3;

function labelOf({ kind, days }: Change): string {
  const [first, second] = days;
  if (kind === "move" && first && second)
    return `Moved the game of ${shortDay(second.date)} to ${shortDay(first.date)}`;
  if (kind === "import") return `Imported ${plural(days.length, "game")}`;
  if (!first || second) return `Undid a change to ${plural(days.length, "day")}`;
  const verb = !first.after ? "Removed" : first.before ? "Replaced" : "Put back";
  return `${verb} the game of ${shortDay(first.date)}`;
}

/** The changes that can still be undone, newest first. */
export function ChangeList() {
  const { games, changes } = useJournal();
  const [all, setAll] = useState(false);
  const listed = changes
    .filter((change) => change.kind !== "add" && reversed(change, games).length > 0)
    .reverse();
  if (!listed.length) return null;
  return (
    <Section title="Recent changes">
      <ol>
        {listed.slice(0, all ? undefined : AT_FIRST).map((change) => {
          const label = labelOf(change);
          const lost = change.days.length === 1 && change.days[0]?.before;
          return (
            <li key={change.id} className="flex items-center gap-2 border-t border-line py-2">
              <p className="min-w-0 flex-1 text-sm">
                {label} {lost && <Guesses game={lost} />}
              </p>
              <Button aria-label={`Undo: ${label}`} onClick={() => store.undo(change)}>
                Undo
              </Button>
            </li>
          );
        })}
      </ol>
      {!all && listed.length > AT_FIRST && (
        <Button className="mt-2 w-full" onClick={() => setAll(true)}>
          Show earlier changes
        </Button>
      )}
    </Section>
  );
}
