"""Each class's share of a day, and how it follows the editor.

The editor picks a class by up to three `CHOICES` between two sides. The odds of a choice move with
the appeal that is left on each side, so a class that runs out loses its share. They also jump now
and then, when the editor changes course. A Bayesian filter follows each choice's log-odds: a quiet
stretch narrows its belief, and a run of surprises is explained by a jump.
"""

import math
from collections.abc import Mapping
from operator import mul
from typing import NamedTuple

from tarse.forecast.word_classes import (
    CLASSES,
    EXTENDED,
    FIRST_ERA,
    LATER,
    LISTED,
    OTHER,
    REPEATS,
    SECOND_ERA,
)

# For each choice, the classes of "yes" and of "no".
CHOICES: Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "repeat": (REPEATS, (LISTED, EXTENDED, OTHER)),
    "off the list": ((EXTENDED, OTHER), (LISTED,)),
    "off extended": ((OTHER,), (EXTENDED,)),
    "after the first era": ((SECOND_ERA, LATER), (FIRST_ERA,)),
    "after the second era": ((LATER,), (SECOND_ERA,)),
}

_JUMP = 1.0  # the standard deviation of a change of course, in log-odds
_GRID = [step / 3 for step in range(-18, 19)]  # log-odds, from the belief's starting mean
_GRID_ODDS = [math.exp(point) for point in _GRID]
_LEAST_APPEAL = 0.01  # of a side, so that its odds stay finite when it is empty


class Belief(NamedTuple):
    """A normal distribution over the log-odds of a choice's "yes"."""

    mean: float
    spread: float


class _Filter:
    """The belief about one choice, on a grid. `tilt` multiplies the odds of every point."""

    def __init__(self, belief: Belief) -> None:
        self._start = belief.mean
        self._weights = _normal(0.0, belief.spread)
        self.tilt = 1.0

    def chance(self) -> float:
        return math.fsum(map(mul, self._weights, self._chances()))

    def belief(self) -> Belief:
        mean = sum(map(mul, self._weights, _GRID))
        variance = sum(map(mul, self._weights, [(point - mean) ** 2 for point in _GRID]))
        return Belief(self._start + math.log(self.tilt) + mean, math.sqrt(variance))

    def jump(self, chance: float) -> None:
        landing = _normal(sum(map(mul, self._weights, _GRID)), _JUMP)
        pairs = zip(self._weights, landing, strict=True)
        self._weights = [old + chance * (new - old) for old, new in pairs]

    def observe(self, yes: int, no: int) -> float:
        """Take in some picks, and return the probability that they had."""
        pairs = zip(self._weights, self._chances(), strict=True)
        weights = [weight * chance**yes * (1 - chance) ** no for weight, chance in pairs]
        total = sum(weights)
        self._weights = [weight / total for weight in weights]
        return total

    def _chances(self) -> list[float]:
        scale = math.exp(self._start) * self.tilt
        return [odds / (odds + 1 / scale) for odds in _GRID_ODDS]


class Shares:
    """The shares, from `beliefs` on a day when each class had the appeal `left`.

    `hazard` is the daily chance of a change of course, in each choice.
    """

    def __init__(
        self, beliefs: Mapping[str, Belief], left: Mapping[str, float], hazard: float
    ) -> None:
        self._filters = {name: _Filter(beliefs[name]) for name in CHOICES}
        self._first_balance = _balance(left)
        self._hazard = hazard
        self.log_evidence = 0.0  # the log-probability of all that was observed

    def current(self) -> dict[str, float]:
        shares = dict.fromkeys(CLASSES, 1.0)
        for name, (yes, no) in CHOICES.items():
            chance = self._filters[name].chance()
            for side, factor in ((yes, chance), (no, 1 - chance)):
                for member in side:
                    shares[member] *= factor
        return shares

    def beliefs(self) -> dict[str, Belief]:
        return {name: choice.belief() for name, choice in self._filters.items()}

    def rebalance(self, left: Mapping[str, float]) -> None:
        """Follow a change in the appeal that each class has left."""
        for name, balance in _balance(left).items():
            self._filters[name].tilt = balance / self._first_balance[name]

    def wait(self, days: int) -> None:
        """Allow for a change of course in so many days."""
        chance = 1 - (1 - self._hazard) ** days
        for choice in self._filters.values():
            choice.jump(chance)

    def observe(self, picks: list[str]) -> None:
        """Take in the classes of a few days' answers."""
        for name, sides in CHOICES.items():
            yes, no = (sum(map(picks.count, side)) for side in sides)
            if yes or no:
                self.log_evidence += math.log(self._filters[name].observe(yes, no))


def _balance(left: Mapping[str, float]) -> dict[str, float]:
    def appeal(side: tuple[str, ...]) -> float:
        return _LEAST_APPEAL + sum(left[name] for name in side)

    return {name: appeal(yes) / appeal(no) for name, (yes, no) in CHOICES.items()}


def _normal(mean: float, spread: float) -> list[float]:
    weights = [math.exp(-0.5 * ((point - mean) / spread) ** 2) for point in _GRID]
    total = sum(weights)
    return [weight / total for weight in weights]
