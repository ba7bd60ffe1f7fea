import type { HintReply } from "../api/schema";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";
import { percent } from "../ui/format";

interface Props {
  hint: HintReply;
  /** A hint that was asked for is on its way, so a tap asks for no other. */
  pending: boolean;
  onAsk: () => void;
}

export function HintButton({ hint, pending, onAsk }: Props) {
  return (
    <Button className="ml-auto" aria-busy={pending} onClick={pending ? undefined : onAsk}>
      {hint.clues.length ? "Another hint" : "Show a hint"}
    </Button>
  );
}

/** It is not where the other steps were, so that no tap meant for them shows the word. */
export function WordButton({ pending, onAsk }: Omit<Props, "hint">) {
  return (
    <Button className="mt-1 flex!" aria-busy={pending} onClick={pending ? undefined : onAsk}>
      Show the word
    </Button>
  );
}

/** What has been told, with the chance of whatever is not certain. */
export function Clues({ hint: { clues, board, best, word, notices } }: { hint: HintReply }) {
  // A letter's place says more than the letter did, and the word more than all the rest.
  const isOutdone = (letter: string | null, at: number) =>
    clues.slice(at + 1).some((later) => later.kind === "place" && later.letter === letter);
  const told = word
    ? clues.slice(-1)
    : clues.filter(({ kind, letter }, at) => kind !== "letter" || !isOutdone(letter, at));
  const isUnsure = told.some(({ probability }) => probability < 1);
  return (
    <p>
      {board && `Board ${board}: `}
      {told.map(({ text, probability }, at) => (
        <span key={text} className={at === told.length - 1 ? "font-semibold text-ink" : ""}>
          {probability < 1 ? `${text.slice(0, -1)} (${percent(probability)} likely).` : text}{" "}
        </span>
      ))}
      {best && best !== word && (
        <>
          The best guess is <Word text={best} />.{" "}
        </>
      )}
      {isUnsure && notices.find(({ code }) => code === "no_answer")?.message}
    </p>
  );
}
