"""Facts about an answer, and which of them a player can already tell without a word list."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from tarse.rules.moves import Move
from tarse.rules.patterns import GREEN, GREY
from tarse.rules.spelling import Spelling, letters

Kind = Literal["vowels", "repeat", "letter", "unplaced", "place", "not_here", "word"]

_VOWELS = frozenset("aeiou")


class Fact(NamedTuple):
    """`number` counts the vowels, the copies of `letter`, or whether any letter repeats."""

    kind: Kind
    letter: str = ""  # or the whole word
    place: int = 0  # from 1
    number: int = 0

    def holds(self, word: str) -> bool:
        tiles = letters(word)
        match self.kind:
            case "vowels":
                return self == vowels_of(word)
            case "repeat":
                return self == repeat_of(word)
            case "letter" | "unplaced":
                return tiles.count(self.letter) >= self.number
            case "place" | "not_here":
                return (tiles[self.place - 1] == self.letter) == (self.kind == "place")
        return word == self.letter

    def text(self, spelling: Spelling) -> str:
        letter, number = "".join(spelling.tiles(self.letter)), self.number
        times = "" if number < 2 else f" at least {'twice' if number == 2 else f'{number} times'}"
        return {
            "vowels": f"It has {number or 'no'} vowel{'s' * (number != 1)}, not counting Y.",
            "repeat": "A letter repeats." if number else "No letter repeats.",
            "letter": f"It has the letter {letter}{times}.",
            "unplaced": f"You have found all its letters, so try to place {letter}.",
            "place": f"Letter {self.place} is {letter}.",
            "not_here": f"Letter {self.place} is not {letter}.",
            "word": f"It is {letter}.",
        }[self.kind]


def vowels_of(word: str) -> Fact:
    return Fact("vowels", number=sum(map(_VOWELS.__contains__, word)))


def repeat_of(word: str) -> Fact:
    tiles = letters(word)
    return Fact("repeat", number=int(len(set(tiles)) < len(tiles)))


class Known:
    """What the colours of one board and some `facts` tell a player."""

    def __init__(self, length: int, moves: Sequence[Move], facts: Iterable[Fact] = ()) -> None:
        self._length, self._facts = length, set(facts)
        self.found = Counter[str]()  # the copies that each letter has at least
        self.greens: dict[int, str] = {}
        self._counted: set[str] = set()  # the letters that have no more copies than were found
        self._missed: set[tuple[int, str]] = set()
        for move in moves:
            tiles = list(zip(letters(move.word), move.pattern, strict=True))
            self.found |= Counter(letter for letter, color in tiles if color != GREY)
            self._counted.update(letter for letter, color in tiles if color == GREY)
            for place, (letter, color) in enumerate(tiles, 1):
                if color == GREEN:
                    self.greens[place] = letter
                else:
                    self._missed.add((place, letter))
        self.placed = dict(self.greens)  # with those that were told, or can go nowhere else
        for fact in self._facts:
            if fact.kind == "letter":
                self.found |= Counter({fact.letter: fact.number})
            elif fact.kind == "place":
                self.placed[fact.place] = fact.letter
            elif fact.kind == "not_here":
                self._missed.add((fact.place, fact.letter))
        self.found |= Counter(self.placed.values())
        while any(map(self._place_if_forced, self.found)):
            pass

    @property
    def open_places(self) -> list[int]:
        return [place for place in range(1, self._length + 1) if place not in self.placed]

    def unplaced(self, letter: str) -> int:
        """The copies of a letter that were found, and have no place yet."""
        return self.found[letter] - list(self.placed.values()).count(letter)

    def is_new(self, fact: Fact) -> bool:
        """For `vowels` and `repeat`, the fact's `number` makes no difference."""
        told = any(each.kind == fact.kind for each in self._facts)
        all_found = self.found.total() >= self._length
        match fact.kind:
            case "vowels":
                return not (told or all_found or self._counted >= _VOWELS)
            case "repeat":
                return not (told or all_found or self.found.total() > len(self.found))
            case "letter":
                return fact.number > self.found[fact.letter]
            case "not_here" if (fact.place, fact.letter) in self._missed:
                return False
        return fact.place not in self.placed

    def _place_if_forced(self, letter: str) -> bool:
        places = [place for place in self.open_places if (place, letter) not in self._missed]
        if forced := 0 < self.unplaced(letter) == len(places):
            self.placed |= dict.fromkeys(places, letter)
        return forced
