"""Exact costs of first guesses, on boards with few candidates."""

import math
from collections.abc import Iterable

from tarse.engine import _boards
from tarse.engine.boards.together import Together
from tarse.engine.results import Cost

_MOST_CANDIDATES = 400
_MOST_PAIRS = 16_000_000  # of a guess and a candidate, at two bytes each
_WORK_FOR_AN_OUTCOME = 1000  # about the least that settles one combination of patterns
_TIE = 1e-11  # relative
# Up to this many combinations of answers, a double tells apart both losses and single guesses.
_MOST_WITH_LOSSES = 100_000


def within_reach(together: Together, guess: int, work: float) -> bool:
    """Whether so much work might cost a guess exactly."""
    size = len(together.chances)
    if size > _MOST_CANDIDATES or size * len(together.legal) > _MOST_PAIRS:
        return False
    split = together.word_index.lexicon.split
    outcomes = math.prod(
        len(split(guess, b.candidate_ids, b.weight_array)) for b in together.boards
    )
    return outcomes * _WORK_FOR_AN_OUTCOME <= min(work, 1e12)


class Endgame:
    """The guesses costed so far. Its searches raise `OutOfWork`, and keep what they found.

    In the hard modes the later guesses are candidates only. Those are always legal, so a cost
    is that of real play, but it is not exact.
    """

    def __init__(self, together: Together, loss_cost: int) -> None:
        self._together = together
        left = together.guesses_left
        self._loss_cost = loss_cost
        self._penalty = loss_cost - left
        if together.uniform:
            # One more loss outweighs any number of guesses.
            self._penalty = min(together.combinations, _MOST_WITH_LOSSES) * left
            self._penalty += len(together.boards) + 1
        self._guesses, weights, boards = together.numbered()
        self._guesses.extend([word for word in together.legal if word not in together.chances])
        self._search = _boards.Endgame(
            together.word_index.lexicon,
            self._guesses,
            weights,
            boards,
            left,
            [word in together.unlisted for word in self._guesses[: len(weights)]],
            penalty=self._penalty,
            candidates_only=together.mode != "normal",
        )
        self.allow = self._search.allow
        self._found: dict[int, tuple[float, float]] = {}  # the cost, and the chance of a loss
        self.ranking: list[int] = []  # of the guesses found, best first
        self.compared: set[int] = set()  # those, and the guesses shown to be no better

    def settle(self, words: Iterable[int]) -> None:
        """Cost each of `words`."""
        for word in words:
            self._try(self._guesses.index(word), math.inf)

    def challenge(self, word: int) -> None:
        """Cost a guess only as far as it takes to compare it with the best so far."""
        self._try(self._guesses.index(word), self._ceiling(1, word))

    def find_best(self, top: int) -> None:
        """Cost every guess that could be among the best `top`, once that many are settled."""
        for floor, place in sorted(self._search.contenders(self._ceiling(top, None))):
            if floor < (ceiling := self._ceiling(top, self._guesses[place])):
                self._try(place, ceiling)

    def cost(self, word: int) -> Cost:
        together = self._together
        cost, loss = self._found[word]
        exact = together.mode == "normal" and (
            not loss or not together.uniform or together.combinations <= _MOST_WITH_LOSSES
        )
        expected = cost + loss * (self._loss_cost - together.guesses_left - self._penalty)
        return Cost(together.word_index.words[word], expected, min(loss, 1.0), None, exact)

    def _ceiling(self, top: int, word: int | None) -> float:
        """What a guess must stay under. A tie is enough for one that would win it."""
        if len(self.ranking) < top:
            return math.inf
        last = self.ranking[top - 1]
        wins_tie = word is None or self._tie_break(word) < self._tie_break(last)
        return self._found[last][0] * (1 + _TIE if wins_tie else 1 - _TIE)

    def _tie_break(self, word: int) -> tuple[float, int]:
        return -self._together.chances.get(word, 0), word

    def _try(self, place: int, ceiling: float) -> None:
        word = self._guesses[place]
        if word in self._found:
            return
        if result := self._search.cost(place, self._together.miss(word), ceiling):
            ties = (
                old for old in self._found.values() if math.isclose(old[0], result[0], rel_tol=_TIE)
            )
            self._found[word] = (next(ties, result)[0], result[1])
            self.ranking.append(word)
            self.ranking.sort(key=lambda each: (self._found[each][0], self._tie_break(each)))
        self.compared.add(word)
