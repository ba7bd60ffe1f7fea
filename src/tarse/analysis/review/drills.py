"""Drills: the positions of past games at which a player gave most away, to try again."""

import datetime
from collections.abc import Iterable
from heapq import nlargest
from typing import NamedTuple

from tarse.rules.modes import Mode
from tarse.rules.moves import Move

_MOST_DRILLS = 10
_LEAST_COST = 0.1


class Drill(NamedTuple):
    """After `moves` the player chose `word`, which gave away `cost` guesses.

    To rate another guess there, give `rate` the options `date`, `mode`, `words` and `allow`.
    """

    date: datetime.date | None
    mode: Mode
    words: str | None
    moves: tuple[Move, ...]
    word: str
    cost: float

    @property
    def allow(self) -> list[str]:
        """The real game took these words, whatever the list has."""
        return [move.word for move in self.moves]


def costliest(drills: Iterable[Drill]) -> tuple[Drill, ...]:
    """An opener is the same choice every day, so it makes no drill."""
    worthwhile = (each for each in drills if each.moves and each.cost >= _LEAST_COST)
    return tuple(nlargest(_MOST_DRILLS, worthwhile, key=lambda each: each.cost))
