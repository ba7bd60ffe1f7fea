"""What a journal keeps of a game's review, so that its totals need no search."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from tarse.analysis.reasons.kinds import Reason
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
    reason: Reason
    better: str | None


class Figures(NamedTuple):
    """`proven` says that no search was cut short, so that any machine finds the same."""

    version: int
    skill: float
    luck_percentile: float
    proven: bool
    solver_guesses: int | None
    moves: tuple[MoveFigures, ...]


def figures_of(review: Review) -> Figures:
    moves = (MoveFigures(m.pattern, m.best, m.cost, m.reason, m.better) for m in review.moves)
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
            each = list(map(_move, rows, moves))
            if all(each) and (own is None or (type(own) is int and 0 < own < 100)):
                proven = kept.get("proven") is not False
                return Figures(VERSION, skill, luck, proven, own, tuple(filter(None, each)))
    return None


def _move(kept: Any, move: Move) -> MoveFigures | None:
    match kept:
        case {"pattern": move.pattern, "best": best, "cost": cost, "reason": reason} if (
            _is_within(cost, 100) and reason in get_args(Reason) and _is_word(best, move)
        ):
            better = kept.get("better")
            if better is None or _is_word(better, move):
                return MoveFigures(move.pattern, best, cost, reason, better)
    return None


def _is_word(value: Any, like: Move) -> bool:
    return isinstance(value, str) and len(letters(value)) == len(like.pattern)


def _is_within(value: Any, highest: float) -> bool:
    return type(value) in (int, float) and 0 <= value <= highest
