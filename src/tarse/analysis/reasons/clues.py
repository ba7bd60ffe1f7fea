"""The clues of earlier moves that a guess goes against."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tarse.rules.moves import Move
from tarse.rules.patterns import GREEN, GREY, YELLOW
from tarse.rules.spelling import letters

Kind = Literal["moved", "grey", "same_place", "extra", "no_green", "no_yellow", "no_copy"]

# By its kind, and the plainest first, what a guess did with a clue.
PHRASES: dict[Kind, str] = {
    "moved": "moves the green {letter} out of place {place}",
    "grey": "reuses the grey {letter} of {word}",
    "same_place": "puts {letter} in place {place}, where {word} ruled it out",
    "extra": "has more of the letter {letter} than {word} allowed",
    "no_green": "lacks the green {letter} in place {place}",
    "no_yellow": "lacks the yellow {letter} of {word}",
    "no_copy": "has fewer of the letter {letter} than {word} showed",
}


class BrokenClue(NamedTuple):
    kind: Kind
    letter: str
    place: int  # counted from 1
    word: str  # the earlier guess that gave it

    @property
    def wastes_a_tile(self) -> bool:
        """The other kinds only leave a known letter out, which frees a tile to test another."""
        return not self.kind.startswith("no_")


def broken_clues(guess: str, moves: Sequence[Move]) -> list[BrokenClue]:
    """One for each letter at fault, the plainest first. There is none if the guess fits."""
    found = [clue for move in moves for clue in _against(letters(guess), move)]
    plainest: dict[str, BrokenClue] = {}
    for clue in sorted(found, key=lambda clue: list(PHRASES).index(clue.kind)):
        plainest.setdefault(clue.letter, clue)
    return list(plainest.values())


def _against(played: Sequence[str], move: Move) -> Iterator[BrokenClue]:
    tiles = list(zip(letters(move.word), move.pattern, strict=True))
    for place, (letter, tile) in enumerate(tiles):
        colors = [color for each, color in tiles if each == letter]
        copies, shown = played.count(letter), len(colors) - colors.count(GREY)
        kind: Kind
        if tile == GREEN and played[place] != letter:
            kept = sum(played[at] == letter for at, t in enumerate(tiles) if t == (letter, GREEN))
            kind = "moved" if copies > kept + colors.count(YELLOW) else "no_green"
        elif copies and not shown:
            kind = "grey"
        elif tile != GREEN and played[place] == letter:
            kind = "same_place"
        elif tile == GREY and copies > shown:
            kind = "extra"
        elif tile == YELLOW and copies < shown:
            kind = "no_copy" if copies else "no_yellow"
        else:
            continue
        yield BrokenClue(kind, letter, place + 1, move.word)
