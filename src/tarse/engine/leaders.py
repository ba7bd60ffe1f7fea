"""Choosing the guesses of a weighted position that are likely to be the best. This proves nothing.

Exact search on the head, the likeliest candidates, is hundreds of times faster than on them all.
"""

from bisect import bisect_left
from itertools import accumulate

from tarse.engine.budget import Budget, Step
from tarse.engine.costing import Costing
from tarse.engine.scoring import Measure, best_guesses

_HEAD_SHARE, _WIDE_HEAD_SHARE = 0.98, 0.99  # of the weight
_BREADTH = 3
_ENTROPY_WORDS = 1_500  # so few that the bundled guesses are all scored, whatever the time
# How many guesses enter; then for each round, the size of its head and how many guesses go on.
_QUICK = (30, ((800, 5), (1_600, 5)))
_THOROUGH = (200, ((800, 30), (1_600, 12), (3_200, 10)))


def by_head(costing: Costing, greedy: int, top: int, budget: Budget, nodes: int) -> list[int]:
    """The best guesses on the head, as far as so many nodes can tell."""
    head = _head(costing, _HEAD_SHARE)
    if 2 * len(head.position) > len(costing.position):
        return [greedy]
    return list(head.rank([greedy], top, budget.left(), nodes=nodes)[0]) or [greedy]


def by_play(
    costing: Costing, first: list[int], top: int, entrants: int, budget: Budget
) -> list[int]:
    """The guesses with the cheapest real play, which counts the rare words that they lose."""
    head = _head(costing, _WIDE_HEAD_SHARE)
    return list(head.rank(first, top, budget.left(), breadth=_BREADTH, entrants=entrants)[0])


def by_rounds(costing: Costing, top: int, budget: Budget, thorough: bool) -> list[int]:
    """For an opening: the best by entropy meet in rounds, each of fewer guesses on a larger head.

    The work is fixed, so any machine that finishes it agrees, whatever `top` is.
    """
    entrants, rounds = _THOROUGH if thorough else _QUICK
    likeliest, wanted = costing.head(_ENTROPY_WORDS).position, max(top, entrants)
    words = best_guesses(likeliest, Measure.ENTROPY, wanted, None, costing.threads, budget.left())
    order = list(likeliest.word_index.indices(list(words)))
    for count, places in rounds:
        if budget.is_set():
            break
        seconds = Budget(budget.left()).until(Step.ROUND).left()
        found, _ = costing.head(count).rank(order[:entrants], places, seconds, entrants=0)
        order, entrants = list(dict.fromkeys([*found, *order])), places
    return order[:top]


def _head(costing: Costing, share: float) -> Costing:
    position, totals = costing.position, list(accumulate(costing.position.weight_array))
    count = bisect_left(totals, totals[-1] * share) + 1
    # A head with no playable word could guess its own words, which the whole cannot.
    playable = position.playable_ids[0] in position.candidate_ids[:count]
    return costing.head(count) if playable and count < len(position) else costing
