"""Bounds and exact costs of the guesses that may follow some fixed ones.

A cost is for the whole game, in the integers of the compiled search: one below a cutoff is exact,
and any other is a lower bound. docs/openers.md says why each bound is sound.
"""

import math
from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from operator import neg
from typing import NamedTuple

from tarse.analysis.playing import Branch, branches
from tarse.calls.cancel import Deadline
from tarse.engine._search import FORBIDDEN_LOSS, NO_CUTOFF
from tarse.engine.costing import Costing, loss_penalty
from tarse.engine.fallback import greedy_width
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Cost
from tarse.engine.search import Search, Stopped
from tarse.rules.modes import MODES
from tarse.rules.moves import Move
from tarse.rules.patterns import pattern_code

# A part that is ready for the search takes about 50 bytes for each valid guess. Only the heaviest
# parts, which are searched most often, are kept so: as many as have this many guesses in all.
_KEPT_GUESSES = 700_000
_HEAD_SHARE = 0.98  # of the weight


class Scale:
    """Between a game's integer costs and its expected guesses."""

    def __init__(self, opening: IndexedPosition, loss_cost: int) -> None:
        self.opening = opening
        self.weights = dict(zip(opening.candidate_ids, opening.weight_array, strict=True))
        self.penalty = FORBIDDEN_LOSS if opening.uniform else loss_penalty(opening, loss_cost)
        self._weight = sum(opening.weight_array)
        self._no_cutoff = FORBIDDEN_LOSS if opening.uniform else NO_CUTOFF

    @cached_property
    def lightest_of_head(self) -> int:
        """The least weight among the likeliest candidates, or 0 if no candidate is lighter."""
        weights = self.opening.weight_array
        lightest = weights[bisect_left(list(accumulate(weights)), self._weight * _HEAD_SHARE)]
        return lightest if lightest > weights[-1] else 0

    def cutoff(self, ceiling: float | None) -> int:
        """The least cost that is past a ceiling."""
        return self._no_cutoff if ceiling is None else round(ceiling * self._weight) + 1

    def ceiling(self, cutoff: int) -> float | None:
        """The highest ceiling that a cost of `cutoff` is past."""
        return None if cutoff >= self._no_cutoff else (cutoff - 1) / self._weight

    def cost(self, name: str, cost: int, exact: bool) -> Cost:
        total = cost if self.opening.uniform and cost < FORBIDDEN_LOSS else None
        return Cost(name, cost / self._weight, total_guesses=total, exact=exact)


class _Part(NamedTuple):
    """A position that the fixed guesses lead to."""

    position: IndexedPosition
    weight: int
    moves: tuple[Move, ...]


class _Terms(NamedTuple):
    """A guess's cost before any search for it."""

    known: int  # of the fixed guesses, and of the parts where it is illegal
    rest: int  # at most the sum of its bounds in the other parts
    floors: Iterable[tuple[int, int]]  # each of those by its number, with a bound on its cost


def partners_of(search: Search, scale: Scale, fixed: Sequence[str]) -> "Partners":
    """`fixed` must leave a guess to make."""
    return (Partners if scale.opening.mode == "normal" else _HardPartners)(search, scale, fixed)


