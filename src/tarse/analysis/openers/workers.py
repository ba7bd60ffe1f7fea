"""Running the tasks of a ranking side by side, on this machine's cores."""

import threading
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice

from tarse.analysis.openers.job import Finding, Task, examine
from tarse.calls.cancel import check_cancelled
from tarse.engine.position import IndexedPosition
from tarse.engine.search import Search

_POLL_SECONDS = 0.05


def side_by_side(
    submit: Callable[[Task], Future[Finding]],
    slots: Callable[[], int],
    tasks: Iterator[Task],
    deadline: float | None,
) -> Iterator[Finding]:
    """Findings as they come, until the tasks or the time run out.

    A task is drawn only when a slot is free, so that it gets the lowest ceiling known.
    """
    running: set[Future[Finding]] = set()
    while deadline is None or time.monotonic() < deadline:
        running.update(map(submit, islice(tasks, max(slots() - len(running), 0))))
        if not running:
            return
        check_cancelled()
        patience = _POLL_SECONDS if deadline is None else deadline - time.monotonic()
        done, running = wait(running, min(patience, _POLL_SECONDS), FIRST_COMPLETED)
        yield from (future.result() for future in done)


def on_threads(
    opening: IndexedPosition, searches: list[Search], tasks: Iterator[Task], deadline: float | None
) -> Generator[Finding, None, None]:
    """Give each search a thread of its own. They are stopped when this ends, however it does."""
    spare, own = list(searches), threading.local()

    def work(task: Task) -> Finding:
        if not hasattr(own, "search"):
            own.search = spare.pop()
        return examine(own.search, opening, task)

    with ThreadPoolExecutor(len(searches)) as pool:
        try:
            yield from side_by_side(
                lambda task: pool.submit(work, task), lambda: len(searches), tasks, deadline
            )
        finally:
            for search in searches:
                search.stop()
