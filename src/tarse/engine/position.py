"""Positions: the candidates with their weights, the legal guesses, and the guesses left."""

from abc import ABC, abstractmethod
from array import array
from bisect import bisect_left, bisect_right
from functools import cached_property
from typing import Self, final

from tarse.engine.word_index import WordIndex, word_index_of
from tarse.rules.modes import MODES, Mode
from tarse.rules.moves import Move
from tarse.rules.patterns import pattern_code, pattern_text
from tarse.words.word_set import WordSet

_Origin = tuple["IndexedPosition", int, int]  # the position before, its guess, and the pattern code


class Position(ABC):
    """An immutable moment in a game. Strategies receive positions and never construct them."""

    mode: Mode
    guesses_left: int

    @property
    @abstractmethod
    def candidates(self) -> tuple[str, ...]:
        """The answers still possible: likeliest first, then by the alphabet."""

    @property
    @abstractmethod
    def weights(self) -> tuple[int, ...]:
        """How likely each candidate is. On a uniform word set, every weight is 1."""

    @property
    @abstractmethod
    def guesses(self) -> tuple[str, ...]:
        """The guesses to choose from, by the alphabet.

        They are the words of the vocabulary that are legal now, and also the candidates if none of
        them is in the vocabulary.
        """

    @abstractmethod
    def split(self, guess: str) -> dict[str, Self]:
        """The position after each pattern that `guess` can get, the winning one included."""

    @abstractmethod
    def __len__(self) -> int:
        """The number of candidates."""

    def __repr__(self) -> str:
        return f"<Position: {len(self)} candidates, {self.guesses_left} guesses left, {self.mode}>"


@final
class IndexedPosition(Position):
    """A position as the engine works on it: each word is its number in `word_index`."""

    def __init__(
        self,
        word_index: WordIndex,
        candidate_ids: "array[int]",
        weight_array: "array[int]",
        uniform: bool,
        mode: Mode,
        guesses_left: int,
        origin: "_Origin | None" = None,
        suggested_ids: "array[int] | None" = None,
        guesses_made: int = 0,
    ) -> None:
        self.word_index = word_index
        self.candidate_ids = candidate_ids
        self.weight_array = weight_array
        self.uniform = uniform  # from a uniform word set, where every game must be won
        self.mode = mode
        self.guesses_left = guesses_left
        self.origin = origin
        self.suggested_ids = suggested_ids  # the game's vocabulary, unless that is every word
        self.guesses_made = guesses_made

    @cached_property
    def key(self) -> tuple[object, ...]:
        """Equal for positions that play alike, however they were made."""
        arrays = self.candidate_ids, self.weight_array, self.vocabulary_ids
        rules = self.uniform, self.mode, self.guesses_left, self.guesses_made
        return self.word_index, *(each.tobytes() for each in arrays), *rules

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        return self.word_index.spell(self.candidate_ids)

    @cached_property
    def weights(self) -> tuple[int, ...]:
        return tuple(self.weight_array)

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        if self.legal_ids is self.word_index.everything:
            return self.word_index.words
        return self.word_index.spell(self.legal_ids)

    @cached_property
    def legal_ids(self) -> "array[int]":
        """The numbers of `guesses`."""
        if self.suggested_ids is None or self._listed_ids:
            return self.vocabulary_ids
        return array("I", sorted(self.vocabulary_ids + self.candidate_ids))

    @cached_property
    def vocabulary_ids(self) -> "array[int]":
        """The words of the vocabulary that are legal now."""
        if self.origin is None:
            return self.word_index.everything if self.suggested_ids is None else self.suggested_ids
        before, guess, code = self.origin
        lexicon = self.word_index.lexicon
        return lexicon.legal(guess, code, MODES.index(self.mode), before.vocabulary_ids)

    @property
    def playable_ids(self) -> "array[int]":
        """The candidates that are among `guesses`, likeliest first."""
        if self.suggested_ids is None:
            return self.candidate_ids
        return self._listed_ids or self.candidate_ids

    @cached_property
    def _listed_ids(self) -> "array[int]":
        """The candidates that are in the vocabulary."""
        words = self.vocabulary_ids
        return array(
            "I", [c for c in self.candidate_ids if bisect_left(words, c) < bisect_right(words, c)]
        )

    def split(self, guess: str) -> "dict[str, IndexedPosition]":
        word_index = self.word_index
        index = word_index.index(guess)
        parts = word_index.lexicon.split(index, self.candidate_ids, self.weight_array)
        return {
            pattern_text(code, word_index.length): self.child(index, code, *part)
            for code, part in parts.items()
        }

    def child(
        self, guess: int, code: int, candidate_ids: "array[int]", weight_array: "array[int]"
    ) -> "IndexedPosition":
        """The position after a guess got a pattern code, which left these candidates."""
        origin = None if self.mode == "normal" else (self, guess, code)
        return self._later(1, candidate_ids, weight_array, origin)

    def _later(
        self, turns: int, ids: "array[int]", weights: "array[int]", origin: "_Origin | None"
    ) -> "IndexedPosition":
        rules = self.uniform, self.mode, self.guesses_left - turns
        made = self.guesses_made + turns
        return IndexedPosition(
            self.word_index, ids, weights, *rules, origin, self.suggested_ids, made
        )

    def __len__(self) -> int:
        return len(self.candidate_ids)


def opening_position(
    word_set: WordSet, mode: Mode = "normal", max_guesses: int = 6
) -> IndexedPosition:
    """The position before the first guess. Its vocabulary is `word_set.suggested`."""
    word_index = word_index_of(word_set.guesses)
    answers = word_index.indices(word_set.answers)
    if word_set.weights is None:
        weights = array("I", [1]) * len(answers)
    else:
        order = sorted(range(len(answers)), key=word_set.weights.__getitem__, reverse=True)
        answers = array("I", map(answers.__getitem__, order))
        weights = array("I", map(word_set.weights.__getitem__, order))
    suggested, suggested_ids = word_set.suggested, None
    if suggested is not None and len(suggested) < len(word_set.guesses):
        suggested_ids = word_index.indices(suggested)
    return IndexedPosition(
        word_index, answers, weights, word_set.uniform, mode, max_guesses, None, suggested_ids
    )


def position_after(position: IndexedPosition, move: Move) -> IndexedPosition:
    """The position after `move`, which may have no candidates. The mode is not checked."""
    word_index = position.word_index
    guess, code = word_index.index(move.word), pattern_code(move.pattern)
    parts = word_index.lexicon.split(guess, position.candidate_ids, position.weight_array)
    return position.child(guess, code, *parts.get(code, (array("I"), array("I"))))


def after_passing(position: IndexedPosition) -> IndexedPosition:
    """The position after a guess that tells nothing."""
    return position._later(1, position.candidate_ids, position.weight_array, position.origin)


def narrowed(position: IndexedPosition, places: list[int]) -> IndexedPosition:
    """The same position with only the candidates at `places`, in the order of `candidates`.

    It has the same `guesses`.
    """
    places = sorted(places)
    ids = array("I", map(position.candidate_ids.__getitem__, places))
    weights = array("I", map(position.weight_array.__getitem__, places))
    subset = position._later(0, ids, weights, position.origin)
    if position.suggested_ids is not None:
        subset.legal_ids = position.legal_ids
    return subset
