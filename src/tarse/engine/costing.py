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
from tarse.rules.patterns import is_win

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


class Charge(NamedTuple):
    """A guess's cost as the compiled search counts it. The lesser of two is the better one."""

    goal: int  # under `worst-case`, the first goal that it is known to meet
    cost: int
    lost: int = -1  # the weight that some real play loses; an exact cost has none

    @property
    def exact(self) -> bool:
        return self.lost < 0


def loss_penalty(position: IndexedPosition, loss_cost: int) -> int:
    """What a lost game costs beyond its guesses. It always costs more than any won game.

    With weights it must be the same at every move, or later advice would strike another balance
    between guesses and losses than an earlier cost allowed for.
    """
    made = 0 if position.uniform else position.guesses_made
    return max(loss_cost - made - position.guesses_left, 1)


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
        self._lost: dict[int, int] = {}  # by guess, the weight that its best play loses
        self.challenges = 0  # how many guesses have been held to a ceiling
        left = position.guesses_left
        self.problem = self._problem(left, False)
        self.goals = [Goal(self.problem, NO_CUTOFF)]
        if self.by_longest_game:
            # A useful guess rules out a candidate, so no game needs more than that many.
            limits = range(2, min(left, len(position) + 1) + 1)
            self.goals[:0] = [Goal(self._problem(n, True), FORBIDDEN_LOSS) for n in limits]
        elif position.uniform:
            self.goals.insert(0, Goal(self.problem, FORBIDDEN_LOSS))
        self.last_goal = len(self.goals) - 1

    def head(self, count: int) -> "Costing":
        """The same with only the likeliest `count` candidates."""
        head = narrowed(self.position, list(range(min(count, len(self.position)))))
        return Costing(self.engine, self.threads, head, self.rules)

    def rank(
        self, first: Iterable[int], places: int, seconds: float | None, goal: int = 0, **limits: int
    ) -> tuple[dict[int, int], bool]:
        """The best guesses that were tried, with their costs; and whether that was all."""
        problem, cutoff = self.goals[goal]
        best, done = self.engine.rank(problem, array("I", first), places, cutoff, seconds, **limits)
        return dict(best), done

    def play(
        self, guess: int, width: int, seconds: float | None, breadth: int = 0, goal: int = -1
    ) -> Games:
        """Every game after a guess."""
        games = self.engine.play(
            self.goals[goal].problem, guess, width, NO_CUTOFF, seconds, breadth
        )
        assert games is not None, "no cost reaches NO_CUTOFF"
        return games

    def charge(self, games: Games) -> Charge:
        """What following the advice costs at most, given some real play."""
        cost = games.guesses + games.lost * self._penalty
        if not self.by_longest_game:
            return Charge(0, cost, games.lost)
        paths = games.spelled(self.position.word_index.words)
        lengths = {word: len(path) + (path[-1] != word) for word, path in paths.items()}

        def at_most(position: IndexedPosition, turn: int) -> int:
            """Later advice finds a shorter longest game than this play's, or else does no worse."""
            total = sum(position.weights)
            for pattern, part in position.split(paths[position.candidates[0]][turn]).items():
                weight, longest = sum(part.weights), max(map(lengths.__getitem__, part.candidates))
                if not is_win(pattern):
                    same = at_most(part, turn + 1) if part.guesses_left else weight * self._penalty
                    total += max(weight * (longest - turn - 2), same)
            return total

        goal = self.last_goal if games.lost else max(*lengths.values(), 2) - 2
        cost = cost if self.rules.whole_plan else at_most(self.position, 0)
        return Charge(min(goal, self.last_goal), cost, games.lost)

    def cost(self, guess: int, charge: Charge, width: int, seconds: float | None) -> Cost:
        position, lost, exact = self.position, max(charge.lost, 0), charge.exact
        if position.uniform:
            lost = charge.cost // FORBIDDEN_LOSS
        elif exact and charge.goal == self.last_goal:
            # The cost does not show how much of it is losses. Playing it out does, given the time.
            if guess not in self._lost and (games := self.play(guess, width, seconds)).exact:
                self._lost[guess] = games.lost
            exact = guess in self._lost
            lost = self._lost[guess] if exact else min(games.lost, charge.cost // self._penalty)
        guesses, weight = charge.cost - lost * self._penalty, self.problem.weight
        expected = (guesses + lost * self._loss_penalty) / weight
        total = guesses if position.uniform and not lost else None
        return Cost(position.word_index.words[guess], expected, lost / weight, total, exact)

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
