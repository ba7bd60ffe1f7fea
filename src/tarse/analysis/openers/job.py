"""The unit of work in a ranking: settling one word against a ceiling.

A **plan** is a game's fixed guesses. A ranking's word stands for one plan, which ends with it,
or in a ranking of pairs for many.
"""

from typing import NamedTuple

from tarse.engine.position import IndexedPosition, opening_position
from tarse.engine.results import Cost
from tarse.rules.modes import Mode
from tarse.settings import Settings
from tarse.words.word_set import WordSet, fingerprint


class Job(NamedTuple):
    """Everything that a finding depends on."""

    word_set: WordSet
    mode: Mode
    max_guesses: int
    loss_cost: int
    after: tuple[str, ...] = ()  # the fixed guesses before the ranked one
    paired: tuple[str, ...] = ()  # the words of a ranking of pairs, in the order of their tasks
    counts_losses: bool = False  # see `counting_losses`

    @property
    def plan_length(self) -> int:
        return 2 if self.paired else len(self.after) + 1

    def opening(self) -> IndexedPosition:
        return opening_position(self.word_set, self.mode, self.max_guesses)

    def key(self, *details: str) -> str:
        # A uniform set allows no loss, so the cost of one makes no difference there.
        loss_cost = None if self.word_set.uniform else self.loss_cost
        plans = [(self.after, self.paired)] * (self.plan_length > 1)
        return fingerprint(self.word_set, self.mode, self.max_guesses, loss_cost, *plans, *details)

    def counting_losses(self) -> "Job":
        """A uniform game as a weighted one, where one loss costs more than all guesses together."""
        count = len(self.word_set.answers)
        return self._replace(
            word_set=self.word_set.replace(weights=[1] * count),
            loss_cost=(count + 1) * self.max_guesses + 1,
            counts_losses=True,
        )

    def losses(self, mean: float) -> int:
        """The games that are lost, given the expected guesses under `counting_losses`."""
        return round(mean * len(self.word_set.answers)) // (self.loss_cost - self.max_guesses)

    def figure(self, mean: float) -> str:
        return f"loses {self.losses(mean):,}" if self.counts_losses else f"{mean:.4f}"


def job_for(settings: Settings, word_set: WordSet) -> Job:
    return Job(word_set, settings.mode, settings.guess_limit, settings.loss_cost)


class Task(NamedTuple):
    """A word, and the expected guesses past which an exact cost is of no interest."""

    word: str
    ceiling: float | None
    top: int  # nor is one past the best so many of the word's plans


class Finding(NamedTuple):
    """A proven fact: the exact costs of some of a word's plans, and the rest are past `ceiling`.

    A plan that is past a ceiling of None cannot win every game.
    """

    word: str
    costs: tuple[Cost, ...]
    ceiling: float | None

    @classmethod
    def of(cls, cost: Cost) -> "Finding":
        """The exact cost of a word's only plan."""
        return cls(cost.word, (cost,), None)

    def settles(self, ceiling: float | None) -> bool:
        """Whether a search under `ceiling` would add nothing."""
        return self.ceiling is None or (ceiling is not None and ceiling <= self.ceiling)
