"""The root driver: choose leaders, play them out, prove, and fill the list.

With weights, the likely words decide which guess is best, while nearly all the work of an exact
cost goes into rare words' endgames. So the cheapest real play of a leader is an upper bound, and
the proof only has to raise the lower bound of every other guess past it.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

from tarse.engine import fallback, leaders
from tarse.engine._search import NO_CUTOFF
from tarse.engine.budget import Budget, Step
from tarse.engine.costing import Charge, Costing
from tarse.engine.results import Verdict

_PRUNED_FROM = 40  # candidates
_OPENING = 4000  # candidates, from which even a head is too slow to try every guess on
_LEADER_NODES = 30_000  # for its exact cost, which the proof can do without
_BREADTH, _ENTRANTS_KEPT = 3, 8
# Most proofs are short. After so many nodes of one, a round looks for cheaper play: with so many
# more entrants, so many finalists, and this breadth. Normal mode's head seldom misleads.
_NORMAL_ROUNDS = (60_000, 0, 10, 12), (30_000, 0, 5, 60), (400_000, 250, 5, 200)
_HARD_ROUNDS = (12_000, 250, 10, 12), (30_000, 0, 5, 60), (400_000, 1000, 5, 200)


class Root:
    """What is known of a position with two guesses left or more. Each call goes on from that."""

    def __init__(self, costing: Costing) -> None:
        self.costing, self._opening = costing, len(costing.position) > _OPENING
        self._charges: dict[int, Charge] = {}  # the least found for each guess
        self._leaders: list[int] = []
        self._finished: set[int] = set()  # the numbers of the tasks that have run to their end
        self._shortlisted = False
        self._winner: int | None = None  # no guess is better
        self._places = 0  # so many are settled, with their order and their exact costs
        self._hopeless = False  # every guess loses a game of a uniform set
        self._top, self._budget = 0, Budget(0)

    def best(self, top: int, seconds: float | None) -> Verdict:
        costing, budget = self.costing, self._begin(top, seconds)
        budget.reserve = fallback.reserve(costing, top, seconds)
        if costing.by_weighted_mean:
            for number, (task, share) in enumerate(self._tasks_before_proof()):
                if number not in self._finished and self._places < top:
                    task(part := budget.until(share))
                    if not part.is_set():
                        self._finished.add(number)
            if seconds is not None:
                self._prove(budget.until(Step.PROOF))
            if self._winner is not None and not self._opening:
                self._play(self._order()[:top], budget, [_BREADTH])
        if self._places < top and (seconds is None or not costing.by_weighted_mean):
            self._settle_places(budget.until(Step.PROOF_BEFORE_PLAY))
        self._fill(budget)
        return self._verdict()

    def estimate(self, top: int, seconds: float | None) -> Verdict:
        """With no proof. A short one puts the winner of the rounds first, unless `best` has run."""
        costing, budget = self.costing, self._begin(top, seconds)
        breadth = 4 if (thorough := budget.thorough) else 2
        first, *others = leaders.by_rounds(costing, top, budget.until(Step.LEADERS), thorough)
        self._play([first, *others], budget, ())
        self._play([first], budget, [breadth])
        self._play(others, budget if thorough else budget.until(Step.QUICK_RUNNERS_UP), [breadth])
        if self._order()[0] != first:
            self._play([first], budget, [3 * breadth])
        return self._verdict(None if thorough or self._finished else first)

    def improve(self, guess: int, charge: Charge) -> Charge:
        """The better of this and what is known. A guess that is not in the list stays out."""
        return self._note(guess, charge) if guess in self._charges else charge

    def _note(self, guess: int, charge: Charge) -> Charge:
        self._charges[guess] = min(self._charges.get(guess, charge), charge)
        return self._charges[guess]

    def _begin(self, top: int, seconds: float | None) -> Budget:
        if top > self._top:
            self._finished, self._shortlisted = set(), False
        self._top, self._budget = top, Budget(seconds)
        return self._budget

    def _tasks_before_proof(self) -> Iterator[tuple[Callable[[Budget], None], Step]]:
        normal = self.costing.position.mode == "normal"
        first, *later = _NORMAL_ROUNDS if normal else _HARD_ROUNDS
        yield self._choose_leaders, Step.FIRST_LEADERS
        yield self._play_leaders, Step.LEADERS
        if not self._opening:
            yield partial(self._prove, nodes=first[0]), Step.FIRST_LEADERS
            yield partial(self._play_round, *first[1:]), Step.PLAY
            yield self._cost_leader, Step.PLAY
            for each in later:
                yield partial(self._prove, nodes=each[0]), Step.PLAY
                yield partial(self._play_round, *each[1:]), Step.PLAY
        elif not normal:
            for each in _HARD_ROUNDS[:2]:
                yield partial(self._play_round, *each[1:]), Step.PLAY

    def _choose_leaders(self, budget: Budget) -> None:
        """Most positions are then settled whole in a few nodes."""
        costing, top, nodes = self.costing, self._top, self._budget.spare_nodes
        if self._opening:  # a proof finds the best anyway, so only runners-up need thorough rounds
            self._leaders = leaders.by_rounds(costing, top, budget, budget.thorough and top > 1)
            return
        if len(costing.position) >= _PRUNED_FROM and not budget.is_set():
            costing.engine.prune_guesses(costing.problem)
        self._leaders = leaders.by_head(costing, self._greedy(), top, budget, 2 * nodes)
        costs, finished = costing.rank(self._leaders, top, budget.left(), nodes=nodes)
        self._take(costs, finished)
        self._places = top if finished else self._places

    def _play_leaders(self, budget: Budget) -> None:
        self._play(self._leaders, budget, ())  # the runners-up get better play after the proof
        self._play(self._leaders[: None if self._opening else 2], budget, [_BREADTH])

    def _play_round(self, entrants: int, finalists: int, breadth: int, budget: Budget) -> None:
        """The head holds no rare word, so its best guess may lose many. Real play shows that."""
        if self._winner is not None:
            return
        self._fill(Budget(0))
        if entrants:
            places, deadline = max(self._top, _ENTRANTS_KEPT), self._budget.until(Step.LEADERS)
            chosen = leaders.by_play(self.costing, self._order(), places, entrants, deadline)
            self._play(chosen, budget, [_BREADTH])
        order, limits = self._order()[:finalists], {"breadth": breadth, "entrants": 0}
        best, _ = self.costing.rank(order, finalists // 3, budget.left(), 0, **limits)
        self._play(best, budget, [breadth])

    def _cost_leader(self, budget: Budget) -> None:
        engine, problem, leader = self.costing.engine, self.costing.problem, self._order()[0]
        if not self._charges[leader].exact:
            cost = engine.cost(problem, leader, NO_CUTOFF, budget.left(), _LEADER_NODES)
            if cost is not None:
                self._note(leader, Charge(0, cost))

    def _prove(self, budget: Budget, nodes: int = 0) -> None:
        """Look for a guess that beats the leader's play, until there is none."""
        while self._winner is None:
            charge = self._charges[leader := self._order()[0]]
            limits = {"nodes": nodes, "assumed": charge.cost}
            found, finished = self.costing.rank([leader], 1, budget.left(), 0, **limits)
            ((best, cost),) = found.items()
            if best != leader:
                self._note(best, Charge(0, cost))
            if not finished:
                return
            if best == leader or charge.exact:
                self._winner = best
            elif cost == charge.cost:  # it won the tie, and the leader's best play may cost less
                del self._charges[leader]

    def _settle_places(self, budget: Budget) -> None:
        """Fill the places with the guesses that meet the first goal, then the second, and so on."""
        costing, found = self.costing, dict[int, int]()
        first = self._order()[: self._top] or [self._greedy()]
        for goal in range(len(costing.goals)):
            self._hopeless |= costing.position.uniform and not found and goal == costing.last_goal
            # The first place is settled alone, so that its proof does not wait for the others.
            alone = self._winner is None and not costing.by_weighted_mean
            for places in sorted({1, self._top}) if alone else [self._top]:
                costs, finished = costing.rank([*found][:1] or first, places, budget.left(), goal)
                self._take({g: costs[g] for g in costs if g not in found}, finished, goal)
                found |= costs
                if not finished:
                    return
                if not costs:
                    break
            if len(found) >= self._top:
                break
        self._places = self._top

    def _take(self, costs: dict[int, int], finished: bool, goal: int = 0) -> None:
        """Take in the exact costs of a ranking, best first."""
        for guess, cost in costs.items():
            self._note(guess, Charge(goal * self.costing.by_longest_game, cost))
        if finished and costs and self._winner is None:
            self._winner = next(iter(costs))

    def _fill(self, budget: Budget) -> None:
        """The places that the search left open go to the best guesses by entropy, played out."""
        wanting = self._winner is None or len(self._charges) < self._top > self._places
        if wanting and (not self._shortlisted or len(self._charges) < self._top):
            first, *others = fallback.shortlist(self.costing, self._top, self._budget.seconds)
            self._play(dict.fromkeys([first, self._greedy(), *others]), budget, ())
            self._shortlisted = True
        if wanting:
            self._play(self._order()[: self._top + 1], budget, fallback.BREADTHS)

    def _play(self, guesses: Collection[int], budget: Budget, breadths: Iterable[int]) -> None:
        fallback.play_out(self.costing, self._charges, guesses, self._top, budget, breadths)

    def _greedy(self) -> int:
        width = fallback.greedy_width(self.costing.position, self._top)
        return self.costing.engine.greedy(self.costing.problem, width)

    def _order(self, first: int | None = None) -> list[int]:
        """The guesses by their costs, with ties as in a finished search."""
        position, charges = self.costing.position, self._charges
        places = {word: at for at, word in enumerate(position.candidate_ids) if word in charges}
        first = first if self._winner is None else self._winner
        last = len(position)
        return sorted(charges, key=lambda g: (g != first, charges[g][:2], places.get(g, last), g))

    def _verdict(self, first: int | None = None) -> Verdict:
        costing, budget, order = self.costing, self._budget, self._order(first)[: self._top]
        width = fallback.greedy_width(costing.position, self._top)
        best = tuple(costing.cost(g, self._charges[g], width, budget.left()) for g in order)
        won = not costing.position.uniform or any(not cost.loss_probability for cost in best)
        return Verdict(best, self._winner is not None, False if self._hopeless else won or None)
