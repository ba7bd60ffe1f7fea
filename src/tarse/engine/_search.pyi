"""Costs here are integers: weight times guesses, summed, with `penalty` more for each loss.

A cost below `cutoff` is exact, and any other is a lower bound. Every call heeds Ctrl-C and
`check_cancelled`. Time is also up after about `nodes` nodes, unless that is 0.
"""

from array import array

from tarse.engine._lexicon import Lexicon

NO_CUTOFF: int
FORBIDDEN_LOSS: int  # more than the weighted guesses of all games together

class Problem:
    """A position. The candidates come heaviest first, and the legal vocabulary by the alphabet.

    With `no_loss`, a loss of any weight costs FORBIDDEN_LOSS or more. With `shortest`, every later
    move first makes the longest game from there as short as it can be.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        candidate_ids: array[int],
        weight_array: array[int],
        vocabulary_ids: array[int],
        mode: int,
        left: int,
        penalty: int,
        no_loss: bool = False,
        shortest: bool = False,
    ) -> None: ...
    @property
    def weight(self) -> int: ...

class Games:
    """Every candidate of a problem, played out."""

    exact: bool  # every guess after the first is optimal
    weight: int
    guesses: int  # weight times the guesses made
    lost: int  # the weight of the lost games

    def spelled(self, words: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
        """The guesses made against each candidate."""

class Engine:
    """The threads and the table.

    For tests, `eager` applies every speed-up at every size, and `audit` gets each bound found.
    """

    def __init__(
        self,
        threads: int,
        table_bytes: int,
        eager: bool = False,
        audit: list[dict[str, object]] | None = None,
    ) -> None: ...
    @property
    def nodes(self) -> int: ...
    @property
    def stopped(self) -> bool: ...
    def stop(self) -> None:
        """From any thread: time is up, for the running call and all later ones."""

    def cost(
        self, problem: Problem, guess: int, cutoff: int, seconds: float | None, nodes: int = 0
    ) -> int | None:
        """The cost of a guess, or None if time ran out."""

    def prune_guesses(self, problem: Problem) -> None:
        """Drop the dominated guesses once, for all later calls on the problem."""

    def sort_guesses(self, problem: Problem) -> None:
        """Scan every guess once, which speeds up the costs of many guesses in a large problem."""

    def rank(
        self,
        problem: Problem,
        first_ids: array[int],
        places: int,
        cutoff: int,
        seconds: float | None,
        nodes: int = 0,
        assumed: int = 0,
        breadth: int = 0,
        entrants: int = ...,
    ) -> tuple[list[tuple[int, int]], bool]:
        """The best guesses below `cutoff` with their costs, and whether every guess was considered.

        `first_ids` are tried first, and then every other guess, or the best-looking `entrants`.
        With an `assumed` cost, the first takes its place untried. With a `breadth`, as in `play`,
        the costs are those of real play. The problem keeps its bounds, so that a later call skips
        the guesses that are refuted.
        """

    def greedy(self, problem: Problem, width: int) -> int:
        """The guess with the lowest one-ply bound, of `width` candidates and `width` others."""

    def play(
        self,
        problem: Problem,
        guess: int,
        width: int,
        cutoff: int,
        seconds: float | None,
        breadth: int = 0,
        by_tie_rule: bool = False,
    ) -> Games | None:
        """Play optimally after `guess`; once time is up, by the best of `width` guesses.

        With a `breadth`, a position that is not yet solved gets a search that tries only so many
        guesses at each step. Gives up, with None, on finding a part that costs `cutoff` or more.
        """
