"""A guess beside the best one: what it gives away, and its skill."""

from typing import NamedTuple

from tarse.engine.costing import loss_penalty
from tarse.engine.position import IndexedPosition, after_passing
from tarse.engine.results import Cost, Verdict
from tarse.play.game import Game

_ROUNDING = 1e-12
# A large position is slow to search again, and so few losses move a skill by half a point at most.
_LARGE, _FEW_LOSSES = 90, 0.005


class Comparison(NamedTuple):
    """`best` is of the vocabulary, so a guess from outside that may be better."""

    position: IndexedPosition
    played: Cost
    best: Cost
    proven: bool  # both costs are exact, and no guess of the vocabulary is better than `best`
    inaccuracy: float
    skill: float  # 100 for the best guess; 0 if it gives away a whole guess, or tells nothing


def compared(
    game: Game, position: IndexedPosition, played: Cost, verdict: Verdict, seconds: float | None
) -> Comparison:
    """A guess that beats what a search cut short has found is the best one found."""
    best = verdict.costs[0]
    if best.word == played.word or (not verdict.proven and beats(position, played, best)):
        best = played
    inaccuracy = max(0.0, gap(played, best))
    scale = _scale(game, position, best, seconds) if 0 < inaccuracy < 1 else 1
    skill = 100 * (1 - inaccuracy / scale) if rounded(scale - inaccuracy) > 0 else 0.0
    proven = verdict.proven and played.exact and best.exact
    return Comparison(position, played, best, proven, inaccuracy, skill)


def _scale(game: Game, position: IndexedPosition, best: Cost, seconds: float | None) -> float:
    """What a guess that tells nothing would give away, capped at 1.

    It adds one guess to every game but those that are lost either way, so only those can bring it
    under 1. It also takes the last try from each lost game, which makes up for them unless there
    are more candidates than a loss costs guesses. So this seldom needs a search.
    """
    penalty = loss_penalty(position, game.settings.loss_cost)
    if len(position) <= penalty or (len(position) > _LARGE and best.loss_probability < _FEW_LOSSES):
        return 1.0
    afterwards: float = penalty
    if position.guesses_left > 1:
        later = after_passing(position)
        cost = game.search.best(later, 1, seconds).costs[0]
        extra = penalty - loss_penalty(later, game.settings.loss_cost)
        afterwards = cost.expected_guesses + extra * cost.loss_probability
    return min(1.0, 1 + afterwards - best.expected_guesses)


def beats(position: IndexedPosition, one: Cost, other: Cost) -> bool:
    return gap(one, other) < 0 and not loses_more(position, one, other)


def loses_more(position: IndexedPosition, one: Cost, other: Cost) -> bool:
    """On a uniform set, losses decide before guesses do."""
    return position.uniform and one.loss_probability > other.loss_probability


def gap(one: Cost, other: Cost) -> float:
    return rounded(one.expected_guesses - other.expected_guesses)


def mild_gap(one: Cost, other: Cost, penalty: float) -> float:
    """The gap if a loss counts as one guess more, in place of `penalty` more."""
    return gap(one, other) - (penalty - 1) * (one.loss_probability - other.loss_probability)


def rounded(difference: float) -> float:
    """Equal costs that were summed in another order may differ in their last bits."""
    return difference if abs(difference) > _ROUNDING else 0.0
