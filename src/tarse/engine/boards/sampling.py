"""Ranking guesses by playing sampled answers out, where the boards are too open to solve."""

import contextlib
import math
from array import array
from collections.abc import Callable

from tarse.engine._boards import OutOfWork, Playouts
from tarse.engine._lexicon import lowest
from tarse.engine.boards.together import Together
from tarse.engine.scoring import PAIRS_PER_SECOND, Measure

_MOST_CANDIDATES = 4000  # the patterns among them take 32 MB
# Screening scores the guess-answer pairs of a third of the time limit, within these bounds.
_LEAST_SCREENING_SECONDS, _MOST_SCREENING_SECONDS = 0.07, 1.0
_LEAST_CANDIDATES = 8  # of each board; past that, it is the guesses that are thinned out
# Entropy passes so many candidates and other guesses on to be rated by the playout policy.
_SCREENED_CANDIDATES = 200
_SCREENED_OTHERS = 1000
_SHORTLIST = 16  # of each: the best rated candidates and others, and the others by entropy
_BITS_FOR_A_SOLVE = 3
_FIRST_SAMPLES = 8
# So many guesses are played out, and so much work is done, even if time is up.
_ALWAYS_PLAYED, _LEAST_WORK = 5, 3_000_000
_MOST_SAMPLES = 32768
# Playouts lose more often than exact endgames do, so the real loss cost would mislead.
_OVERRUN_COST = 2


class Sampling:
    """A shortlist of guesses, and estimates of what each costs."""

    def __init__(self, together: Together, top: int, threads: int, seconds: float) -> None:
        screening = min(max(seconds / 3, _LEAST_SCREENING_SECONDS), _MOST_SCREENING_SECONDS)
        pairs = int(screening * PAIRS_PER_SECOND / together.word_index.pair_cost)
        legal = together.legal
        least = min(len(together.chances), top + _LEAST_CANDIDATES * len(together.distinct))
        legal = legal[:: math.ceil(least * len(legal) / pairs)]
        sample = together.sample(min(_MOST_CANDIDATES, math.isqrt(pairs)))
        guesses, weights, boards = sample.numbered()
        entropy = sample.scores(Measure.ENTROPY, guesses, threads)
        promise = {
            word: score - _BITS_FOR_A_SOLVE * together.chances[word]
            for word, score in zip(guesses, entropy, strict=True)
        }
        playable = promise.keys() & together.playable
        candidates = sorted(playable, key=lambda word: (promise[word], word))
        del candidates[max(_SCREENED_CANDIDATES, top) :]
        few = sample.sample(max(pairs // len(legal), least))
        scores = few.scores(Measure.ENTROPY, legal, threads)
        best = lowest(scores, legal, array("I"), min(max(_SCREENED_OTHERS, top), len(legal)))
        others = [word for word in best if word not in promise]
        guesses.extend(others)
        self._together = together
        self._places = {word: place for place, word in enumerate(guesses)}
        self._playouts = Playouts(
            together.word_index.lexicon,
            guesses,
            weights,
            boards,
            together.guesses_left,
            [word in together.unlisted for word in promise],
            candidates_only=together.mode != "normal",
        )
        self._most_samples = min(_MOST_SAMPLES, 32 * sample.combinations)
        ratings = {
            word: self._playouts.rating(self._places[word], together.miss(word))
            for word in candidates + others
        }
        # The policy's rating compares guesses of one kind better than it compares the kinds.
        kept = [
            word
            for kind in (candidates, others)
            for word in sorted(kind, key=ratings.__getitem__)[: max(_SHORTLIST, top)]
        ]
        self.shortlist = sorted(dict.fromkeys(kept + others[:_SHORTLIST]), key=ratings.__getitem__)
        if (known := together.known) is not None:
            self.shortlist = [known, *(word for word in self.shortlist if word != known)][:top]

    def estimates(self, top: int, work: float, time_is_up: Callable[[], bool]) -> dict[int, float]:
        """The best `top` of the shortlist, in order, with their expected guesses.

        Each round spends the same work, and drops the worse half of the guesses. A known answer
        comes first in any case. If time is up early, fewer than `top` may have been played out.
        """
        playouts, alive = self._playouts, self.shortlist
        fewest = max(top, 2)
        start, played = playouts.work, _FIRST_SAMPLES
        totals = self._totals(alive[:_ALWAYS_PLAYED], 0, played)
        playouts.allow(math.inf, lambda: playouts.work - start > _LEAST_WORK and time_is_up())
        with contextlib.suppress(OutOfWork):
            for word in alive[_ALWAYS_PLAYED:]:
                totals |= self._totals([word], 0, played)
            work_each = (playouts.work - start) / (played * len(alive))
            rounds = 1 + max(0, math.ceil(math.log2(len(alive) / fewest)))
            for _ in range(rounds):
                more = int(work / rounds / work_each / len(alive))
                more = min(more, self._most_samples - played, self._most_samples // 2)
                added = self._totals(alive, played, played + more)
                totals = {word: totals[word] + added[word] for word in alive}
                played += more
                alive = sorted(alive, key=totals.__getitem__)[: max(fewest, (len(alive) + 1) // 2)]
        alive = [word for word in alive if word in totals]
        answers = playouts.distinct()
        known = self._together.known
        best = sorted(alive, key=lambda word: (word != known, totals[word]))[:top]
        return {word: answers + totals[word] / played for word in best}

    def _totals(self, words: list[int], first: int, last: int) -> dict[int, float]:
        totals = {}
        for word in words:
            misses, lost = self._playouts.play(self._places[word], first, last)
            totals[word] = (
                (last - first) * self._together.miss(word) + misses + _OVERRUN_COST * lost
            )
        return totals
