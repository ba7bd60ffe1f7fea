"""A row of squares without its word: the guesses that could have made it on a known answer."""

from functools import cached_property

from tarse.engine.word_index import word_index_of
from tarse.play.checks import has
from tarse.rules.patterns import pattern_code


class RowWords:
    """`guesses` are a word set's. The answer counts among them, even if the list lacks it."""

    def __init__(self, guesses: tuple[str, ...], answer: str) -> None:
        index = word_index_of(guesses)
        if not has(guesses, answer):
            index = word_index_of(tuple(sorted([*guesses, answer])))
        self._words, self._codes = index.words, index.lexicon.row(index.index(answer))

    def making(self, pattern: str) -> tuple[str, ...]:
        """The guesses that get `pattern`, by the alphabet."""
        wanted, pairs = pattern_code(pattern), zip(self._words, self._codes, strict=True)
        return tuple([word for word, code in pairs if code == wanted])

    def can_make(self, pattern: str) -> bool:
        return pattern_code(pattern) in self._possible

    @cached_property
    def _possible(self) -> frozenset[int]:
        return frozenset(self._codes)
