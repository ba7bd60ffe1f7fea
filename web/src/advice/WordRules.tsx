import type { Play } from "../solve/usePlay";
import { Word } from "../tiles/Word";
import { Icon } from "../ui/Icon";

const CHIP =
  "inline-flex min-h-8 items-center gap-1 rounded-full px-3 text-xs text-soft hover:text-ink";

/** Bans the word at hand: the one typed, or else the one offered. */
export function BanButton({ play }: { play: Play }) {
  const { rules, advice, typed, opener, refusal } = play;
  const word = typed ?? opener ?? advice.value?.suggestions[0]?.word ?? advice.hint?.word;
  if (!word || refusal || rules.ban?.includes(word) || rules.allow?.includes(word)) return null;
  return (
    <button
      type="button"
      onClick={() => play.ban(word)}
      className={`${CHIP} -my-2 justify-self-center underline decoration-dotted underline-offset-2`}
    >
      <span>
        My game refuses <Word text={word} />
      </span>
    </button>
  );
}

/** The words that are banned or allowed. A tap takes that back. */
export function ListedWords({ play }: { play: Play }) {
  const { ban = [], allow = [] } = play.rules;
  if (ban.length + allow.length === 0) return null;
  return (
    <p className="flex flex-wrap justify-center gap-1">
      {[...ban, ...allow].map((word, index) => (
        <button
          key={index}
          type="button"
          onClick={() => play.unlist(word)}
          className={`${CHIP} bg-well`}
        >
          <span>
            {index < ban.length ? "Banned" : "Allowed"} <Word text={word} />
            <span className="sr-only">: undo</span>
          </span>
          <Icon name="close" className="size-3.5" />
        </button>
      ))}
    </p>
  );
}
