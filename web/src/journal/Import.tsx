import { api } from "../api/client";
import type { JournalReply } from "../api/schema";
import { Button } from "../ui/Button";
import { plural, shortDay } from "../ui/format";
import { Notice } from "../ui/Notice";
import { type Change, reversed } from "./changes";
import { type Entry, sameGame } from "./file";
import { Guesses } from "./Guesses";
import { store, useJournal } from "./store";

/** As `tarse review --games` has it. */
const LARGEST_MB = 5;
const CONFLICTS_SHOWN = 20;

export type Imported =
  { fault: string } | { added?: Change; known: number; others: Entry[]; notes: string[] };

async function base64Of(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function added({ entries, notices }: JournalReply): Imported {
  const games = entries.flatMap(({ game }) => (game ? [game as unknown as Entry] : []));
  const fresh = games.filter((game) => !store.gameOn(game.date));
  const others = games.filter((game) => !sameGame(game, store.gameOn(game.date) ?? game));
  const undated = entries.filter(({ game }) => !game);
  const left = `Left out ${plural(undated.length, "game")} with no sure day (from ${undated[0]?.place}): add the dates, and import it again`;
  return {
    added: fresh.length ? store.import(fresh) : undefined,
    known: games.length - fresh.length - others.length,
    others,
    notes: [...(undated.length ? [left] : []), ...notices.map(({ message }) => message)],
  };
}

/** Adds the file's games on the days that have none. A file with any fault adds nothing. */
export async function importFile(file: File, today: string): Promise<Imported> {
  if (file.size > LARGEST_MB * 1e6) return { fault: `It is larger than ${LARGEST_MB} MB` };
  const bytes = await base64Of(file).catch(() => undefined);
  if (bytes === undefined) return { fault: "It could not be opened" };
  const request = { file: bytes, name: file.name.slice(-100), today };
  const { value, failure } = await api.journal(request, new AbortController().signal);
  return failure ? { fault: failure.message } : added(value);
}

const stop = (text: string) => (/[.?!]$/.test(text) ? text : `${text}.`);

/** The days on which the file has another game, each with both. */
function Conflicts({ others }: { others: Entry[] }) {
  const { games } = useJournal();
  const own = new Map(games.map((game) => [game.date, game]));
  const open = others.filter((game) => !sameGame(game, own.get(game.date)));
  return (
    <ol aria-label="Days that differ" className="mt-2">
      {others.slice(0, CONFLICTS_SHOWN).map((game) => {
        const [day, kept] = [shortDay(game.date), own.get(game.date)];
        return (
          <li key={game.date} className="flex items-center gap-2 border-t border-line py-2 text-sm">
            <div className="min-w-0 flex-1">
              <b>{day}</b>
              {kept && open.includes(game) && (
                <p>
                  Yours, which is kept: <Guesses game={kept} />
                </p>
              )}
              <p>
                The file’s{open.includes(game) ? "" : ", which is now kept"}:{" "}
                <Guesses game={game} />
              </p>
            </div>
            {open.includes(game) && (
              <Button aria-label={`Use the file’s game of ${day}`} onClick={() => store.put(game)}>
                Use the file’s
              </Button>
            )}
          </li>
        );
      })}
      {others.length > 1 && open.length > 0 && (
        <li>
          <Button onClick={() => store.import(open)}>
            Use the file’s on {plural(open.length, "day")}
          </Button>
        </li>
      )}
    </ol>
  );
}

export function ImportReport({ imported }: { imported: Imported }) {
  const { games } = useJournal();
  if ("fault" in imported) {
    return (
      <Notice tone="alarm" title="That file was not imported">
        {stop(imported.fault)}
      </Notice>
    );
  }
  const { added, known, others, notes } = imported;
  const stands = added && reversed(added, games).length > 0;
  return (
    <>
      <Notice
        tone={others.length ? "caution" : "info"}
        title={
          added && !stands
            ? "The import is undone"
            : `Imported ${plural(added?.days.length ?? 0, "game")}`
        }
        actions={stands && <Button onClick={() => store.undo(added)}>Undo the import</Button>}
      >
        {known > 0 && `The journal already had ${plural(known, "game")} of this file. `}
        {others.length > 0 && `The file has a different game on ${plural(others.length, "day")}. `}
        {notes.slice(0, CONFLICTS_SHOWN).map(stop).join(" ")}
      </Notice>
      {others.length > 0 && <Conflicts others={others} />}
    </>
  );
}
