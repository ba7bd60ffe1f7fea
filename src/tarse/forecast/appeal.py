"""The traits of words, and appeal: how readily the editor picks a word, beside others of its class.

Appeal is log-linear in a few features. `scripts/build_word_traits.py` makes the traits, and
`scripts/fit_forecast.py` fits the weights.
"""

import math
import os
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import repeat
from operator import eq, mul
from typing import NamedTuple

TRAITS_FILE = os.path.join(os.path.dirname(__file__), "data", "word-traits.txt")

# The puzzle numbers at which the first two eras end: New Year 2022, and the first editor's start.
ERA_ENDS = (196, 506)
EVERYDAY_SIZE = 35  # that of SCOWL's "small" list; smaller ones are not told apart
_MIDDLE_FREQUENCY = 6.0
_SIZES_PER_GRADE = 15


class Traits(NamedTuple):
    """The traits of a word.

    The flags are `n` (base form of a noun), `i` (an inflected form), `r` (a regular -S or -ED
    one), `s` (sensitive: on a list of words that can offend), `e` (ends in E), and `1` or `2` for
    an answer of that era.
    """

    frequency: float  # log10 of its count in books
    size: int  # of the smallest SCOWL list that has it: the larger, the fewer people know it
    flags: str


UNLISTED = Traits(4.0, 80, "")  # for a word that is in none of the sources


@cache
def trait_groups() -> dict[Traits, list[str]]:
    """All valid words, by their traits."""
    groups = {}
    with open(TRAITS_FILE, encoding="ascii") as file:
        for line in file:
            frequency, size, flags, *words = line.split()
            groups[Traits(float(frequency), int(size), flags)] = words
    return groups


@cache
def word_traits() -> dict[str, Traits]:
    return {word: traits for traits, words in trait_groups().items() for word in words}


class Features(NamedTuple):
    """The features of a word on a day, or else a weight for each."""

    frequency: float = 0.0  # decades above the middle
    obscurity: float = 0.0  # grades from 0, an everyday word, to 3, one that SCOWL lacks
    noun: float = 0.0
    inflected: float = 0.0
    regular: float = 0.0
    sensitive: float = 0.0
    ends_in_e: float = 0.0
    same_start: float = 0.0  # it starts as yesterday's answer does
    same_places: float = 0.0  # how many letters stand where they stood yesterday


@cache
def features(traits: Traits, same_start: bool = False, same_places: int = 0) -> Features:
    frequency = traits.frequency - _MIDDLE_FREQUENCY
    obscurity = (traits.size - EVERYDAY_SIZE) / _SIZES_PER_GRADE
    flags = (flag in traits.flags for flag in "nirse")
    return Features(*(frequency, obscurity, *flags, same_start, same_places))


def likeness(word: str, yesterday: str) -> tuple[bool, int]:
    """The features `same_start` and `same_places`."""
    return word[0] == yesterday[0], sum(map(eq, word, yesterday))


def appeals(words: Iterable[str], weights: Features) -> list[float]:
    """The appeal of each word, yesterday's answer aside. That of a middling word is 1."""
    return list(map(_appeal_table(weights).get, words, repeat(_appeal(UNLISTED, weights))))


def nudges(words: Iterable[str], weights: Features, yesterday: str) -> list[float]:
    """What the appeal of each word is multiplied by, on the day after the answer `yesterday`."""
    kinds = [likeness(word, yesterday) for word in words]
    factors = {
        (start, places): math.exp(weights.same_start * start + weights.same_places * places)
        for start, places in set(kinds)
    }
    return list(map(factors.__getitem__, kinds))


def _appeal(traits: Traits, weights: Features) -> float:
    return math.exp(sum(map(mul, weights, features(traits))))


@lru_cache(maxsize=4)
def _appeal_table(weights: Features) -> dict[str, float]:
    table: dict[str, float] = {}
    for traits, words in trait_groups().items():
        table.update(dict.fromkeys(words, _appeal(traits, weights)))
    return table
