"""What every search and every strategy reports."""

import math
from typing import Any, NamedTuple


class Cost(NamedTuple):
    """What a guess costs from now on, itself included, with the best play found after it.

    What is not known is NaN: both figures of a heuristic's guess, and the losses of an estimate.
    """

    word: str
    expected_guesses: float = math.nan  # a lost game counts as the loss cost
    loss_probability: float = math.nan
    total_guesses: int | None = None  # on a uniform set, where every candidate is won
    exact: bool = False  # no later play does better

    def known(self) -> dict[str, Any]:
        """The figures by name, less those that are not known."""
        figures = {} if math.isnan(self.expected_guesses) else self._asdict()
        return {name: value for name, value in figures.items() if value is not math.nan}


class Verdict(NamedTuple):
    """The best guesses of a position."""

    costs: tuple[Cost, ...]  # best first
    proven: bool  # no guess is better than the first
    winnable: bool | None  # None if time ran out before that was settled


class Plan(NamedTuple):
    """A whole strategy from a position on."""

    games: dict[str, tuple[str, ...]]  # each candidate's guesses; a won game ends with it
    exact: bool  # no strategy with the same first guess does better
