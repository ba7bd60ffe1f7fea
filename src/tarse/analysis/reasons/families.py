"""Families: candidates that differ in only a place or two, such as the _IGHT words."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from tarse.engine.position import IndexedPosition
from tarse.rules.spelling import letters

BLANK = "_"
_FEWEST_WORDS = {1: 3, 2: 5}  # by the number of blanks


class Family(NamedTuple):
    shape: tuple[str, ...]
    words: tuple[str, ...]
    share: float  # of the position's probability


def families_left(position: IndexedPosition, guess: str) -> list[Family]:
    """Those whose words all give a guess the same pattern: fewest blanks first, then likeliest."""
    total = sum(position.weights)
    found = [
        Family(shape, tuple(weights), sum(weights.values()) / total)
        for part in position.split(guess).values()
        for blanks, fewest in _FEWEST_WORDS.items()
        if len(part) >= fewest and 2 * blanks < position.word_index.length
        for shape, weights in _by_shape(part, blanks)
        if len(weights) >= fewest
    ]
    return sorted(found, key=lambda family: (family.shape.count(BLANK), -family.share))


def _by_shape(
    part: IndexedPosition, blanks: int
) -> Iterator[tuple[tuple[str, ...], dict[str, int]]]:
    for places in combinations(range(part.word_index.length), blanks):
        groups: dict[tuple[str, ...], dict[str, int]] = defaultdict(dict)
        for word, weight in zip(part.candidates, part.weights, strict=True):
            shape = tuple(BLANK if at in places else each for at, each in enumerate(letters(word)))
            groups[shape][word] = weight
        yield from groups.items()