class Partners:
    """In normal mode, where the next guess is played in every part."""

    def __init__(self, search: Search, scale: Scale, fixed: Sequence[str]) -> None:
        self._search, self._scale, self._index = search, scale, scale.opening.word_index
        self._spent, self._parts = 0, list[_Part]()
        for branch in branches(Branch((), scale.opening, None), fixed, hold_last=False):
            weight = sum(branch.position.weight_array)
            self._spent += weight * len(branch.moves)
            if not branch.over:
                self._parts.append(_Part(branch.position, weight, branch.moves))
        self._parts.sort(key=lambda part: part.position.weight_array[0] - part.weight)
        self._costings: dict[int, Costing] = {}

    def bounds(self, guesses: "array[int]", cutoff: int, clock: Deadline) -> dict[int, int]:
        """A lower bound for each guess that may cost less than `cutoff`. It needs no search.

        Out of time, the bounds are weaker.
        """
        weights, weight = self._scale.weights, sum(part.weight for part in self._parts)
        left = self._parts[0].position.guesses_left if self._parts else 1

        def bound(clash: int, own: int) -> int:
            return self._spent + self._one_ply(weight, left, clash, own)

        heaviest = max((part.position.weight_array[0] for part in self._parts), default=0)
        limit = bisect_left(range(weight or 1), cutoff, key=lambda clash: bound(clash, heaviest))
        if limit < weight and (lightest := self._scale.lightest_of_head):
            # The rare words are most of the work, and take no clash away.
            likely = self._clashes(self._parts, guesses, limit, clock, lightest)
            guesses = array("I", [guess for guess, _ in likely])
        clashes = self._clashes(self._parts, guesses, limit, clock)
        return {
            guess: low
            for guess, clash in clashes
            if (low := bound(clash, weights.get(guess, 0))) < cutoff
        }

    def cost(self, guess: int, cutoff: int, clock: Deadline, bound: int | None = None) -> int:
        """The cost with the best play after the guess. `bound` is what `bounds` gave for it."""
        total, rest, floors = self._terms(guess, bound, clock)
        for number, floor in floors:
            if total + rest >= cutoff:
                return total + rest
            low, exact = self._bound_in(self._parts[number], guess)
            rest = max(rest - max(low, floor), 0)
            total += low if exact else self._searched(number, guess, cutoff - total - rest, clock)
        return total

    def played(self, guess: int) -> int:
        """The cost with greedy play after the guess."""
        total = self._spent
        for number, part in enumerate(self._parts):
            word = guess if self._is_legal(guess, number) else self._greedy(number)
            cost, exact = self._bound_in(part, word)
            if not exact:
                games = self._costing(number).play(word, self._width, 0)
                cost = games.guesses + games.lost * self._scale.penalty
            total += cost
        return total

    def _is_legal(self, guess: int, number: int) -> bool:
        return True

    def _terms(self, guess: int, bound: int | None, clock: Deadline) -> _Terms:
        if bound is None:
            bound = self.bounds(array("I", [guess]), NO_CUTOFF, clock)[guess]
        floors = ((number, 0) for number in range(len(self._parts)))
        return _Terms(self._spent, bound - self._spent, floors)

    def _one_ply(self, weight: int, left: int, clash: int, own: int) -> int:
        """The guess wins its `own` weight, and the next one at best all that does not clash."""
        if left == 1:
            return weight + (weight - own) * self._scale.penalty
        return 2 * weight - own + clash * (self._scale.penalty if left == 2 else 1)

    def _bound_in(self, part: _Part, guess: int) -> tuple[int, bool]:
        """The one-ply bound of a guess, and whether that is its cost."""
        position, left = part.position, part.position.guesses_left
        pieces = self._index.lexicon.split(guess, position.candidate_ids, position.weight_array)
        weights = [weights for _, weights in pieces.values()]
        own = self._scale.weights[guess] if 3**self._index.length - 1 in pieces else 0
        low = self._one_ply(part.weight, left, part.weight - sum([w[0] for w in weights]), own)
        # Play meets the bound in a piece of one word, and of two if the heavier may go first.
        easy = 2 if len(position.playable_ids) == len(position) else 1
        return low, left == 1 or max(map(len, weights)) <= easy

    def _clashes(
        self,
        parts: Iterable[_Part],
        guesses: "array[int]",
        limit: int,
        clock: Deadline,
        lightest: int = 0,
    ) -> Iterable[tuple[int, int]]:
        """The guesses whose clash in all of `parts` is below `limit`, each with that clash.

        It leaves out the candidates that weigh less than `lightest`.
        """
        guesses = guesses[: None if limit else 0]
        totals, add_clashes = array("I", [0]) * len(guesses), self._index.lexicon.add_clashes
        for position, *_ in parts:
            count = bisect_right(position.weight_array, -lightest, key=neg)
            if guesses and count > 1 and not self._search.stopped:
                seconds = math.inf if (left := clock.left()) is None else left
                candidates, weights = position.candidate_ids[:count], position.weight_array[:count]
                add_clashes(candidates, weights, guesses, totals, limit, seconds)
        return zip(guesses, totals, strict=True)

    def _searched(self, number: int, guess: int, cutoff: int, clock: Deadline) -> int:
        costing = self._costing(number)
        cost = costing.engine.cost(costing.problem, guess, cutoff, clock.left())
        if cost is None:
            raise Stopped
        return cost

    def _greedy(self, number: int) -> int:
        position = self._parts[number].position
        if len(position) == 1 or position.guesses_left == 1:
            return position.playable_ids[0]
        costing = self._costing(number)
        return costing.engine.greedy(costing.problem, self._width)

    @property
    def _width(self) -> int:
        return greedy_width(self._scale.opening)

    def _costing(self, number: int) -> Costing:
        position = self._parts[number].position
        costing = self._costings.get(number) or self._search.by_average(position).costing
        if number * len(self._index.words) < _KEPT_GUESSES:
            self._costings[number] = costing
        return costing


