"""What holds for the unsolved boards together."""

import math
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from tarse.calls.cancel import check_cancelled
from tarse.engine._lexicon import add_scaled, lowest
from tarse.engine.position import IndexedPosition, narrowed
from tarse.engine.scoring import Figures, Measure, figures


class Together:
    """Unsolved boards with a candidate each. A word is its number in their word index."""

    def __init__(self, boards: Sequence[IndexedPosition]) -> None:
        self.boards = boards
        self.word_index = boards[0].word_index
        self.mode = boards[0].mode
        self.guesses_left = boards[0].guesses_left
        self.uniform = all(board.uniform for board in boards)
        # Boards with the same patterns are twins. Others have no candidate in common.
        self._twins = Counter(board.candidate_ids[0] for board in boards)
        self.distinct = list({board.candidate_ids[0]: board for board in boards}.values())

    @cached_property
    def chances(self) -> dict[int, float]:
        """Each candidate's chance to solve a board, in the order that breaks ties."""
        chances = []
        for board in self.distinct:
            check_cancelled()
            total, twins = sum(board.weight_array), self._twins[board.candidate_ids[0]]
            for word, weight in zip(board.candidate_ids, board.weight_array, strict=True):
                share = weight / total
                chances.append((-share if twins == 1 else (1 - share) ** twins - 1, word))
        return {word: -chance for chance, word in sorted(chances)}

    @cached_property
    def legal(self) -> "array[int]":
        """The words that are among the `guesses` of at least one board."""
        first = self.distinct[0].legal_ids
        if all(board.legal_ids is first for board in self.distinct):
            return first
        legal: set[int] = set()
        for board in self.distinct:
            check_cancelled()
            legal.update(board.legal_ids)
        return array("I", sorted(legal))

    @cached_property
    def unlisted(self) -> frozenset[int]:
        """The candidates outside the vocabulary, played only where a board has none inside it."""
        unlisted: set[int] = set()
        for board in self.distinct:
            if board.suggested_ids is not None:
                unlisted |= set(board.candidate_ids).difference(board.vocabulary_ids)
        return frozenset(unlisted)

    @cached_property
    def playable(self) -> list[int]:
        """The candidates that may be played now, in the order of `chances`."""
        if not self.unlisted:
            return list(self.chances)
        playable = set[int]().union(*(board.playable_ids for board in self.distinct))
        return [word for word in self.chances if word in playable]

    @property
    def known_is_best(self) -> bool:
        """Whether nothing beats a known answer, which takes a guess in any case.

        Playing it first only adds information. That does no harm unless its hints bind later
        guesses, or it rules out a word that could have been played only as a candidate.
        """
        open_boards = (board.candidate_ids for board in self.distinct if len(board) > 1)
        return self.mode == "normal" and all(map(self.unlisted.isdisjoint, open_boards))

    @property
    def known(self) -> int | None:
        """The first answer that a board is down to, if any."""
        return min(
            (board.candidate_ids[0] for board in self.boards if len(board) == 1), default=None
        )

    @property
    def hopeless(self) -> bool:
        return len(self.distinct) > self.guesses_left

    @property
    def surely_winnable(self) -> bool:
        """On a weighted set a guess is enough. On a uniform one, a guess for each candidate is."""
        return not self.uniform or len(self.chances) <= self.guesses_left

    @property
    def combinations(self) -> int:
        return math.prod(map(len, self.boards))

    def miss(self, word: int) -> float:
        """The chance that a guess solves no board."""
        return 1 - self.chances.get(word, 0)

    def scores(self, measure: Measure, among: "array[int]", threads: int) -> "array[float]":
        """The measure of each guess, summed over the boards."""
        totals = array("d", [0]) * len(among)
        for board in self.distinct:
            scores = self.word_index.lexicon.scores(
                measure, board.candidate_ids, board.weight_array, among, threads
            )
            # Parts are weighed, and weights differ in scale from board to board.
            scale = len(board) / sum(board.weight_array) if measure == Measure.LARGEST_PART else 1
            add_scaled(totals, scores, scale * self._twins[board.candidate_ids[0]])
        return totals

    def best_guesses(self, measure: Measure, top: int, threads: int) -> list[int]:
        scores = self.scores(measure, self.legal, threads)
        return lowest(scores, self.legal, array("I", self.chances), top)

    def figures(self, guess: str) -> Figures:
        """Entropy and candidates left add up. A win is one board solved, or more."""
        check_cancelled()
        if len(self.boards) == 1:
            return figures(self.boards[0], guess)
        once = {board.candidate_ids[0]: figures(board, guess) for board in self.distinct}
        each = [once[board.candidate_ids[0]] for board in self.boards]
        return Figures(
            entropy=math.fsum(board.entropy for board in each),
            expected_remaining=math.fsum(board.expected_remaining for board in each),
            worst_case=max(board.worst_case for board in each),
            win_probability=self.chances.get(self.word_index.index(guess), 0.0),
        )

    def sample(self, most: int) -> "Together":
        """About `most` candidates in all: the likeliest, and among equals a scattered few."""
        if len(self.chances) <= most:
            return self
        allowed, smaller = most, {}
        for done, board in enumerate(sorted(self.distinct, key=len)):
            size = min(len(board), allowed // (len(self.distinct) - done))
            smaller[board.candidate_ids[0]] = narrowed(board, _scattered(board)[:size])
            allowed -= size
        return Together([smaller[board.candidate_ids[0]] for board in self.boards])

    def numbered(self) -> tuple["array[int]", list[float], list[list[int]]]:
        """All the candidates, their weights, and each board as places in those, heaviest first."""
        words, places = array("I"), {}
        weights: list[float] = []
        for board in self.distinct:
            order = _scattered(board)
            places[board.candidate_ids[0]] = list(range(len(words), len(words) + len(board)))
            words.extend(map(board.candidate_ids.__getitem__, order))
            weights.extend(map(board.weight_array.__getitem__, order))
        return words, weights, [places[board.candidate_ids[0]] for board in self.boards]


def _scattered(board: IndexedPosition) -> list[int]:
    """Places, heaviest first. Equals are in hashed order, so that the first few are typical."""
    check_cancelled()
    words, weights = board.candidate_ids, board.weight_array
    return sorted(range(len(board)), key=lambda at: (-weights[at], words[at] * 2654435761 % 2**32))
