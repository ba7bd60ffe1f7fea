"""Habits: the reasons for poor moves, added up over many games, and one game's advice."""

import datetime
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tarse.analysis.reasons.kinds import FAULTS, Reason
from tarse.analysis.reasons.phrases import Names
from tarse.analysis.review.placing import Outcome
from tarse.analysis.review.report import ReviewedMove


class Slip(NamedTuple):
    """A move that gave guesses away, with a loss counted as one guess past the limit."""

    date: datetime.date | None
    word: str
    better: str
    cost: float
    reason: Reason


class Habit(NamedTuple):
    """`cost` is in guesses, over all games."""

    code: Reason
    name: str
    advice: str
    cost: float
    times: int
    costliest: Slip


def habits_of(slips: Iterable[Slip]) -> tuple[Habit, ...]:
    """The slips added up by habit, costliest first."""
    groups: dict[tuple[Reason, str], list[Slip]] = defaultdict(list)
    for slip in slips:
        if fault := FAULTS.get(slip.reason):
            groups[slip.reason, fault.habit.format(word=slip.word.upper())].append(slip)
    habits = (
        Habit(
            code=code,
            name=name,
            advice=f"{FAULTS[code].remedy.capitalize()}.",
            cost=math.fsum(slip.cost for slip in group),
            times=len(group),
            costliest=max(group, key=lambda slip: slip.cost),
        )
        for (code, name), group in groups.items()
    )
    return tuple(sorted(habits, key=lambda habit: (-habit.cost, habit.name)))


def advice_for(moves: Sequence[ReviewedMove], outcome: Outcome, names: Names) -> str:
    """The one thing to do differently: the remedy for the move that gave most away."""
    row, worst = max(enumerate(moves, 1), key=lambda m: (bool(m[1].better), m[1].inaccuracy))
    if worst.better is None:
        luck = ", and the loss was only bad luck" * (outcome == "lost")
        return f"Change nothing: no move gave much away{luck}."
    better, word = names.of(worst.better), names.capitals(worst.word)
    if worst.better == names.covered:
        example = f": {word}, at move {row}, gave most away"
    elif worst.reason == "opener":
        example = f", such as {better}"
    else:
        example = f": at move {row}, {better} was better than {word}"
    return f"Next time, {FAULTS[worst.reason].remedy}{example}."