class _HardPartners(Partners):
    """In the hard modes. Where the next guess is illegal, the best play takes its place."""

    def __init__(self, search: Search, scale: Scale, fixed: Sequence[str]) -> None:
        super().__init__(search, scale, fixed)
        self._best_costs: list[int] = []

    def bounds(self, guesses: "array[int]", cutoff: int, clock: Deadline) -> dict[int, int]:
        least, excess = self._spent, defaultdict[int, int](int)
        for part, legal in zip(self._parts, self._legal, strict=True):
            position, left = part.position, part.position.guesses_left
            own = dict(zip(position.candidate_ids, position.weight_array, strict=True))
            lows = [
                self._one_ply(part.weight, left, clash, own.get(guess, 0))
                for guess, clash in self._clashes([part], legal, part.weight, clock)
            ]
            least += (lowest := min(lows))
            for guess, low in zip(legal, lows, strict=True):
                excess[guess] += low - lowest
        return {guess: low for guess in guesses if (low := least + excess[guess]) < cutoff}

    def _is_legal(self, guess: int, number: int) -> bool:
        return number in self._parts_of.get(guess, ())

    def _terms(self, guess: int, bound: int | None, clock: Deadline) -> _Terms:
        best, numbers = self._best_costs, self._parts_of.get(guess, [])
        while len(best) < len(self._parts):
            best.append(self._best_cost(len(best), clock))
        known = self._spent + sum(best) - sum(best[number] for number in numbers)
        # A word outside the vocabulary may do better than the best play.
        floors = [(number, best[number] * (guess in self._vocabulary)) for number in numbers]
        return _Terms(known, sum(floor for _, floor in floors), floors)

    def _best_cost(self, number: int, clock: Deadline) -> int:
        """Exact, except that on a uniform set any number of losses counts as one."""
        part, greedy = self._parts[number], self._greedy(number)
        if len(part.position) == 1 or part.position.guesses_left == 1:
            return self._bound_in(part, greedy)[0]
        costs, finished = self._costing(number).rank([greedy], 1, clock.left())
        if not finished:
            raise Stopped
        return min(costs.values(), default=FORBIDDEN_LOSS)

    @cached_property
    def _legal(self) -> "list[array[int]]":
        """For each part, all the valid guesses that are legal there."""
        index, mode, found = self._index, MODES.index(self._scale.opening.mode), []
        for part in self._parts:
            legal = index.everything
            for word, pattern in part.moves:
                legal = index.lexicon.legal(index.index(word), pattern_code(pattern), mode, legal)
            found.append(legal)
        return found

    @cached_property
    def _parts_of(self) -> dict[int, list[int]]:
        """For each guess, the numbers of the parts where it is legal."""
        numbers: dict[int, list[int]] = {}
        for number, legal in enumerate(self._legal):
            for guess in legal:
                numbers.setdefault(guess, []).append(number)
        return numbers

    @cached_property
    def _vocabulary(self) -> frozenset[int]:
        return frozenset(self._scale.opening.vocabulary_ids)
