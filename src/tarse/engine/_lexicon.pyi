from array import array

def supported_kernels() -> list[str]:
    """The kernel builds that this processor can run, fastest first."""

class Lexicon:
    """The valid guesses, as the kernels see them. A word is its index in the sorted list."""

    def __init__(self, letters: bytes, length: int, kernel: str) -> None: ...
    def patterns(self, guess: int, answers: array[int]) -> array[int]:
        """The pattern code of `guess` against each answer."""

    def row(self, answer: int) -> array[int]:
        """The pattern code of every guess against `answer`."""

    def table(self, guesses: array[int], answers: array[int], by_guess: bool) -> array[int]:
        """The pattern code of every pair, in a row for each guess or else for each answer."""

    def parts(
        self, guess: int, candidates: array[int], weights: array[int]
    ) -> tuple[list[int], list[int], list[int]]:
        """The pattern codes that `guess` gets, ascending, and the size and weight of each part."""

    def split(
        self, guess: int, candidates: array[int], weights: array[int]
    ) -> dict[int, tuple[array[int], array[int]]]:
        """The candidates and weights of each part, by ascending pattern code."""

    def legal(self, guess: int, code: int, mode: int, guesses: array[int]) -> array[int]:
        """Those of `guesses` that the move leaves legal."""

    def add_clashes(
        self,
        candidates: array[int],
        weights: array[int],
        guesses: array[int],
        totals: array[int],
        limit: int,
        seconds: float = ...,
    ) -> None:
        """Add each guess's clash to its total, and delete both where that reaches `limit`.

        The guesses that are not reached in `seconds` stay as they are.
        """

    def stand_ins(self, candidates: array[int], mode: int) -> array[int]:
        """For each guess, the one that the search tries in its place, which may be itself."""

    def scores(
        self,
        measure: int,
        candidates: array[int],
        weights: array[int],
        guesses: array[int],
        threads: int,
        seconds: float = ...,
    ) -> array[float]:
        """The measure of each guess's split. Lower is better.

        The guesses are scored in order, and those not reached in `seconds` get infinity.
        """

def add_scaled(totals: array[float], scores: array[float], factor: float) -> None:
    """Add `factor` times each score to its total."""

def places_in(words: tuple[str, ...], subset: tuple[str, ...]) -> array[int] | None:
    """The index of each of `subset`, or None unless all are among `words` in the same order."""

def lowest(
    scores: array[float], guesses: array[int], candidates: array[int], top: int
) -> list[int]:
    """The `top` guesses by score. Ties go to the earlier candidate, then the earlier word."""
