"""Luck as a score from 0 to 100. docs/review.md defines it for players."""

import math
from collections.abc import Sequence
from statistics import NormalDist

from tarse.engine.position import IndexedPosition
from tarse.rules.moves import Move
from tarse.rules.patterns import is_win

_RAREST = 1e-6  # of a percentile as a share, so that a move outside the word set has a z-score


def luck_percentile(position: IndexedPosition, move: Move) -> float:
    """The chance of a pattern that leaves more in doubt, plus half the chance of an equal one.

    Doubt is the entropy of the candidates left, and a win is better than any. It needs no search.
    """
    return luck_percentiles(position, move.word, [move.pattern])[0]


def luck_percentiles(position: IndexedPosition, guess: str, patterns: Sequence[str]) -> list[float]:
    """The `luck_percentile` of each of many patterns of one guess."""
    parts = position.split(guess)
    doubts = {key: -1.0 if is_win(key) else _entropy(part.weights) for key, part in parts.items()}
    weights = {key: sum(part.weights) for key, part in parts.items()}

    def percentile(pattern: str) -> float:
        if (mine := doubts.get(pattern)) is None:  # no listed answer gives it
            return 100.0 if is_win(pattern) else 0.0
        halves = sum(
            weights[key] * ((each > mine) + (each >= mine)) for key, each in doubts.items()
        )
        return 50 * halves / sum(weights.values())

    return list(
        map({pattern: percentile(pattern) for pattern in set(patterns)}.__getitem__, patterns)
    )


def combined_luck(percentiles: Sequence[float]) -> float:
    """One percentile for several moves, by Stouffer's method. A sure thing counts for nothing."""
    normal = NormalDist()
    shares = [min(max(each / 100, _RAREST), 1 - _RAREST) for each in percentiles if each != 50]
    return 100 * normal.cdf(math.fsum(map(normal.inv_cdf, shares)) / math.sqrt(len(shares) or 1))


def _entropy(weights: Sequence[int]) -> float:
    total = sum(weights)
    return round(math.fsum(weight / total * math.log2(total / weight) for weight in weights), 9)
