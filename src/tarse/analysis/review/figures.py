"""What a journal keeps of a game's review, so that its totals need no search."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tarse.analysis.review.habits import HABITS, LEAST_COST, habit_of
from tarse.analysis.review.report import Review
from tarse.rules.moves import Move
from tarse.rules.spelling import letters

# Raise it when a figure changes its meaning. Kept figures of another version are made afresh.
VERSION = 2


class MoveFigures(NamedTuple):
    """`cost` is the guesses given away, with a loss counted as one guess past the limit."""

    pattern: str
    best: str
    cost: float
    habit: str | None


class Figures(NamedTuple):
    """`proven` says that no search was cut short, so that any machine finds the same."""

    version: int
    skill: float
    luck_percentile: float
    proven: bool
    solver_guesses: int | None
    moves: tuple[MoveFigures, ...]


def figures_of(review: Review) -> Figures:
    moves = (MoveFigures(move.pattern, move.best, move.cost, move.habit) for move in review.moves)
    scores = review.skill, review.luck_percentile
    return Figures(VERSION, *scores, review.proven, review.solver_guesses, tuple(moves))


def kept_figures(kept: Any, moves: Sequence[Move]) -> Figures | None:
    """The figures that a journal has for these moves. Unsound ones can be had again."""
    match kept:
        case {"skill": skill, "luck_percentile": luck, "moves": list(rows)} if (
            kept.get("version") == VERSION
            and _is_within(skill, 100)
            and _is_within(luck, 100)
            and len(rows) == len(moves)
        ):
            own = kept.get("solver_guesses")
            each = [_move(row, moves[at], moves[:at]) for at, row in enumerate(rows)]
            if all(each) and (own is None or (type(own) is int and 0 < own < 100)):
                proven = kept.get("proven") is not False
                return Figures(VERSION, skill, luck, proven, own, tuple(filter(None, each)))
    return None


def _move(kept: Any, move: Move, earlier: Sequence[Move]) -> MoveFigures | None:
    match kept:
        case {"pattern": move.pattern, "best": str(best), "cost": cost} if _is_within(
            cost, 100
        ) and len(letters(best)) == len(move.pattern):
            habit = kept.get("habit")
            if cost >= LEAST_COST and not (isinstance(habit, str) and habit in HABITS):
                habit = habit_of(move.word, best, earlier)  # the first journals kept none
            return MoveFigures(move.pattern, best, cost, habit if cost >= LEAST_COST else None)
    return None


def _is_within(value: Any, highest: float) -> bool:
    return type(value) in (int, float) and 0 <= value <= highest
