"""Choosing the guesses of a weighted position that are likely to be the best. This proves nothing.

The likeliest candidates, the head, hold nearly all of the weight, and exact search on them alone is
hundreds of times faster.
"""

from bisect import bisect_left
from itertools import accumulate

from tarse.calls.cancel import Deadline
from tarse.engine.budget import Budget, Step
from tarse.engine.costing import Costing
from tarse.engine.scoring import Measure, best_guesses

_HEAD_SHARE = 0.98  # of the weight
_ENTROPY_WORDS = 2_000
# How many guesses enter; then for each round, the size of its head and how many guesses go on.
_QUICK = (30, ((800, 5), (1_600, 5)))
_THOROUGH = (200, ((800, 30), (1_600, 12), (3_200, 10)))


def by_head(costing: Costing, greedy: int, top: int, deadline: Deadline, nodes: int) -> list[int]:
    """The best guesses on the head, as far as so many nodes can tell."""
    position = costing.position
    totals = list(accumulate(position.weight_array))
    count = bisect_left(totals, totals[-1] * _HEAD_SHARE) + 1
    # A head with no playable word could guess its own words, which the whole cannot.
    if 2 * count > len(position) or position.playable_ids[0] not in position.candidate_ids[:count]:
        return [greedy]
    head = costing.head(count)
    return list(head.rank(head.goals[0], [greedy], top, deadline.left(), nodes)[0]) or [greedy]


def by_rounds(costing: Costing, top: int, deadline: Deadline, thorough: bool) -> list[int]:
    """For an opening: the best by entropy meet in rounds, each of fewer guesses on a larger head.

    The work is fixed, so any machine that finishes it agrees, whatever `top` is.
    """
    entrants, rounds = _THOROUGH if thorough else _QUICK
    likeliest, wanted = costing.head(_ENTROPY_WORDS).position, max(top, entrants)
    words = best_guesses(likeliest, Measure.ENTROPY, wanted, None, costing.threads, deadline.left())
    order = list(likeliest.word_index.indices(list(words)))
    for count, places in rounds:
        if deadline.is_set():
            break
        head, seconds = costing.head(count), Budget(deadline.left()).until(Step.ROUND).left()
        found, _ = head.rank(head.goals[0], order[:entrants], places, seconds, only=True)
        order, entrants = list(dict.fromkeys([*found, *order])), places
    return order[:top]
