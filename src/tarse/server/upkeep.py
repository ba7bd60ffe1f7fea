"""The server's background work: keep the history whole, and the current days' results with it."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from tarse import Archive, CancelledError, TarseError
from tarse.server.spare import give_way

POLL_SECONDS = 1.0
ROUND_SECONDS = 600.0
FIRST_RETRY_SECONDS = 5.0
SPARE_TIME = 10  # for a result that is unproven once every day has one, in its usual time limits

log = logging.getLogger("tarse")


class _Flag(NamedTuple):
    is_set: Callable[[], bool]


class Upkeep:
    """One thread fetches and one computes, so that neither waits for the other's minutes.

    Each has a round at the start, on each new day (UTC), and every `ROUND_SECONDS`. A round with
    nothing to do costs milliseconds.
    """

    def __init__(self, archive: Archive, seconds: float, memory: int) -> None:
        self._archive, self._stopping = archive, threading.Event()
        self._seconds, self._options = seconds, {"threads": 1, "memory": memory}

    def start(self) -> None:
        # A feed that hangs must not hold up the exit. The store's transactions keep it whole.
        threading.Thread(target=self._keep_history, name="tarse-history", daemon=True).start()
        threading.Thread(target=self._keep_results, name="tarse-daily", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _keep_history(self) -> None:
        """After a failure, try again soon, and then less and less often while no day is added."""
        retry, problem = FIRST_RETRY_SECONDS, None
        while not self._stopping.is_set():
            days, known = self._archive.current_days(), self._known_days()
            problem = self._fetch(logged=problem)
            if not problem or self._known_days() > known:
                retry = FIRST_RETRY_SECONDS
            self._wait(retry if problem else ROUND_SECONDS, days, self._archive.current_days)
            if problem:
                retry = min(2 * retry, ROUND_SECONDS)

    def _fetch(self, logged: str | None) -> str | None:
        """What went wrong, if anything did. It is logged unless it is as `logged`."""
        try:
            for notice in self._archive.fetch_missing(cancel=self._stopping):
                if notice.message != logged:
                    log.warning("%s", notice.message)
                return notice.message
        except Exception as error:
            if repr(error) != logged:
                _log_failure("Fetching past answers", error)
            return repr(error)
        return None

    def _keep_results(self) -> None:
        """A change in the history starts a round too."""
        give_way()
        while not self._stopping.is_set():
            if self._archive.awaits_history():
                self._stopping.wait(POLL_SECONDS / 10)
                continue
            inputs = self._inputs()
            try:
                self._compute(inputs)
            except Exception as error:
                _log_failure("The daily job", error)
            self._wait(ROUND_SECONDS, inputs, self._inputs)

    def _compute(self, inputs: object) -> None:
        """Spare time ends when there is a new day or history to compute for."""
        archive, seconds, options = self._archive, self._seconds, self._options
        archive.compute_results(cancel=self._stopping, time_limit=seconds, **options)
        outdated = _Flag(lambda: self._stopping.is_set() or self._inputs() != inputs)
        archive.improve_results(cancel=outdated, time_limit=SPARE_TIME * seconds, **options)

    def _known_days(self) -> int:
        with contextlib.suppress(TarseError):
            return len(self._archive.history())
        return 0

    def _inputs(self) -> object:
        with contextlib.suppress(TarseError):  # the round itself names the fault
            return self._archive.current_days(), self._archive.history()
        return None

    def _wait(self, seconds: float, before: object, now: Callable[[], object]) -> None:
        """Until the time is up, or `now()` is no longer as `before`."""
        due = time.monotonic() + seconds
        while now() == before and (left := due - time.monotonic()) > 0:
            if self._stopping.wait(min(left, POLL_SECONDS)):
                return


def _log_failure(task: str, error: Exception) -> None:
    if not isinstance(error, CancelledError):
        log.error("%s failed: %s", task, error, exc_info=not isinstance(error, TarseError))
