"""What the search minimises in one position, as a series of integer problems.

The compiled search knows one kind of cost: guesses, plus a penalty for each lost game. A penalty
above any sum of guesses makes it minimise losses first, and a cutoff at that penalty makes it give
up on any guess that loses at all, which is far quicker.
"""

from array import array
from collections.abc import Iterable
from typing import Literal, NamedTuple

from tarse.engine._search import FORBIDDEN_LOSS, NO_CUTOFF, Engine, Games, Problem
from tarse.engine.position import IndexedPosition, narrowed
from tarse.engine.results import Cost
from tarse.rules.modes import MODES

Objective = Literal["average", "worst-case"]


class Rules(NamedTuple):
    """Under `worst-case`, later advice shortens the longest game of each later position in its
    turn. A `whole_plan` has only the longest game of this one to keep to."""

    loss_cost: int
    objective: Objective = "average"
    whole_plan: bool = False


class Goal(NamedTuple):
    """A problem, and the cutoff below which a cost meets the goal."""

    problem: Problem
    cutoff: int

    @property
    def lossless(self) -> bool:
        return self.cutoff != NO_CUTOFF


def loss_penalty(position: IndexedPosition, loss_cost: int) -> int:
    """What a lost game costs beyond its guesses. It always costs more than any won game."""
    return max(loss_cost - position.guesses_left, 1)


class Costing:
    """A position under some rules. Guesses are numbers, and `seconds` of None is no limit.

    `goals` run from the most demanding to one that any guess meets. The first one met counts.
    """

    def __init__(
        self, engine: Engine, threads: int, position: IndexedPosition, rules: Rules
    ) -> None:
        self.engine, self.threads, self.position, self.rules = engine, threads, position, rules
        self.by_longest_game = rules.objective == "worst-case"
        self.by_weighted_mean = not (position.uniform or self.by_longest_game)
        self._loss_penalty = loss_penalty(position, rules.loss_cost)
        self._penalty = FORBIDDEN_LOSS if position.uniform else self._loss_penalty
        left = position.guesses_left
        self.problem = self._problem(left, False)
        self.goals = [Goal(self.problem, NO_CUTOFF)]
        if self.by_longest_game:
            # A useful guess rules out a candidate, so no game needs more than that many.
            limits = range(2, min(left, len(position) + 1) + 1)
            self.goals[:0] = [Goal(self._problem(n, True), FORBIDDEN_LOSS) for n in limits]
        elif position.uniform:
            self.goals.insert(0, Goal(self.problem, FORBIDDEN_LOSS))

    def head(self, count: int) -> "Costing":
        """The same with only the likeliest `count` candidates."""
        head = narrowed(self.position, list(range(min(count, len(self.position)))))
        return Costing(self.engine, self.threads, head, self.rules)

    def rank(
        self,
        goal: Goal,
        first: Iterable[int],
        places: int,
        seconds: float | None,
        nodes: int = 0,
        assumed: int = 0,
        only: bool = False,
    ) -> tuple[dict[int, int], bool]:
        """The best guesses that were tried, with their exact costs; and whether that was all."""
        best, finished = self.engine.rank(
            goal.problem, array("I", first), places, goal.cutoff, seconds, nodes, assumed, only
        )
        return dict(best), finished

    def play(self, guess: int, width: int, seconds: float | None, breadth: int = 0) -> Games:
        """Every game after a guess, under the last goal."""
        games = self.engine.play(self.problem, guess, width, NO_CUTOFF, seconds, breadth)
        assert games is not None, "no cost reaches NO_CUTOFF"
        return games

    def charge(self, games: Games) -> int:
        """The cost of some play under the last goal."""
        return games.guesses + games.lost * self._penalty

    def exact(self, guess: int, goal: Goal, cost: int, width: int, seconds: float | None) -> Cost:
        if self.position.uniform:
            lost = cost // FORBIDDEN_LOSS
        else:  # a weighted cost does not show how much of it is losses; playing it out does
            lost = 0 if goal.lossless else self.play(guess, width, seconds).lost
        return self._cost(guess, cost - lost * self._penalty, lost, True)

    def played(self, guess: int, games: Games) -> Cost:
        return self._cost(guess, games.guesses, games.lost, False)

    def _cost(self, guess: int, guesses: int, lost: int, exact: bool) -> Cost:
        word, weight = self.position.word_index.words[guess], self.problem.weight
        total = guesses if self.position.uniform and not lost else None
        return Cost(
            word, (guesses + lost * self._loss_penalty) / weight, lost / weight, total, exact
        )

    def _problem(self, turns: int, no_loss: bool) -> Problem:
        position = self.position
        return Problem(
            position.word_index.lexicon,
            position.candidate_ids,
            position.weight_array,
            position.vocabulary_ids,
            MODES.index(position.mode),
            turns,
            self._penalty,
            no_loss,
            self.by_longest_game and not self.rules.whole_plan,
        )
