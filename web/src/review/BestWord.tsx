import { Word } from "../tiles/Word";

/** A best guess, which `leads` its line or stands in a sentence. The solver hides one that is the answer of a lost game. */
export function BestWord({ word, leads }: { word: string; leads?: boolean }) {
  const className = leads ? "font-bold text-ink" : undefined;
  if (word.startsWith("?"))
    return <span className={className}>{leads ? "The" : "the"} answer</span>;
  return <Word text={word} className={className} />;
}
