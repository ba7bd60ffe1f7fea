"""What every strategy is."""

from collections.abc import Iterator
from typing import Protocol

from tarse.engine.boards.together import Together
from tarse.engine.position import IndexedPosition
from tarse.engine.results import Verdict

Outcomes = Iterator[tuple[str, int | None]]  # each answer with its guesses, or None for a loss


class Policy(Protocol):
    """A strategy as every command sees it, on the unsolved boards of a game with a guess left."""

    proves: bool  # given time, it proves its guesses

    def judge(self, boards: Together, top: int) -> Verdict: ...

    def choose(self, boards: Together) -> tuple[str, bool]:
        """The guess to make in one of many games, and whether it is proven."""

    def play_out(self, position: IndexedPosition, guess: str) -> Outcomes:
        """Every game of one board from `guess` on, with that guess counted as the first."""
