"""Checks of options and arguments. Each error names the one at fault."""

import operator
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from tarse.calls.cancel import cancelled_by
from tarse.calls.errors import BadOptionError, TooLargeError
from tarse.calls.limits import MAX_SECONDS
from tarse.calls.progress import reporting_to

Path = str | os.PathLike[str]
Words = str | Iterable[str]


def expect(name: str, value: object, valid: object, wanted: str) -> None:
    if not valid:
        raise BadOptionError(f"`{name}` must be {wanted}, not {value!r:.80}")


def whole(name: str, value: Any, lowest: int | None = 1, highest: int | None = None) -> int:
    expect(name, value, hasattr(value, "__index__"), "a whole number")
    number = operator.index(value)
    expect(name, number, lowest is None or number >= lowest, f"at least {lowest}")
    if highest is not None and number > highest:
        raise TooLargeError(f"`{name}` is {number:,}, past the limit of {highest:,}")
    return number


def seconds(name: str, value: Any) -> float:
    # A NaN is unequal to itself, and a Decimal one cannot even be compared with 0.
    valid = hasattr(value, "__float__") and value == value and 0 <= value < float("inf")
    expect(name, value, valid, "0 or more seconds, or None")
    return float(min(value, MAX_SECONDS))


def flag(name: str, value: object) -> bool:
    expect(name, value, value in (False, True), "True or False")
    return bool(value)


def text(name: str, value: object) -> str:
    expect(name, value, isinstance(value, str), "text")
    return str(value)


def words(name: str, value: Any) -> tuple[str, ...]:
    """Words in a list, or in text with commas or spaces between them."""
    expect(name, value, isinstance(value, Iterable), "words, as text or in a list")
    pieces = [value] if isinstance(value, str) else [text(name, each) for each in value]
    return tuple(" ".join(pieces).replace(",", " ").split())


def path(name: str, value: Any) -> str:
    expect(name, value, isinstance(value, str | bytes | os.PathLike), "a path")
    return os.fsdecode(value)


@contextmanager
def long_call(options: dict[str, Any]) -> Iterator[None]:
    """Take `progress` and `cancel` out of a call's keywords, and heed them within the block."""
    progress, cancel = options.pop("progress", None), options.pop("cancel", None)
    expect("progress", progress, progress is None or callable(progress), "a function")
    expect("cancel", cancel, cancel is None or hasattr(cancel, "is_set"), "a threading.Event")
    with reporting_to(progress), cancelled_by(cancel):
        yield
