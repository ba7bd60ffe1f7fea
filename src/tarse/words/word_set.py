"""Word sets: the valid guesses, and the answers among them with their weights."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from tarse.calls.limits import MAX_TOTAL_WEIGHT
from tarse.rules.spelling import Spelling, letters


class WordSet:
    """An immutable word set.

    `guesses` and `answers` are sorted, spelled by `spelling`, of one length and free of
    duplicates, and every answer is a guess. `weights` is None on a uniform set; otherwise it has
    a positive integer for each answer (see `integer_weights`). `notes` tell the player what was
    left out of their files. `suggested` is None unless only some of the guesses are worth
    suggesting, because the player's game may refuse the rest. When no answer fits the moves, the
    candidates are the words of `reserve` that do, which are all the guesses if it is None.
    """

    def __init__(
        self,
        name: str,
        guesses: Sequence[str],
        answers: Sequence[str],
        weights: Sequence[int] | None = None,
        spelling: Spelling | None = None,
        notes: Sequence[str] = (),
        suggested: Sequence[str] | None = None,
        reserve: Sequence[str] | None = None,
    ) -> None:
        self.name = name
        self.guesses = tuple(guesses)
        self.answers = tuple(answers)
        self.weights = None if weights is None else tuple(weights)
        self.spelling = spelling or Spelling()
        self.notes = tuple(notes)
        self.suggested = None if suggested is None else tuple(suggested)
        self.reserve = None if reserve is None else tuple(reserve)
        self.length = len(letters(self.guesses[0]))

    def __repr__(self) -> str:
        return f"<WordSet {self.name}: {len(self.answers):,} answers>"

    def replace(self, **changes: Any) -> "WordSet":
        """The word set with other values for some arguments of its constructor."""
        derived = ("length", "alphabet")
        given = {name: value for name, value in vars(self).items() if name not in derived}
        return WordSet(**given | changes)

    @property
    def uniform(self) -> bool:
        return self.weights is None

    @cached_property
    def alphabet(self) -> tuple[str, ...]:
        """The letters in use, sorted."""
        return tuple(sorted(set(letters("".join(self.guesses)))))


def integer_weights(shares: Sequence[float]) -> list[int]:
    """Positive integers in the proportions of `shares`, with a sum that the engine accepts."""
    # Whole numbers and short decimals keep their exact proportions, so that ties stay ties.
    for decimals in range(7):
        if sum(shares) * 10**decimals <= MAX_TOTAL_WEIGHT and all(
            math.isclose(share, round(share, decimals), rel_tol=1e-12) and share for share in shares
        ):
            exact = [round(share * 10**decimals) for share in shares]
            divisor = math.gcd(*exact)
            return [weight // divisor for weight in exact]
    largest = max(shares)
    scale = 2**30 / sum(share / largest for share in shares)
    return [max(1, round(share / largest * scale)) for share in shares]


def fingerprint(word_set: WordSet, *details: object) -> str:
    """A hash of the words, weights, vocabulary and `details`, which ties a result to its lists."""
    from hashlib import blake2b

    parts = (
        " ".join(word_set.guesses),
        " ".join(word_set.answers),
        " ".join(map(str, word_set.weights or ())),
        *([] if word_set.suggested is None else [" ".join(word_set.suggested)]),
        *map(str, details),
    )
    return blake2b("\n".join(parts).encode(), digest_size=16).hexdigest()
