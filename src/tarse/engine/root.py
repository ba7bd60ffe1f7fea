"""The root driver: choose leaders, play them out, prove, and fill the list.

With weights, the likely words decide which guess is best, while nearly all the work of an exact
cost goes into rare words' endgames. So the cheapest real play of a leader is an upper bound, and
the proof only has to raise the lower bound of every other guess past it.
"""

from tarse.engine import fallback, leaders
from tarse.engine._search import NO_CUTOFF, Games
from tarse.engine.budget import Budget, Step
from tarse.engine.costing import Costing, Goal
from tarse.engine.results import Cost, Verdict

_LEADER_STEPS = 10  # the leader's exact cost gets as many spare nodes as so many steps
_BREADTH = 3
_PRUNED_FROM = 40  # candidates
_LARGE = 4000  # candidates, from which even a head is too slow to try every guess on


class Root:
    """What is known of the guesses of a position with two guesses left or more."""

    def __init__(self, costing: Costing, top: int, seconds: float | None) -> None:
        self._costing, self._top, self._budget = costing, top, Budget(seconds)
        self._budget.reserve = fallback.reserve(costing, top, seconds)
        self._width = fallback.greedy_width(costing.position, top)
        self._exact: dict[int, tuple[Goal, int]] = {}  # under the first goal that each meets
        self._played: dict[int, Games] = {}
        self._winner: int | None = None  # no guess is better
        self._finished = False  # `_exact` has the best of all, in order
        self._hopeless = False  # every guess loses a game of a uniform set

    def best(self) -> Verdict:
        greedy = self._costing.engine.greedy(self._costing.problem, self._width)
        if not self._costing.by_weighted_mean:
            self._prove_by_goals(greedy)
        elif not self._rank_quickly(chosen := self._choose_leaders(greedy)):
            self._play_out(chosen)
            self._prove()
        return self._verdict(self._fill(greedy))

    def estimate(self) -> Verdict:
        """With no proof, and with a first guess that does not depend on the time that is left."""
        costing, budget = self._costing, self._budget
        deadline, breadth = budget.until(Step.ESTIMATE), 4 if budget.thorough else 2
        first, *others = leaders.by_rounds(costing, self._top, deadline, budget.thorough)
        plays = fallback.played_out(costing, [first, *others], self._top, budget, ())
        plays |= fallback.improved(costing, {first: plays[first]}, budget, [breadth])
        # A player may be waiting, so the runners-up leave half of a short time limit unused.
        deadline = budget if budget.thorough else budget.until(Step.LEADERS)
        others_plays = {guess: games for guess, games in plays.items() if guess != first}
        plays |= fallback.improved(costing, others_plays, deadline, [breadth])
        if min(map(costing.charge, plays.values())) < costing.charge(plays[first]):
            plays |= fallback.improved(costing, {first: plays[first]}, budget, [3 * breadth])
        costs = {guess: costing.played(guess, games) for guess, games in plays.items()}
        order = dict.fromkeys([*([] if budget.thorough else [first]), *self._by_cost(costs)])
        return Verdict(tuple(costs[guess] for guess in order), False, True)

    def _choose_leaders(self, greedy: int) -> list[int]:
        costing, budget, size = self._costing, self._budget, len(self._costing.position)
        if size > _LARGE:
            deadline = budget.until(Step.OPENING_LEADERS)
            return leaders.by_rounds(
                costing, self._top, deadline, Budget(deadline.seconds).thorough
            )
        if size >= _PRUNED_FROM and not budget.is_set():
            costing.engine.prune_guesses(costing.problem)
        deadline = budget.until(Step.LEADERS)
        return leaders.by_head(costing, greedy, self._top, deadline, 4 * budget.spare_nodes)

    def _rank_quickly(self, chosen: list[int]) -> bool:
        """Most positions are settled whole in a few nodes. With no time limit, all are."""
        costing, nodes, (goal,) = self._costing, self._budget.spare_nodes, self._costing.goals
        if not (nodes and len(costing.position) > _LARGE):
            seconds = self._budget.until(Step.LEADERS).left()
            costs, self._finished = costing.rank(goal, chosen, self._top, seconds, nodes)
            self._exact = {guess: (goal, cost) for guess, cost in costs.items()}
            self._winner = next(iter(costs)) if self._finished else None
        return self._finished

    def _play_out(self, chosen: list[int]) -> None:
        costing, deadline = self._costing, self._budget.until(Step.LEADERS)
        for guess in chosen:
            if guess in self._exact or ((self._exact or self._played) and deadline.is_set()):
                continue
            cost, nodes = None, self._budget.spare_nodes * _LEADER_STEPS
            if guess == chosen[0]:
                cost = costing.engine.cost(
                    costing.problem, guess, NO_CUTOFF, deadline.left(), nodes
                )
            if cost is None:
                self._played[guess] = costing.play(guess, self._width, deadline.left(), _BREADTH)
            else:
                self._exact[guess] = costing.goals[0], cost

    def _prove(self) -> None:
        costing, deadline, (goal,) = (
            self._costing,
            self._budget.until(Step.PROOF),
            self._costing.goals,
        )
        while True:
            upper = {guess: cost for guess, (_, cost) in self._exact.items()}
            upper |= {guess: costing.charge(games) for guess, games in self._played.items()}
            leader = min(upper, key=upper.__getitem__)
            found, finished = costing.rank(goal, [leader], 1, deadline.left(), 0, upper[leader])
            ((best, cost),) = found.items()
            if best != leader:
                self._exact[best] = goal, cost
                self._played.pop(best, None)
            # A guess that beats the leader's play may yet cost more than the leader's best play.
            if not finished or best == leader or leader in self._exact:
                self._winner = best if finished else None
                return
            if cost == upper[leader]:
                del self._played[leader]

    def _prove_by_goals(self, greedy: int) -> None:
        """Fill the places with the guesses that meet the first goal, then the second, and so on."""
        costing, deadline = self._costing, self._budget.until(Step.PROOF_BY_GOALS)
        for goal in costing.goals:
            self._hopeless = costing.position.uniform and not self._exact and not goal.lossless
            # The first place is settled alone, so that its proof does not wait for the others.
            for places in [self._top] if self._exact else sorted({1, self._top}):
                first = next(iter(self._exact), greedy)
                costs, self._finished = costing.rank(goal, [first], places, deadline.left())
                for guess, cost in costs.items():
                    self._exact.setdefault(guess, (goal, cost))
                if not (self._finished and costs):
                    break
                self._winner = next(iter(self._exact))
            if not self._finished or len(self._exact) >= self._top:
                break

    def _fill(self, greedy: int) -> dict[int, Cost]:
        """The places that the search left open go to the best guesses by entropy, played out."""
        costing, budget, top, plays = self._costing, self._budget, self._top, self._played
        costs = {
            g: costing.exact(g, *self._exact[g], self._width, budget.left()) for g in self._exact
        }
        if self._winner is None or not (self._finished or len(costs) + len(plays) >= top):
            first, *others = fallback.shortlist(costing, top, budget.seconds)
            guesses = [g for g in dict.fromkeys([first, greedy, *others]) if g not in costs]
            for guess, games in fallback.played_out(costing, guesses, top, budget).items():
                plays[guess] = min(plays.get(guess, games), games, key=costing.charge)
        return costs | {guess: costing.played(guess, games) for guess, games in plays.items()}

    def _verdict(self, costs: dict[int, Cost]) -> Verdict:
        # Under `worst-case`, an earlier goal counts for more than a lower cost.
        settled = [*self._exact] if self._finished or self._costing.by_longest_game else []
        first = [] if self._winner is None else [self._winner]
        order = dict.fromkeys([*first, *settled, *self._by_cost(costs)])
        best = tuple(costs[guess] for guess in order)[: self._top]
        won = not self._costing.position.uniform or any(not c.loss_probability for c in best)
        return Verdict(best, self._winner is not None, False if self._hopeless else won or None)

    def _by_cost(self, costs: dict[int, Cost]) -> list[int]:
        """The guesses in order of their costs, with ties as in a finished search."""
        position = self._costing.position
        places = {word: place for place, word in enumerate(position.candidate_ids) if word in costs}

        def badness(guess: int) -> tuple[float, float, int, int]:
            losses = costs[guess].loss_probability * position.uniform
            return losses, costs[guess].expected_guesses, places.get(guess, len(position)), guess

        return sorted(costs, key=badness)
