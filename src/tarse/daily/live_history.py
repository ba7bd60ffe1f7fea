"""The history of a long-running program: it follows the store, and fetches single days."""

import datetime
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tarse.calls.environment import is_offline
from tarse.calls.errors import FeedUnavailableError, OfflineError, StorageError
from tarse.daily.store import LocalStore
from tarse.history.answers import History
from tarse.history.feed import Feed
from tarse.history.store import is_due
from tarse.rules.calendar import check_begun, current_days

_REST_SECONDS = 60.0  # after the feed fails, in which no request waits to have its answer checked


class LiveHistory:
    """Safe to share between threads. A history that is `given` stands in for the stored one."""

    def __init__(self, store: LocalStore, feed: Feed, given: History | None) -> None:
        self._store, self._feed, self._given = store, feed, given
        self._lock = threading.Lock()  # held to fetch a day, and to change `_held`
        self._failure: tuple[float, FeedUnavailableError | None] = -float("inf"), None
        # Fetched answers that the store does not have, with the times of their fetching.
        self._unstored: dict[datetime.date, tuple[str, datetime.datetime]] = {}
        self._older: dict[datetime.date, str] = {}
        self._loaded: tuple[object, History] = None, History()
        self._held: History | None = None
        self._changes = 0

    def current_days(self) -> tuple[datetime.date, ...]:
        return current_days(self._feed.now())

    def version(self) -> tuple[int, ...]:
        """Changes when the history that is served may have. It never waits."""
        if self._held is not None:
            return (self._changes,)
        try:
            stat = os.stat(self._store.path)
        except OSError:
            return (self._changes,)
        return self._changes, stat.st_mtime_ns, stat.st_size

    def history(self) -> History:
        """The same object for as long as the answers are the same."""
        version = self.version()
        if (held := self._held) is not None:
            return held
        if self._loaded[0] != version:
            self._load(self._store.history() if self._given is None else self._given, version)
        return self._loaded[1]

    @contextmanager
    def held(self) -> Iterator[None]:
        """Serve the history as it stands, whatever is stored during the block.

        So advice is from one history at a time, and its forecast is not computed over and over.
        """
        with self._lock:
            self._held = self._load(self._store.sound_history(), None)
            self._changes += 1
        try:
            yield
        finally:
            with self._lock:
                self._held = None
                self._changes += 1

    def answer(self, day: datetime.date) -> str:
        """A day's answer. One that is due for a check stands if the feed fails."""
        check_begun(day, self._feed.now())
        known = self._known(day)
        if known and (is_offline() or time.monotonic() < self._failure[0] + _REST_SECONDS):
            return known
        if is_offline():
            raise OfflineError(f"the history has no answer for {day}, and tarse is offline")
        try:
            return self.checked_answer(day)
        except FeedUnavailableError:
            if known:
                return known
            raise

    def checked_answer(self, day: datetime.date) -> str:
        """A day's answer, from the feed if it is unknown, or was fetched before the day began.

        Those who wait behind a feed that hangs wait for one time-out, not for one each.
        """
        asked = time.monotonic()
        if answer := self._settled(day):
            return answer
        with self._lock:
            if answer := self._settled(day):
                return answer
            failed, reason = self._failure
            if failed > asked:
                raise FeedUnavailableError(str(reason))
            now = self._feed.now()
            try:
                answer = self._feed.answer(day)
            except FeedUnavailableError as error:
                self._failure = time.monotonic(), error
                raise
            self._keep(day, answer, now)
            return answer

    def _known(self, day: datetime.date) -> str | None:
        return self.history().get(day) or self._older.get(day)

    def _settled(self, day: datetime.date) -> str | None:
        if unstored := self._unstored.get(day):
            fetched: datetime.datetime | None = unstored[1]
        else:
            fetched = self._store.early_days().get(day) if self._given is None else None
        return None if fetched and is_due(day, fetched, self._feed.now()) else self._known(day)

    def _keep(self, day: datetime.date, answer: str, now: datetime.datetime) -> None:
        if day not in self.current_days() and day not in self.history():
            self._older[day] = answer
            return
        unstored = {**self._unstored, day: (answer, now)}
        try:
            if self._given is None:
                self._store.add_days({day: answer}, now)
                del unstored[day]
        except StorageError:
            pass  # it stays in memory, and the daily job names the fault
        self._unstored = unstored
        if self._held is not None:
            self._held = History({**self._held, day: answer})
        self._changes += 1

    def _load(self, stored: History, version: object) -> History:
        if unstored := self._unstored:
            stored = History({**stored, **{day: word for day, (word, _) in unstored.items()}})
        before = self._loaded[1]
        history = before if stored.days == before.days else stored
        self._loaded = version, history
        return history
