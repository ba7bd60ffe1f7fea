"""The guesses that finish several boards soonest."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from tarse.engine._boards import OutOfWork
from tarse.engine.boards.endgame import Endgame, within_reach
from tarse.engine.boards.sampling import Sampling
from tarse.engine.boards.together import Together
from tarse.engine.budget import Budget, Step
from tarse.engine.costing import loss_penalty
from tarse.engine.results import Cost, Verdict
from tarse.engine.search import DEFAULT_LOSS_COST

_MOST_SUGGESTIONS = 50  # each takes playouts, however short the time limit is


class Effort(NamedTuple):
    """Work is counted in patterns looked up, so it gives the same guess on any machine."""

    playouts: float
    endgame: float
    seconds: float | None = None
    stopped: Callable[[], bool] = lambda: False  # whether another thread has said that time is up


def rank_boards(
    together: Together, top: int, effort: Effort, loss_cost: int | None, threads: int
) -> Verdict:
    """The best `top` guesses. There is a guess left."""
    top = min(top, _MOST_SUGGESTIONS)
    if loss_cost is None:
        loss_cost = max(DEFAULT_LOSS_COST, together.guesses_left + len(together.boards) + 1)
    loss_cost = together.guesses_left + loss_penalty(together.boards[0], loss_cost)
    words = together.word_index.words
    if together.hopeless:
        lost = (Cost(words[word], loss_cost, 1.0, None, True) for word in together.playable[:top])
        return Verdict(tuple(lost), True, not together.uniform)
    budget = Budget(0 if effort.stopped() else effort.seconds)

    def past(step: Step) -> Callable[[], bool]:
        return lambda: effort.stopped() or budget.until(step).is_set()

    sampling = Sampling(
        together, top, threads, math.inf if budget.seconds is None else budget.seconds
    )
    known = together.known
    first = sampling.shortlist[0]
    proven = known is not None and together.known_is_best
    endgame, complete = None, False
    if within_reach(together, first, effort.endgame):
        endgame = Endgame(together, loss_cost)
        endgame.allow(effort.endgame, past(Step.ENDGAME))
        with suppress(OutOfWork):
            endgame.settle([first])
            if known is None:
                endgame.find_best(1)
                proven = endgame.cost(endgame.ranking[0]).exact
            if top > 1:
                endgame.settle(sampling.shortlist[:top])
                endgame.find_best(top)
            complete = True
    estimates = {} if complete else sampling.estimates(top, effort.playouts, past(Step.SAMPLES))
    if endgame and estimates:
        endgame.allow(effort.endgame / 2, past(Step.LAST_ENDGAME))
        with suppress(OutOfWork):
            endgame.challenge(next(iter(estimates)))
            endgame.settle(list(estimates)[1:])
    guesses = _merged(together, endgame, estimates, proven)[:top]
    return Verdict(guesses, proven, _winnable(together, guesses[0], proven))


def _merged(
    together: Together, endgame: Endgame | None, estimates: dict[int, float], proven: bool
) -> tuple[Cost, ...]:
    """Solved guesses lead if they are known to be no worse than the look-ahead's choice."""
    solved = {word: endgame.cost(word) for word in endgame.ranking} if endgame else {}
    costs = estimates | {word: cost.expected_guesses for word, cost in solved.items()}
    first = next(iter(estimates or solved))
    if together.known is not None:
        first = together.known
    elif endgame and (proven or first in endgame.compared):
        first = next(iter(solved))
    rest = sorted(costs, key=costs.__getitem__) if estimates else list(solved)
    # An estimate under the cost of the first guess is only noise.
    return tuple(
        solved.get(word) or Cost(together.word_index.words[word], max(costs[word], costs[first]))
        for word in dict.fromkeys([first, *rest])
    )


def _winnable(together: Together, first: Cost, proven: bool) -> bool | None:
    if first.loss_probability == 0 or together.surely_winnable:
        return True
    return False if proven and first.exact else None
