"""Running the tasks of a ranking side by side, on this machine's cores."""

import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice

from tarse.analysis.openers.examiners import Examiner
from tarse.analysis.openers.job import Finding, Task
from tarse.calls.cancel import Deadline, check_cancelled

_POLL_SECONDS = 0.05


def side_by_side(
    submit: Callable[[Task], Future[Finding]],
    slots: Callable[[], int],
    tasks: Iterator[Task],
    clock: Deadline,
) -> Iterator[Finding]:
    """Findings as they come, until the tasks or the time run out.

    A task is drawn only when a slot is free, so that it gets the lowest ceiling known.
    """
    running: set[Future[Finding]] = set()
    while not clock.is_set():
        running.update(map(submit, islice(tasks, max(slots() - len(running), 0))))
        if not running:
            return
        check_cancelled()
        patience = _POLL_SECONDS if (left := clock.left()) is None else min(left, _POLL_SECONDS)
        done, running = wait(running, patience, FIRST_COMPLETED)
        yield from (future.result() for future in done)


def on_threads(
    examiners: list[Examiner], tasks: Iterator[Task], clock: Deadline
) -> Generator[Finding, None, None]:
    """Give each examiner a thread of its own. They are stopped when this ends, however it does."""
    spare, own = list(examiners), threading.local()

    def work(task: Task) -> Finding:
        if not hasattr(own, "examiner"):
            own.examiner = spare.pop()
        examiner: Examiner = own.examiner
        return examiner.examine(task, clock)

    with ThreadPoolExecutor(len(examiners)) as pool:
        try:
            yield from side_by_side(
                lambda task: pool.submit(work, task), lambda: len(examiners), tasks, clock
            )
        finally:
            for examiner in examiners:
                examiner.search.stop()
