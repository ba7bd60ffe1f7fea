"""The exact search, in terms of positions and words."""

import math

from tarse.calls.cancel import Deadline
from tarse.engine import fallback
from tarse.engine._search import NO_CUTOFF, Engine
from tarse.engine.budget import Budget, Step
from tarse.engine.costing import Charge, Costing, Objective, Rules
from tarse.engine.leaders import by_rounds
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Cost, Plan, Verdict
from tarse.engine.root import Root
from tarse.engine.scoring import all_cores

DEFAULT_LOSS_COST = 100
DEFAULT_MEMORY_MB = 32
_MANY_GUESSES = 50
_ROOTS_KEPT = 4


class Stopped(Exception):
    """`Search.stop` ended a call that has no partial result."""


class Search:
    """Exact search with a table of at most `memory` MB, which is kept from call to call.

    It serves one call at a time, on positions of any word set. `seconds` of None is no limit.
    The GIL is released. Ctrl-C or `cancelled_by` ends a call promptly and leaves the table sound.
    A position must have a candidate and a guess left. A call on one of the last few positions
    goes on from the earlier ones, however they ended.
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
        self._roots: dict[object, Root] = {}  # the latest last
        self._rules = Rules(loss_cost or DEFAULT_LOSS_COST, objective)

    def with_rules(
        self, *, loss_cost: int | None = None, objective: Objective = "average"
    ) -> "Search":
        """A search with these rules that shares all else, so the two serve one call at a time."""
        search = object.__new__(Search)
        vars(search).update(vars(self), _rules=Rules(loss_cost or DEFAULT_LOSS_COST, objective))
        return search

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

        A cost is what following later advice gives, or with `whole_plan` what `plan` gives. They
        differ only under `worst-case`. docs/search.md says what a time limit leaves inexact.
        """
        if position.guesses_left > 1:
            return self._root(position, whole_plan).best(top, seconds)
        words = position.word_index.spell(position.playable_ids[:top])
        last = tuple(self.cost(position, word) for word in words)
        return Verdict(last, True, len(position) == 1 or not position.uniform)

    def estimate(self, position: IndexedPosition, top: int, seconds: float | None) -> Verdict:
        """Good guesses for a large weighted position by the average, with no attempt at a proof."""
        return self.by_average(position).estimate(top, seconds)

    def leaders(
        self, position: IndexedPosition, top: int, seconds: float | None
    ) -> tuple[str, ...]:
        """The guesses of `estimate`, without their costs."""
        budget = Budget(seconds)
        chosen = by_rounds(self.by_average(position).costing, top, budget, budget.thorough)
        return position.word_index.spell(chosen)

    def cost(self, position: IndexedPosition, guess: str, seconds: float | None = None) -> Cost:
        """The cost of one legal guess, which need not be in the vocabulary."""
        budget, index = Budget(seconds), position.word_index.index(guess)
        costing = (root := self._root(position)).costing
        budget.reserve = fallback.reserve(costing, 1, seconds, ranked=False)
        deadline = budget.until(Step.PROOF_BEFORE_PLAY)
        for goal, (problem, cutoff) in enumerate(costing.goals):
            cost = self._engine.cost(problem, index, cutoff, deadline.left())
            if cost is None:
                charge = fallback.play_out(costing, {}, [index], 1, budget)[index]
                break
            if cost < cutoff:
                charge = Charge(goal * costing.by_longest_game, cost)
                break
        charge = root.improve(index, charge)
        return costing.cost(index, charge, fallback.greedy_width(position), budget.left())

    def cost_within(
        self, position: IndexedPosition, guess: str, ceiling: float | None
    ) -> Cost | None:
        """The exact cost of a guess, or None if it is proven to be more than `ceiling` expected
        guesses. On a uniform set, a guess that cannot win every game is past any ceiling, even
        None. This is much faster than `cost` for a guess that is past it.
        """
        index, costing = position.word_index.index(guess), self._root(position).costing
        costing.challenges += ceiling is not None
        if costing.challenges == _MANY_GUESSES and ceiling is not None:
            self._engine.sort_guesses(costing.goals[0].problem)
        for goal, (problem, cutoff) in enumerate(costing.goals[: -position.uniform or None]):
            if ceiling is not None and not costing.by_longest_game:
                cutoff = min(cutoff, math.floor(ceiling * problem.weight * (1 + 1e-13)) + 1)
            cost = self._engine.cost(problem, index, cutoff, None)
            if cost is None:
                raise Stopped
            if cost < cutoff:
                found = costing.cost(
                    index, Charge(goal, cost), fallback.greedy_width(position), None
                )
                within = ceiling is None or found.expected_guesses <= ceiling * (1 + 1e-13)
                return found if within else None
        return None

    def winnable(self, position: IndexedPosition, seconds: float | None = None) -> bool | None:
        """Whether every candidate can be won (on a weighted set: whether a guess is left)."""
        if not position.uniform or len(position) <= position.guesses_left:
            return position.guesses_left > 0
        if position.guesses_left <= 1:
            return False
        deadline, costing = Deadline(seconds), self.by_average(position).costing
        width = fallback.greedy_width(position)
        greedy = self._engine.greedy(costing.problem, width)
        if not costing.play(greedy, width, 0).lost:
            return True
        costs, finished = costing.rank([greedy], 1, deadline.left())
        return bool(costs) if costs or finished else None

    def plan(self, position: IndexedPosition, guess: str, seconds: float | None = None) -> Plan:
        """The best strategy that starts with `guess`. Its ties are settled as in `best`."""
        budget, index = Budget(seconds), position.word_index.index(guess)
        costing = self._root(position, whole_plan=True).costing
        budget.reserve = fallback.reserve(costing, 1, seconds, ranked=False)
        deadline = budget.until(Step.PROOF_BEFORE_PLAY)
        width, exact = fallback.greedy_width(position), True
        for goal in costing.goals:
            games = self._engine.play(
                goal.problem, index, width, goal.cutoff, deadline.left(), by_tie_rule=True
            )
            exact &= games is None or games.exact
            if games and not (goal.cutoff < NO_CUTOFF and games.lost):
                break
        assert games is not None, "the last goal has no cutoff"
        met = costing.goals.index(goal)
        for breadth in () if exact else fallback.BREADTHS:
            if again := fallback.replayed(costing, index, width, budget, breadth, met):
                games = min(games, again, key=costing.charge)
        return Plan(games.spelled(position.word_index.words), exact)

    def by_average(self, position: IndexedPosition) -> Root:
        """What is known of a position under the `average` objective, in integer costs."""
        return self.with_rules(loss_cost=self._rules.loss_cost)._root(position)

    def _root(self, position: IndexedPosition, whole_plan: bool = False) -> Root:
        rules = self._rules._replace(whole_plan=whole_plan and self._rules.objective != "average")
        root = self._roots.pop((position.key, rules), None)
        root = root or Root(Costing(self._engine, self._threads, position, rules))
        self._roots[position.key, rules] = root
        if len(self._roots) > _ROOTS_KEPT:
            del self._roots[next(iter(self._roots))]
        return root
