"""What a tree is, and the game that it is for."""

from typing import NamedTuple

from tarse.calls.errors import BadFileError, TooLargeError
from tarse.calls.limits import MAX_GUESSES
from tarse.rules.modes import Mode
from tarse.rules.moves import Move
from tarse.words.word_set import WordSet


class Node(NamedTuple):
    """A guess, and what follows each of its patterns: a tree, or None where the game ends."""

    guess: str
    branches: dict[str, "Node | None"]


class Terms(NamedTuple):
    """The game that a tree plays."""

    word_set: WordSet
    mode: Mode = "normal"
    max_guesses: int = 6  # the moves included
    moves: tuple[Move, ...] = ()  # played before the tree starts
    loss_cost: int | None = None  # what a lost game counts as, on a weighted set


class BrokenTreeError(BadFileError):
    """A file is in one of the tree formats, but its branches do not make a tree."""


def too_deep(place: str) -> TooLargeError:
    return TooLargeError(f"{place}: a game is past the limit of {MAX_GUESSES} guesses")
