import type { ReactNode } from "react";
import { Word } from "../tiles/Word";
import { Button } from "../ui/Button";

interface Props {
  title: string;
  word: string;
  badge: ReactNode;
  children: ReactNode;
  onStart: (word: string) => void;
}

export function OpenerCard({ title, word, badge, children, onStart }: Props) {
  return (
    <section aria-label={title} className="card animate-arrive">
      <div className="flex flex-wrap items-center gap-x-2">
        <h2 className="eyebrow">{title}</h2>
        {badge}
      </div>
      <div className="my-2 flex flex-wrap items-center justify-between gap-2 md:my-3">
        <Word
          text={word}
          className="text-[min(2.5rem,14vw)]/none font-extrabold tracking-wide lg:text-6xl"
        />
        <Button look="solid" aria-label={`Use it: ${word}`} onClick={() => onStart(word)}>
          Use it
        </Button>
      </div>
      <p className="text-sm text-soft">{children}</p>
    </section>
  );
}
