"""The shortest win against Absurdle, which gives each guess the pattern of its largest part.

That reply is known in advance, so a game is one line of play and not a tree. The search starts
from the greedy line, and looks for a shorter one until it shows that there is none.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tarse.calls.cancel import Deadline, check_cancelled
from tarse.engine.position import IndexedPosition
from tarse.engine.scoring import Measure, best_guesses, lowest_scoring, scores
from tarse.rules.patterns import GREEN, YELLOW, pattern_code, pattern_text


class Line(NamedTuple):
    """The guesses of a won game. It is `proven` if no game is shorter."""

    guesses: tuple[str, ...]
    proven: bool


def reply(position: IndexedPosition, guess: str) -> tuple[str, IndexedPosition]:
    """The adversary's pattern, and the position after it.

    Of equal parts it takes the fewest greens, then the fewest yellows, then the latest colours.
    """
    words = position.word_index
    index = words.index(guess)
    parts = words.lexicon.split(index, position.candidate_ids, position.weight_array)
    most = max(len(candidates) for candidates, _ in parts.values())
    tied = (pattern_text(code, words.length) for code in parts if len(parts[code][0]) == most)
    pattern = min(
        tied, key=lambda each: (each.count(GREEN), each.count(YELLOW), pattern_code(each))
    )
    code = pattern_code(pattern)
    return pattern, position.child(index, code, *parts[code])


class AdversarySearch:
    """Searches of uniform positions, which share one time limit and what they have refuted."""

    def __init__(self, seconds: float | None = None, threads: int | None = None) -> None:
        self._deadline = Deadline(seconds)
        self._threads = threads
        self._refuted: dict[bytes, int] = {}  # candidates, and the guesses that are too few

    def shortest(self, position: IndexedPosition) -> Line:
        guesses = self._greedy(position)
        try:
            while shorter := self._win_within(position, len(guesses) - 1):
                guesses = shorter
        except TimeoutError:
            return Line(guesses, proven=False)
        return Line(guesses, proven=True)

    def shortest_with(self, position: IndexedPosition, guess: str) -> Line:
        """The shortest game that starts with `guess`."""
        if position.candidates == (guess,):
            return Line((guess,), proven=True)
        rest, proven = self.shortest(reply(position, guess)[1])
        return Line((guess, *rest), proven)

    def _greedy(self, position: IndexedPosition) -> tuple[str, ...]:
        """It ends, because some candidate is always among the guesses, and that splits the rest."""
        guesses = []
        while len(position) > 1:
            left = self._deadline.left()
            (guess,) = best_guesses(position, Measure.LARGEST_PART, 1, None, self._threads, left)
            guesses.append(guess)
            position = reply(position, guess)[1]
        return (*guesses, position.candidates[0])

    def _win_within(self, position: IndexedPosition, guesses: int) -> tuple[str, ...] | None:
        if len(position) == 1 and guesses >= 1:
            return position.candidates
        # The winning part has one word and loses every tie, so only the last candidate wins.
        if guesses < 2:
            return None
        # In normal mode the candidates alone decide which guesses there are.
        key = position.candidate_ids.tobytes() if position.mode == "normal" else None
        if key is not None and self._refuted.get(key, 0) >= guesses:
            return None
        for guess in self._promising(position, guesses):
            if rest := self._win_within(reply(position, guess)[1], guesses - 1):
                return (guess, *rest)
        if key is not None:
            self._refuted[key] = guesses
        return None

    def _promising(self, position: IndexedPosition, guesses: int) -> Iterator[str]:
        """The guesses that could start a win in `guesses`, smallest largest part first.

        If no guess makes more than `parts` parts here, none does of fewer candidates, and the
        largest part is at least the mean. So k guesses win from at most `parts ** (k - 1)`
        candidates. A guess that does not split the candidates only wastes a turn.
        """
        self._check_time()
        most = 1
        if guesses > 2:
            # The candidates may join the guesses later, if the vocabulary lacks them.
            either = (None, sorted(position.candidates))
            parts = -int(
                min(min(scores(position, Measure.PARTS, e, self._threads)) for e in either)
            )
            most = min(parts ** (guesses - 2), len(position) - 1)
        largest = scores(position, Measure.LARGEST_PART, threads=self._threads)
        if min(largest) <= most:
            for guess in lowest_scoring(position, largest, sum(map(float(most).__ge__, largest))):
                self._check_time()
                yield guess

    def _check_time(self) -> None:
        check_cancelled()
        if self._deadline.is_set():
            raise TimeoutError
