import { useState } from "react";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { download, exportGames } from "./copies";
import { store, useJournal } from "./store";

const TITLES = {
  blocked: "This browser blocks the journal’s storage",
  full: "This browser’s storage is full",
  unreadable: "The journal on this device cannot be read",
};

/** Says why games are not being saved, if they are not, and offers them as a file. */
export function Trouble() {
  const { games, trouble } = useJournal();
  const [copied, setCopied] = useState(false);
  if (!trouble) return null;
  const copy = (text: string) => {
    download("tarse-journal-unreadable.json", text);
    setCopied(true);
  };
  const actions = (
    <>
      {games.length > 0 && <Button onClick={() => exportGames(games)}>Export my games</Button>}
      {trouble.kind !== "unreadable" ? (
        <Button onClick={store.retry}>Try again</Button>
      ) : copied ? (
        <Button onClick={store.discardUnreadable}>Start a new journal</Button>
      ) : (
        <Button onClick={() => copy(trouble.text)}>Save a copy of it</Button>
      )}
    </>
  );
  return (
    <Notice tone="alarm" title={TITLES[trouble.kind]} actions={actions}>
      {trouble.kind === "unreadable" && `${trouble.reason} It has been left as it is. `}
      New games last only while this page is open, so export them before you leave.
    </Notice>
  );
}
