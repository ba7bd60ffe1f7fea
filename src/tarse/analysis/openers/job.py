"""The unit of work in a ranking: settling one opener against a ceiling."""

from typing import NamedTuple

from tarse.engine.position import IndexedPosition, opening_position
from tarse.engine.results import Cost
from tarse.engine.search import Search
from tarse.rules.modes import Mode
from tarse.settings import Settings
from tarse.words.word_set import WordSet, fingerprint


class Job(NamedTuple):
    """Everything that the cost of an opener depends on."""

    word_set: WordSet
    mode: Mode
    max_guesses: int
    loss_cost: int

    def opening(self) -> IndexedPosition:
        return opening_position(self.word_set, self.mode, self.max_guesses)

    def key(self, *details: str) -> str:
        # A uniform set allows no loss, so the cost of one makes no difference there.
        loss_cost = None if self.word_set.uniform else self.loss_cost
        return fingerprint(self.word_set, self.mode, self.max_guesses, loss_cost, *details)


def job_for(settings: Settings, word_set: WordSet) -> Job:
    return Job(word_set, settings.mode, settings.guess_limit, settings.loss_cost)


class Task(NamedTuple):
    """An opener, and the expected guesses past which its exact cost is of no interest."""

    word: str
    ceiling: float | None


class Finding(NamedTuple):
    """A proven fact: an opener's exact cost or, with none, that it is past `ceiling`.

    An opener that is past a ceiling of None cannot win every game.
    """

    word: str
    cost: Cost | None
    ceiling: float | None

    def settles(self, ceiling: float | None) -> bool:
        """Whether a search under `ceiling` would add nothing."""
        if self.cost or self.ceiling is None:
            return True
        return ceiling is not None and ceiling <= self.ceiling


def examine(search: Search, opening: IndexedPosition, task: Task) -> Finding:
    return Finding(task.word, search.cost_within(opening, task.word, task.ceiling), task.ceiling)
