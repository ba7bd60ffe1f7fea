"""Where the daily job keeps its results: what a back end must do, and the default one."""

import datetime
import json
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import Any, Protocol

from tarse.calls.errors import StorageError, newer_version
from tarse.daily.result import RESULT_VERSION, DailyResult, from_record, to_record
from tarse.history.store import HistoryStore, LocalHistory
from tarse.words.bundled import fixed_set
from tarse.words.word_set import WordSet

_TURN_POLL_SECONDS = 0.2
_RESULT = "SELECT CAST(record AS BLOB) FROM results WHERE date = ?"


class Store(HistoryStore, Protocol):
    """The history, with word lists and daily results."""

    def lists(self) -> WordSet:
        """The valid guesses and the answer list that the daily word sets start from."""

    def result(self, day: datetime.date) -> DailyResult | None: ...

    def save_result(self, result: DailyResult) -> None:
        """Keep `result`, `merged` with the stored one in a single step."""

    def turn(self, day: datetime.date) -> AbstractContextManager[None]:
        """Wait until no other job computes `day`, and keep the others waiting meanwhile."""


class LocalStore(LocalHistory):
    """The bundled word lists, and results in the file that has the history."""

    def lists(self) -> WordSet:
        return fixed_set("classic")

    def result(self, day: datetime.date) -> DailyResult | None:
        return _result_in(self._select(_RESULT, day.isoformat()))

    def save_result(self, result: DailyResult) -> None:
        date = result.day.isoformat()
        with self._transaction() as database:
            stored = _result_in(database.execute(_RESULT, [date]).fetchall())
            if (kept := result.merged(stored)) != stored:
                record = json.dumps(to_record(kept))
                database.execute("INSERT OR REPLACE INTO results VALUES (?, ?)", [date, record])

    @contextmanager
    def turn(self, day: datetime.date) -> Iterator[None]:
        """One job at a time, whatever its day.

        The lock is a transaction on an empty second database: that works on every platform, and
        ends with the process that holds it.
        """
        import sqlite3

        with self._translated():
            os.makedirs(self.folder, exist_ok=True)
            path = os.path.join(self.folder, "daily.lock")
            lock = sqlite3.connect(path, timeout=_TURN_POLL_SECONDS, isolation_level=None)
        with closing(lock):
            with self._translated():
                while not lock.in_transaction:  # short waits, so that Ctrl-C is heard
                    try:
                        lock.execute("BEGIN IMMEDIATE")
                    except sqlite3.OperationalError as error:
                        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                            raise
            yield


def _result_in(rows: list[Any]) -> DailyResult | None:
    """A damaged result counts as none, so the daily job replaces it. A newer tarse's is refused."""
    try:
        record = json.loads(rows[0][0])
        if record["version"] <= RESULT_VERSION:
            return from_record(record)
    except (LookupError, ValueError, TypeError, StorageError):
        return None
    raise newer_version("a stored daily result", record["version"], RESULT_VERSION)
