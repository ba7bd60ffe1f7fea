"""Ratings that allow for how hard each day was.

The model is `guesses = the day's difficulty - the player's rating + noise`, fitted by least
squares. A difficulty is free, so only differences between players on the same day move a rating:
whoever skips a hard day also misses the others' bad scores. A rating is drawn towards 0, as if the
player had a few more games at exactly the group's level, so that one lucky game leads no table.
"""

import datetime
import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from operator import mul
from typing import NamedTuple

from tarse.calls.cancel import check_cancelled

Scores = Mapping[datetime.date, int]  # one player's guesses

# Games vary by about 0.9 guesses around the model, and players by about 0.4: 0.9² / 0.4² is 5.
_USUAL_VARIANCE = 0.8
_PRIOR_GAMES = 5
_TOLERANCE = 1e-20  # of the squared residual of the equations


class Rating(NamedTuple):
    value: float
    error: float


class Fit(NamedTuple):
    ratings: dict[str, Rating]  # of those who share a day with someone
    difficulty: dict[datetime.date, float]


def fit(scores: Mapping[str, Scores]) -> Fit:
    """Each pass over the games is linear in their number, however many the players are."""
    players, guesses = defaultdict(list), defaultdict(list)
    for player, own in enumerate(scores.values()):
        for day, count in own.items():
            players[day].append(player)
            guesses[day].append(count)

    def day_means(ratings: Sequence[float]) -> dict[datetime.date, float]:
        return {day: sum(map(ratings.__getitem__, ids)) / len(ids) for day, ids in players.items()}

    def leads(ratings: Sequence[float]) -> list[float]:
        """The guesses that each player would save on the days' means, with these ratings."""
        means = day_means(ratings)
        return [
            (len(own) + _PRIOR_GAMES) * rating - sum(map(means.__getitem__, own))
            for own, rating in zip(scores.values(), ratings, strict=True)
        ]

    plain = {day: sum(counts) / len(counts) for day, counts in guesses.items()}
    saved = [sum(map(plain.__getitem__, own)) - sum(own.values()) for own in scores.values()]
    values = _solved(leads, saved, [len(own) + _PRIOR_GAMES for own in scores.values()])
    difficulty = {day: plain[day] + mean for day, mean in day_means(values).items()}
    others = 1 - 1 / max(len(scores), 1)  # the part of the group's level that is not one's own
    ratings = {}
    for (name, own), value in zip(scores.items(), values, strict=True):
        # A day that is shared with few others says little, and one alone says nothing.
        if games := sum(1 - 1 / len(players[day]) for day in own):
            variance = _variance(own, value, difficulty, games) * others
            ratings[name] = Rating(value, math.sqrt(variance / (games / others + _PRIOR_GAMES)))
    return Fit(ratings, difficulty)


def guest_rating(own: Scores, difficulty: Mapping[datetime.date, float]) -> Rating:
    """The rating of someone whose games had no say in the difficulties."""
    value = rating_of([difficulty[day] - count for day, count in own.items()])
    variance = _variance(own, value, difficulty, len(own))
    return Rating(value, math.sqrt(variance / (len(own) + _PRIOR_GAMES)))


def rating_of(saved: Sequence[float]) -> float:
    """From the guesses saved on each day's difficulty. Over all their days it is a player's own."""
    return sum(saved) / (len(saved) + _PRIOR_GAMES)


def _variance(
    own: Scores, rating: float, difficulty: Mapping[datetime.date, float], games: float
) -> float:
    squares = sum((difficulty[day] - rating - count) ** 2 for day, count in own.items())
    return (squares + _PRIOR_GAMES * _USUAL_VARIANCE) / (games + _PRIOR_GAMES)


def _solved(
    times: Callable[[Sequence[float]], list[float]], target: list[float], scales: list[int]
) -> list[float]:
    """The `x` with `times(x) == target`, by conjugate gradients. `scales` precondition them."""

    def plus(one: list[float], factor: float, other: list[float]) -> list[float]:
        return [a + factor * b for a, b in zip(one, other, strict=True)]

    x = direction = [0.0] * len(target)
    residual, last = target, math.inf
    while True:
        check_cancelled()
        scaled = [each / scale for each, scale in zip(residual, scales, strict=True)]
        if (size := sum(map(mul, residual, scaled))) < _TOLERANCE:
            return x
        direction, last = plus(scaled, size / last, direction), size
        image = times(direction)
        step = size / sum(map(mul, direction, image))
        x, residual = plus(x, step, direction), plus(residual, -step, image)
