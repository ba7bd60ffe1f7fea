"""Vetting the findings of a checkpoint that has no checks, as the first release wrote them."""

from collections.abc import Sequence

from tarse.analysis.openers.job import Finding
from tarse.calls.cancel import Deadline
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Cost
from tarse.engine.search import Search

_MOST_SEARCHED_AGAIN = 20


def vetted(
    findings: Sequence[Finding], opening: IndexedPosition, search: Search, top: int, clock: Deadline
) -> list[Finding]:
    """The findings whose figures agree with the weights and with each other.

    The best costs are searched again, and unless every one comes out the same, nothing is kept.
    """
    words, weight = set(opening.word_index.words), sum(opening.weight_array)
    costs = [cost for finding in findings for cost in finding.costs if cost.word in words]
    costs = [cost for cost in costs if _is_possible(cost, weight, opening.uniform)]
    costs.sort(key=lambda cost: cost.expected_guesses)
    for cost in costs[: min(top, _MOST_SEARCHED_AGAIN)]:
        again = search.cost(opening, cost.word, clock.left())
        if not again.exact or again.expected_guesses != cost.expected_guesses:
            return []
    # A ceiling was always the cost of another opener. With none, an opener is unwinnable.
    ceilings: set[float | None] = {cost.expected_guesses for cost in costs}
    if opening.uniform:
        ceilings.add(None)
    kept = set(costs)
    return [f for f in findings if (f.costs[0] in kept if f.costs else f.ceiling in ceilings)]


def _is_possible(cost: Cost, weight: int, uniform: bool) -> bool:
    """Whether each figure is a whole number over the weight of the answers."""
    figures = cost.expected_guesses, cost.loss_probability
    if not all(0 <= x < 2**30 and round(x * weight) / weight == x for x in figures):
        return False
    total = round(cost.expected_guesses * weight) if uniform else None
    return cost.total_guesses == total and not (uniform and cost.loss_probability)
