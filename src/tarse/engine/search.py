"""The exact search, in terms of positions and words."""

import math
from copy import copy

from tarse.calls.cancel import Deadline
from tarse.engine import fallback
from tarse.engine._search import Engine
from tarse.engine.budget import Budget, Step
from tarse.engine.costing import Costing, Objective, Rules
from tarse.engine.leaders import by_rounds
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Cost, Plan, Verdict
from tarse.engine.root import Root
from tarse.engine.scoring import all_cores

__all__ = [
    "DEFAULT_LOSS_COST",
    "DEFAULT_MEMORY_MB",
    "Cost",
    "Objective",
    "Plan",
    "Search",
    "Stopped",
    "Verdict",
]

DEFAULT_LOSS_COST = 100
DEFAULT_MEMORY_MB = 32
_MANY_GUESSES = 50


class Stopped(Exception):
    """`Search.stop` ended a call that has no partial result."""


class Search:
    """Exact search with a table of at most `memory` MB, which is kept from call to call.

    It serves one call at a time, on positions of any word set. `seconds` of None is no limit.
    The GIL is released. Ctrl-C or `cancelled_by` ends a call promptly and leaves the table sound.
    A position must have a candidate and a guess left. A lost game counts as `loss_cost` guesses
    from the position asked about, or as one more than the guesses left if that is higher.
    """

    def __init__(
        self,
        *,
        threads: int | None = None,
        memory: float | None = None,
        loss_cost: int | None = None,
        objective: Objective = "average",
    ) -> None:
        self._threads = threads or all_cores()
        megabytes = DEFAULT_MEMORY_MB if memory is None else memory
        self._engine = Engine(self._threads, int(megabytes * 2**20))
        self._set_rules(loss_cost, objective)

    def with_rules(
        self, *, loss_cost: int | None = None, objective: Objective = "average"
    ) -> "Search":
        """A search with these rules that shares this one's table, threads, `nodes` and `stop`.

        Together they serve one call at a time.
        """
        search = object.__new__(Search)
        search._threads, search._engine = self._threads, self._engine
        search._set_rules(loss_cost, objective)
        return search

    def _set_rules(self, loss_cost: int | None, objective: Objective) -> None:
        self._rules = Rules(DEFAULT_LOSS_COST if loss_cost is None else loss_cost, objective)
        self._last: Costing | None = None
        self._asked = 0  # how many guesses `cost_within` has held to a ceiling there

    @property
    def nodes(self) -> int:
        """The positions scanned and the guesses tried so far."""
        return self._engine.nodes

    @property
    def stopped(self) -> bool:
        """Whether `stop` has been called."""
        return self._engine.stopped

    def stop(self) -> None:
        """From any thread: time is up, for the running call and all later ones."""
        self._engine.stop()

    def best(
        self,
        position: IndexedPosition,
        top: int = 1,
        seconds: float | None = None,
        *,
        whole_plan: bool = False,
    ) -> Verdict:
        """The best `top` of `position.guesses`, leaving out those that tell nothing.

        With weights and a time limit, a cost that would take long to make exact is that of real
        play. Cut short, it adds the best guesses by entropy, played out with what the search has
        found, so that the first never costs more than the play found for `entropy`'s choice; and
        of a long list it gives only as many as there was time to play out.

        A cost is what following later advice gives, or with `whole_plan` what `plan` gives. They
        differ only under `worst-case`.
        """
        if position.guesses_left > 1:
            return Root(self._costing(position, whole_plan), top, seconds).best()
        words = position.word_index.spell(position.playable_ids[:top])
        last = tuple(self.cost(position, word) for word in words)
        return Verdict(last, True, len(position) == 1 or not position.uniform)

    def estimate(self, position: IndexedPosition, top: int, seconds: float | None) -> Verdict:
        """Good guesses for a large weighted position by the average, with no attempt at a proof.

        Each cost is that of real play. Under a few seconds, the first guess is the same whatever
        `top` is, and on any machine that is fast enough.
        """
        return Root(self._by_average(position), top, seconds).estimate()

    def leaders(
        self, position: IndexedPosition, top: int, seconds: float | None
    ) -> tuple[str, ...]:
        """The guesses of `estimate`, without their costs."""
        budget = Budget(seconds)
        chosen = by_rounds(self._by_average(position), top, budget, budget.thorough)
        return position.word_index.spell(chosen)

    def cost(self, position: IndexedPosition, guess: str, seconds: float | None = None) -> Cost:
        """The cost of one legal guess, which need not be in the vocabulary."""
        budget, index = Budget(seconds), position.word_index.index(guess)
        costing = self._costing(position)
        budget.reserve = fallback.reserve(costing, 1, seconds, ranked=False)
        deadline = budget.until(Step.PROOF_BY_GOALS)
        for goal in costing.goals:
            cost = self._engine.cost(goal.problem, index, goal.cutoff, deadline.left())
            if cost is None:
                break
            if cost < goal.cutoff:
                width = fallback.greedy_width(position)
                return costing.exact(index, goal, cost, width, budget.left())
        return costing.played(index, fallback.played_out(costing, [index], 1, budget)[index])

    def cost_within(
        self, position: IndexedPosition, guess: str, ceiling: float | None
    ) -> Cost | None:
        """The exact cost of a guess, or None if it is proven to be more than `ceiling` expected
        guesses. On a uniform set, a guess that cannot win every game is past any ceiling, even
        None. This is much faster than `cost` for a guess that is past it.
        """
        index, costing = position.word_index.index(guess), self._costing(position)
        self._asked += ceiling is not None
        if self._asked == _MANY_GUESSES:
            self._asked += 1
            self._engine.sort_guesses(costing.goals[0].problem)
        for goal in costing.goals:
            if position.uniform and not goal.lossless:
                break
            cutoff = goal.cutoff
            if ceiling is not None and not costing.by_longest_game:
                cutoff = min(cutoff, math.floor(ceiling * goal.problem.weight * (1 + 1e-13)) + 1)
            cost = self._engine.cost(goal.problem, index, cutoff, None)
            if cost is None:
                raise Stopped
            if cost < cutoff:
                found = costing.exact(index, goal, cost, fallback.greedy_width(position), None)
                within = ceiling is None or found.expected_guesses <= ceiling * (1 + 1e-13)
                return found if within else None
        return None

    def winnable(self, position: IndexedPosition, seconds: float | None = None) -> bool | None:
        """Whether every candidate can be won (on a weighted set: whether a guess is left)."""
        if not position.uniform or len(position) <= position.guesses_left:
            return position.guesses_left > 0
        if position.guesses_left <= 1:
            return False
        deadline, costing = Deadline(seconds), self._by_average(position)
        goal, width = costing.goals[0], fallback.greedy_width(position)
        greedy = self._engine.greedy(goal.problem, width)
        if not costing.play(greedy, width, 0).lost:
            return True
        costs, finished = costing.rank(goal, [greedy], 1, deadline.left())
        return bool(costs) if costs or finished else None

    def plan(self, position: IndexedPosition, guess: str, seconds: float | None = None) -> Plan:
        """The best strategy that starts with `guess`. Its ties are settled as in `best`."""
        budget, index = Budget(seconds), position.word_index.index(guess)
        costing = self._costing(position, whole_plan=True)
        budget.reserve = fallback.reserve(costing, 1, seconds, ranked=False)
        deadline = budget.until(Step.PROOF_BY_GOALS)
        width, exact = fallback.greedy_width(position), True
        for goal in costing.goals:
            games = self._engine.play(
                goal.problem, index, width, goal.cutoff, deadline.left(), by_tie_rule=True
            )
            exact &= games is None or games.exact
            if games and not (goal.lossless and games.lost):
                break
        assert games is not None, "the last goal has no cutoff"
        if not exact:
            met = copy(costing)
            met.problem = goal.problem
            games = fallback.improved(met, {index: games}, budget)[index]
        return Plan(games.spelled(position.word_index.words), exact)

    def _by_average(self, position: IndexedPosition) -> Costing:
        return Costing(self._engine, self._threads, position, Rules(self._rules.loss_cost))

    def _costing(self, position: IndexedPosition, whole_plan: bool = False) -> Costing:
        rules = self._rules._replace(whole_plan=whole_plan and self._rules.objective != "average")
        if not (self._last and self._last.rules == rules and self._last.position is position):
            self._last, self._asked = Costing(self._engine, self._threads, position, rules), 0
        return self._last
