"""Every error that tarse raises on purpose. Each has a stable `code` and a one-line message.

A message names an option by its keyword, in backticks, which the terminal turns into the flag.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, Self

from tarse.calls.records import Document, document


class Details(NamedTuple):
    """What a message names, for a front end that words it in its own way.

    `option` is the option or argument at fault, and `word` the word. `length` is the one that the
    game's words have, where this has another. A guess that breaks its `mode` lacks `letter`, in
    `place` or in that many `copies`; or else it does not fit the colours of the `earlier` guess.
    """

    option: str | None = None
    word: str | None = None
    length: int | None = None
    mode: str | None = None
    letter: str | None = None
    place: int | None = None
    copies: int | None = None
    earlier: str | None = None


class TarseError(Exception):
    """The base of all errors. Unless it is an `InputError`, its cause is outside the program."""

    code = "failure"
    hint = ""  # advice that names an option, which only the command line shows
    details = Details()

    def about(self, **details: Any) -> Self:
        """The error, with these details added."""
        self.details = self.details._replace(**details)
        return self

    def to_dict(self) -> Document:
        """The JSON form, as over HTTP."""
        body: Document = {"code": self.code, "message": str(self)}
        body |= {key: value for key in ("row", "board") if (value := getattr(self, key, None))}
        if (corrections := getattr(self, "corrections", None)) is not None:
            body["corrections"] = [correction.to_dict() for correction in corrections]
        if details := {key: value for key, value in self.details._asdict().items() if value}:
            body["details"] = details
        return {"error": body}


class FeedUnavailableError(TarseError):
    """The puzzle feed gave no usable answer."""

    code = "feed_unavailable"


class OfflineError(FeedUnavailableError):
    """The feed was needed, and `TARSE_OFFLINE` forbids it."""


class StorageError(TarseError):
    """Stored data could not be read or written."""

    code = "storage_failed"


class CancelledError(TarseError):
    """The call's `cancel` flag was set."""

    code = "cancelled"


class InputError(TarseError, ValueError):
    """The caller gave something that tarse cannot use."""

    code = "bad_input"
    row: int | None = None  # the move at fault, counted from 1, if there is one


class BadOptionError(InputError):
    """An option has a value, or a companion, that makes no sense."""

    code = "bad_option"


class BadMoveError(InputError):
    """A move is malformed, or comes after the end of the game."""

    code = "bad_move"

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


class UnknownWordError(InputError):
    """A word is not a valid guess in the word set."""

    code = "unknown_word"


class IllegalGuessError(InputError):
    """A guess breaks the mode. `corrections` are the earlier slips that would explain it."""

    code = "illegal_guess"
    board: int | None = None  # the one whose rule the message names, if there are several
    corrections: "tuple[Correction, ...]" = ()


class BadFileError(InputError):
    """A file is missing, unreadable, malformed or ambiguous."""

    code = "bad_file"


class TooLargeError(InputError):
    """The input is past one of the limits."""

    code = "too_large"


class Correction(NamedTuple):
    """A recolouring of one move. Rows count from 1, and so do boards if there are several."""

    row: int
    word: str
    pattern: str
    board: int | None = None

    def to_dict(self) -> Document:
        return document(self, () if self.board else ("board",))


class ContradictionError(InputError):
    """No valid word fits the moves. `corrections` are the likeliest ways to mend them."""

    code = "contradiction"
    board: int | None = None  # the one at fault, counted from 1, if there are several

    def __init__(self, message: str, corrections: tuple[Correction, ...] = ()) -> None:
        super().__init__(message)
        self.corrections = corrections


@contextmanager
def in_row(row: int) -> Iterator[None]:
    """Lay the input errors of the block to one move."""
    try:
        yield
    except InputError as error:
        error.row = row
        raise


@contextmanager
def in_option(name: str) -> Iterator[None]:
    """Lay the input errors of the block to one option."""
    try:
        yield
    except InputError as error:
        error.about(option=name)
        raise


def newer_version(what: str, found: int, readable: int) -> StorageError:
    return StorageError(
        f"{what} has version {found}, and this tarse reads up to version {readable}: upgrade tarse"
    )
