import { useRef, useState } from "react";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";
import { Thinking } from "../ui/Thinking";
import { exportGames } from "./copies";
import type { Entry } from "./file";
import { type Imported, ImportReport, importFile } from "./Import";

interface Props {
  games: Entry[];
  today: string;
  onReviewAgain: () => void;
}

export function Transfer({ games, today, onReviewAgain }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [imported, setImported] = useState<Imported | "reading">();
  return (
    <Section title="Keep a copy">
      <p className="text-sm text-soft">
        The journal is only in this browser, and an app on your home screen may start without it. A
        file takes it anywhere. You can also import a table of your games.
      </p>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button disabled={!games.length} onClick={() => exportGames(games)}>
          Export
        </Button>
        <Button onClick={() => input.current?.click()}>Import</Button>
        {games.length > 0 && (
          <Button look="quiet" onClick={onReviewAgain}>
            Review all again
          </Button>
        )}
      </div>
      <input
        ref={input}
        type="file"
        aria-label="Journal file"
        hidden
        onChange={async ({ target }) => {
          const file = target.files?.[0];
          if (!file) return;
          setImported("reading");
          setImported(await importFile(file, today));
          // Or choosing the same file again would be no change.
          target.value = "";
        }}
      />
      <div role="status" className="not-empty:mt-3">
        {imported === "reading" && <Thinking>Reading the file…</Thinking>}
        {typeof imported === "object" && <ImportReport imported={imported} />}
      </div>
    </Section>
  );
}
