from array import array
from collections.abc import Callable, Sequence

from tarse.engine._lexicon import Lexicon

class OutOfWork(Exception):
    """The allowance of work or of time is spent."""

class Allowance:
    """A word is its place in `guesses`, which starts with the candidates of all the boards.

    `unlisted` says of each candidate whether it is outside the vocabulary.
    """

    @property
    def work(self) -> int: ...
    def allow(self, work: float, time_is_up: Callable[[], bool] | None) -> None: ...

class Playouts(Allowance):
    def __init__(
        self,
        lexicon: Lexicon,
        guesses: array[int],
        weights: Sequence[float],
        boards: Sequence[Sequence[int]],
        guesses_left: int,
        unlisted: Sequence[bool],
        /,
        *,
        candidates_only: bool,
    ) -> None: ...
    def distinct(self) -> float: ...
    def rating(self, guess: int, miss: float) -> float: ...
    def play(self, guess: int, first: int, last: int) -> tuple[float, int]: ...

class Endgame(Allowance):
    def __init__(
        self,
        lexicon: Lexicon,
        guesses: array[int],
        weights: Sequence[float],
        boards: Sequence[Sequence[int]],
        guesses_left: int,
        unlisted: Sequence[bool],
        /,
        *,
        penalty: float,
        candidates_only: bool,
    ) -> None: ...
    def contenders(self, ceiling: float) -> list[tuple[float, int]]: ...
    def cost(self, guess: int, miss: float, ceiling: float) -> tuple[float, float] | None: ...
