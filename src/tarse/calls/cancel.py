"""Cancelling a long call from another thread, or at a deadline."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol

from tarse.calls.errors import CancelledError


class Cancel(Protocol):
    """A flag that another thread sets, such as a `threading.Event`."""

    def is_set(self) -> bool: ...


class Deadline:
    """Time that runs from now, and a flag that is set when it is up. None is no limit."""

    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        self._end = None if seconds is None else time.monotonic() + seconds

    def left(self, keeping: float = 0.0) -> float | None:
        """The seconds that are left, after `keeping` so many back."""
        return None if self._end is None else max(0.0, self._end - time.monotonic() - keeping)

    def part(self, parts: float) -> float | None:
        """One of `parts` equal shares of what is left."""
        return (left := self.left()) and left / parts

    def is_set(self) -> bool:
        return self.left() == 0


_flags: ContextVar[tuple[Cancel, ...]] = ContextVar("cancel", default=())


@contextmanager
def cancelled_by(*flags: Cancel | None) -> Iterator[None]:
    """Within the block, `check_cancelled` heeds `flags` as well as those of outer blocks."""
    token = _flags.set((*_flags.get(), *(flag for flag in flags if flag is not None)))
    try:
        check_cancelled()
        yield
    finally:
        _flags.reset(token)


def check_cancelled() -> None:
    """Every long loop calls this, on the caller's thread, many times a second."""
    if any(flag.is_set() for flag in _flags.get()):
        raise CancelledError("the call was cancelled")
