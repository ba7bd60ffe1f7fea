"""Doing the tasks of a job: for openers, for the guesses after some fixed ones, or for pairs."""

from abc import ABC, abstractmethod
from array import array
from bisect import insort
from collections.abc import Sequence
from functools import cached_property

from tarse.analysis.openers.job import Finding, Job, Task
from tarse.analysis.openers.partners import Partners, Scale, partners_of
from tarse.analysis.openers.standings import TieOrder
from tarse.calls.cancel import Deadline
from tarse.engine._search import NO_CUTOFF
from tarse.engine.results import Cost
from tarse.engine.search import Search, Stopped

_QUICK_SECONDS = 0.5  # for choosing the partner of a pair that there was no time to search


class Examiner(ABC):
    """It has a search to itself, and serves one thread."""

    def __init__(self, job: Job, search: Search) -> None:
        self.job, self.search, self.opening = job, search, job.opening()

    @abstractmethod
    def examine(self, task: Task, clock: Deadline) -> Finding:
        """Raises `Stopped` once the search is stopped, and may do so once the time is up."""

    @abstractmethod
    def played(self, word: str) -> Cost | None:
        """The cost of quick, real play after a good plan of the word's, if it has any."""

    @cached_property
    def _scale(self) -> Scale:
        return Scale(self.opening, self.job.loss_cost)


def examiner_for(job: Job, threads: int | None, memory: float | None) -> Examiner:
    kind = PairExaminer if job.paired else PartnerExaminer if job.after else OpenerExaminer
    return kind(job, Search(threads=threads, memory=memory, loss_cost=job.loss_cost))


class OpenerExaminer(Examiner):
    def examine(self, task: Task, clock: Deadline) -> Finding:
        cost = self.search.cost_within(self.opening, task.word, task.ceiling)
        return Finding.of(cost) if cost else Finding(task.word, (), task.ceiling)

    def played(self, word: str) -> Cost:
        return self.search.cost(self.opening, word, 0)


class PartnerExaminer(Examiner):
    def bounds(self, words: Sequence[str], clock: Deadline) -> list[Finding]:
        """What needs no search, for each word. The most promising comes first."""
        index = self.opening.word_index
        bounds = self._partners.bounds(index.indices(tuple(words)), NO_CUTOFF, clock)
        return [
            Finding(index.words[guess], (), self._scale.ceiling(bounds[guess]))
            for guess in sorted(bounds, key=bounds.__getitem__)
        ]

    def examine(self, task: Task, clock: Deadline) -> Finding:
        if clock.is_set():
            raise Stopped
        cutoff = self._scale.cutoff(task.ceiling)
        cost = self._partners.cost(self.opening.word_index.index(task.word), cutoff, clock)
        if cost < cutoff:
            return Finding.of(self._scale.cost(task.word, cost, exact=True))
        return Finding(task.word, (), task.ceiling)

    def played(self, word: str) -> Cost:
        cost = self._partners.played(self.opening.word_index.index(word))
        return self._scale.cost(word, cost, exact=False)

    @cached_property
    def _partners(self) -> Partners:
        return partners_of(self.search, self._scale, self.job.after)


class PairExaminer(Examiner):
    """In the hard modes, a word's task has the pairs that start with it.

    In normal mode a pair leaves the same parts in either order, so it counts once, with the
    likelier word first. It is in the task of whichever word comes earlier in the job.
    """

    def examine(self, task: Task, clock: Deadline) -> Finding:
        first, scale = self.opening.word_index.index(task.word), self._scale
        if self._bounded_by_first and not self.search.cost_within(
            self.opening, task.word, task.ceiling
        ):
            return Finding(task.word, (), task.ceiling)
        partners, cutoff = partners_of(self.search, scale, [task.word]), scale.cutoff(task.ceiling)
        most_saved = self._saving(first, self.opening.candidate_ids[0])
        bounds = partners.bounds(self._seconds(first), cutoff + most_saved, clock)
        found: list[tuple[int, int]] = []
        for second in sorted(bounds, key=bounds.__getitem__):
            if clock.is_set() or self.search.stopped:
                raise Stopped
            saving = self._saving(first, second)
            cost = partners.cost(second, cutoff + saving, clock, bounds[second]) - saving
            if cost < cutoff:
                insort(found, (cost, second))
                if len(found) >= task.top:
                    cutoff = found[task.top - 1][0] + 1
        costs = (
            scale.cost(self._name(first, second), cost, exact=True)
            for cost, second in found
            if cost < cutoff
        )
        return Finding(task.word, tuple(costs), scale.ceiling(cutoff))

    def played(self, word: str) -> Cost | None:
        first = self.opening.word_index.index(word)
        partners = partners_of(self.search, self._scale, [word])
        bounds = partners.bounds(self._seconds(first), NO_CUTOFF, Deadline(_QUICK_SECONDS))
        if not bounds:
            return None
        second = min(bounds, key=bounds.__getitem__)
        cost = partners.played(second) - self._saving(first, second)
        return self._scale.cost(self._name(first, second), cost, exact=False)

    def _seconds(self, first: int) -> "array[int]":
        place = self._words.index(first)
        later = self._words[place + 1 :]
        return later if self.job.mode == "normal" else self._words[:place] + later

    def _saving(self, first: int, second: int) -> int:
        """What putting the likelier word first saves, where the order is free."""
        weights = self._scale.weights
        return max(weights.get(second, 0) - weights.get(first, 0), 0) * (self.job.mode == "normal")

    def _name(self, first: int, second: int) -> str:
        words = self.opening.word_index.spell([first, second])
        return ",".join(sorted(words, key=self._tie) if self.job.mode == "normal" else words)

    @cached_property
    def _tie(self) -> TieOrder:
        return TieOrder(self.opening)

    @cached_property
    def _words(self) -> "array[int]":
        return self.opening.word_index.indices(self.job.paired)

    @cached_property
    def _bounded_by_first(self) -> bool:
        """A pair of the vocabulary's words is one way to play on from its first word.

        In normal mode that bound is too low to repay its search.
        """
        return self.job.mode != "normal" and set(self.opening.vocabulary_ids) >= set(self._words)
