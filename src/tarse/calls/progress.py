"""How a long call tells its caller how far it has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from tarse.calls.cancel import check_cancelled


class Progress(NamedTuple):
    """`done` of `total` steps of a task. A task of one long step has no total."""

    task: str
    done: int = 0
    total: int | None = None
    note: str = ""


Listener = Callable[[Progress], object]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def reporting_to(listener: Listener | None) -> Iterator[None]:
    token = _listener.set(listener or _listener.get())
    try:
        yield
    finally:
        _listener.reset(token)


def report(task: str, done: int = 0, total: int | None = None, note: str = "") -> None:
    """Tell the caller, and end the call if it has been cancelled."""
    if listener := _listener.get():
        listener(Progress(task, done, total, note))
    check_cancelled()
