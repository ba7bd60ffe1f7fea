"""Modes: what earlier moves demand of the next guess."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from tarse.rules.moves import Move
from tarse.rules.patterns import GREEN, GREY, color
from tarse.rules.spelling import letters

Mode = Literal["normal", "hard", "ultra"]
MODES: tuple[Mode, ...] = get_args(Mode)


class BrokenRule(NamedTuple):
    """A guess lacks a letter that `move` revealed, or with no `letter` does not fit that move."""

    move: Move
    letter: str | None = None
    place: int | None = None  # of a green letter, counted from 1
    copies: int | None = None

    def __str__(self) -> str:
        if self.letter is None:
            return f"it does not fit {self.move}"
        if self.place:
            return f"letter {self.place} must be {self.letter!r}"
        return f"it needs {self.letter!r}" + (f" {self.copies} times" if self.copies != 1 else "")


def broken_rule(guess: str, moves: Iterable[Move], mode: Mode) -> BrokenRule | None:
    """Why `guess` may not follow `moves`, or None if it may."""
    if mode == "normal":
        return None
    for move in moves:
        if reason := _unused_hint(guess, move):
            return reason
        if mode == "ultra" and color(guess, move.word) != move.pattern:
            return BrokenRule(move)
    return None


def _unused_hint(guess: str, move: Move) -> BrokenRule | None:
    """The official hard rule: greens stay, and coloured letters appear at least as often."""
    played = letters(guess)
    tiles = list(zip(letters(move.word), move.pattern, strict=True))
    for place, (letter, tile) in enumerate(tiles):
        if tile == GREEN and played[place] != letter:
            return BrokenRule(move, letter, place=place + 1)
    for letter, copies in Counter(letter for letter, tile in tiles if tile != GREY).items():
        if played.count(letter) < copies:
            return BrokenRule(move, letter, copies=copies)
    return None
