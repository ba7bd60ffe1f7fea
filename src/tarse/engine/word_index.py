"""The bridge between words as text and words as the compiled code numbers them."""

import os
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from tarse.calls.errors import BadOptionError, UnknownWordError
from tarse.engine._lexicon import Lexicon, places_in, supported_kernels
from tarse.rules.spelling import letters


def active_kernel() -> str:
    """The fastest kernel build that runs here, or the one that `TARSE_KERNEL` forces."""
    supported = supported_kernels()
    kernel = os.environ.get("TARSE_KERNEL") or supported[0]
    if kernel == "portable":
        return supported[-1]  # on ARM and in WebAssembly it goes by its instruction set
    if kernel not in supported:
        raise BadOptionError(
            f"TARSE_KERNEL is {kernel!r}, but this processor runs only {', '.join(supported)}"
        )
    return kernel


class WordIndex:
    """A sorted list of valid guesses with its compiled form."""

    def __init__(self, words: tuple[str, ...], kernel: str) -> None:
        self.words = words
        self.length = len(letters(words[0]))
        # How many times longer a guess-answer pair takes to score than it does in 8-bit lanes.
        self.pair_cost = 1 if self.length <= 5 else 3
        self.everything = array("I", range(len(words)))
        self.lexicon = Lexicon(_encode("".join(words)), self.length, kernel)

    def index(self, word: str) -> int:
        index = bisect_left(self.words, word)
        if self.words[index : index + 1] != (word,):
            raise UnknownWordError(f"{word!r} is not a valid guess")
        return index

    def indices(self, words: Sequence[str]) -> "array[int]":
        in_order = places_in(self.words, words) if isinstance(words, tuple) else None
        return array("I", map(self.index, words)) if in_order is None else in_order

    def spell(self, indices: "array[int] | list[int]") -> tuple[str, ...]:
        return tuple(map(self.words.__getitem__, indices))


def word_index_of(words: tuple[str, ...]) -> WordIndex:
    """The index of a guess list, shared by every word set that has that list."""
    return shared_word_index(words, active_kernel())


shared_word_index = lru_cache(maxsize=4)(WordIndex)


def _encode(text: str) -> bytes:
    """One byte a letter."""
    if text.isascii():
        return text.encode()
    tiles = letters(text)
    codes = {tile: code for code, tile in enumerate(sorted(set(tiles)))}
    return bytes(map(codes.__getitem__, tiles))
