import { COLOR_NAMES } from "../tiles/rows";
import { Word } from "../tiles/Word";
import { keepFocus } from "../ui/arrows";

interface Props {
  letter: string;
  color: string;
  place: number;
  suspect: boolean;
  onPress: () => void;
}

export function BoardTile({ letter, color, place, suspect, onPress }: Props) {
  return (
    <button
      type="button"
      data-cell
      data-taps="each"
      data-color={color}
      tabIndex={place === 0 ? 0 : -1}
      aria-label={`Tile ${place + 1}, ${letter}, ${COLOR_NAMES[color]}${suspect ? ", suspect" : ""}`}
      onMouseDown={keepFocus}
      onClick={onPress}
      className={`tile animate-pop select-none hover:brightness-95 ${suspect ? "z-1 ring-2 ring-alarm ring-offset-1 ring-offset-paper" : ""}`}
    >
      <Word text={letter} />
      {suspect && (
        <span className="absolute -top-1 -right-1.5 grid size-4 place-items-center rounded-full bg-alarm text-[0.7rem] text-paper">
          ?
        </span>
      )}
    </button>
  );
}
