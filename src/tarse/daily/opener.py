"""The day's openers on `nyt`: finding and proving them."""

import time
from typing import NamedTuple

from tarse.calls.cancel import Deadline
from tarse.calls.progress import report
from tarse.engine.position import IndexedPosition, opening_position
from tarse.engine.search import Cost, Search, Verdict
from tarse.words.word_set import WordSet

_HARD_SHARE = 0.1  # of the time limit, for finding hard mode's openers
_KEPT_SHARE = 0.05  # for the runners-up, should the proof take all the rest
# Hard mode's proof takes longer than normal mode's by more than this, so with less it is not begun.
_HARD_PROOF_RATIO = 10


class DayOpeners(NamedTuple):
    normal: Verdict
    hard: Verdict


def find_openers(word_set: WordSet, search: Search, top: int, seconds: float | None) -> DayOpeners:
    """The best `top` openers of each mode that `seconds` can find.

    The time goes first to proving normal mode's best, then to the exact costs of its runners-up,
    and last to proving hard mode's best.
    """
    clock = Deadline(seconds)
    normal, hard = opening_position(word_set), opening_position(word_set, "hard")
    report("Searching for the best opener in hard mode")
    for_hard = search.estimate(hard, top, seconds and seconds * _HARD_SHARE)

    report("Proving the best opener")
    started = time.monotonic()
    proof = search.best(normal, 1, clock.left((seconds or 0) * _KEPT_SHARE))
    proof_seconds = time.monotonic() - started
    report("Costing the next best openers")
    others = search.estimate(normal, top, clock.left((clock.left() or 0) / 2))
    for_normal = _merged(proof, others, top)
    for_normal = _merged(_made_exact(search, normal, for_normal, clock), proof, top)

    left = clock.left()
    if proof.proven and (left is None or left > _HARD_PROOF_RATIO * proof_seconds):
        report("Proving the best opener in hard mode")
        for_hard = _merged(search.best(hard, 1, left), for_hard, top)
    return DayOpeners(for_normal, for_hard)


def _made_exact(
    search: Search, position: IndexedPosition, verdict: Verdict, clock: Deadline
) -> Verdict:
    """With exact costs, best first, for as long as there is time."""
    costs = []
    for cost in verdict.costs:
        if not (cost.exact or clock.is_set()):
            cost = min(search.cost(position, cost.word, clock.left()), cost, key=_badness)
        costs.append(cost)
    return verdict._replace(costs=tuple(costs))


def _merged(verdict: Verdict, other: Verdict, top: int) -> Verdict:
    """The cheapest of both, each word at its better figure. A proven first stays first."""
    best: dict[str, Cost] = {}
    for cost in sorted([*verdict.costs, *other.costs], key=_badness):
        best.setdefault(cost.word, cost)
    first = [best.pop(verdict.costs[0].word)] if verdict.proven else []
    return verdict._replace(costs=(*first, *best.values())[:top])


def _badness(cost: Cost) -> tuple[float, bool]:
    return cost.expected_guesses, not cost.exact
