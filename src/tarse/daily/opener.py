"""The day's openers on `nyt`: finding and proving them."""

import time
from typing import NamedTuple

from tarse.calls.cancel import Deadline
from tarse.calls.limits import MAX_SECONDS
from tarse.calls.progress import report
from tarse.engine.budget import HARD_PROOF_RATIO, Budget, Step
from tarse.engine.position import IndexedPosition, opening_position
from tarse.engine.results import Verdict
from tarse.engine.search import Search
from tarse.words.word_set import WordSet


class DayOpeners(NamedTuple):
    normal: Verdict
    hard: Verdict


def find_openers(
    word_set: WordSet,
    search: Search,
    top: int,
    seconds: float | None,
    normal: Verdict | None = None,
    hard: Verdict | None = None,
) -> DayOpeners:
    """The best `top` openers of each mode that `seconds` can find. What is given as proven stays.

    The time goes first to proving normal mode's best, then hard mode's, and last to the exact
    costs of the runners-up.
    """
    # With no limit at all, a search would also prove the order of the runners-up.
    budget, took = Budget(MAX_SECONDS if seconds is None else seconds), 0.0
    opening, hard_opening = opening_position(word_set), opening_position(word_set, "hard")
    if hard is None:
        report("Searching for the best opener in hard mode")
        hard = search.estimate(hard_opening, top, budget.until(Step.HARD_OPENERS).left())
    if normal is None or not normal.proven:
        report("Proving the best opener")
        started = time.monotonic()
        normal = search.best(opening, top, budget.left())
        took = time.monotonic() - started
        normal = _made_exact(search, opening, normal, 1, budget)
    if normal.proven and not hard.proven and budget.left(HARD_PROOF_RATIO * took):
        report("Proving the best opener in hard mode")
        hard = search.best(hard_opening, top, budget.left())
    if normal.proven and hard.proven:
        report("Working out the next best openers")
        hard = _made_exact(search, hard_opening, hard, 1, budget)
        normal = _made_exact(search, opening, normal, top, budget)
    return DayOpeners(normal, hard)


def _made_exact(
    search: Search, position: IndexedPosition, verdict: Verdict, count: int, deadline: Deadline
) -> Verdict:
    """With exact costs for the first `count`, for as long as there is time."""
    costs = list(verdict.costs)
    for place, cost in enumerate(costs[:count]):
        if not (cost.exact or deadline.is_set()):
            found = search.cost(position, cost.word, deadline.left())
            costs[place] = min(found, cost, key=lambda each: each.expected_guesses)
    costs[1:] = sorted(costs[1:], key=lambda each: each.expected_guesses)
    return verdict._replace(costs=tuple(costs))
