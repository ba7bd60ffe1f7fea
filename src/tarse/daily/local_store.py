"""The default back end: the bundled word lists, and one SQLite file in the data folder."""

import datetime
import os
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

from tarse.daily.early import is_early
from tarse.daily.environment import data_folder
from tarse.daily.history import History, is_answer
from tarse.daily.result import RESULT_VERSION, DailyResult, from_record, newer_version, to_record
from tarse.rules.calendar import LAUNCH
from tarse.rules.errors import StorageError
from tarse.words.bundled import fixed_set
from tarse.words.word_set import WordSet

if TYPE_CHECKING:
    import sqlite3

DATABASE_VERSION = 1
_BUSY_SECONDS = 30
_TURN_POLL_SECONDS = 0.2
_RESULT = "SELECT CAST(record AS BLOB) FROM results WHERE date = ?"
# As bytes, so that a damaged row can be told from a damaged file.
_DAYS = "SELECT CAST(date AS BLOB), CAST(word AS BLOB) FROM days"
# Version 1 may lack this table. A server may then have stored its last two days early.
_EARLY_TABLE = "CREATE TABLE early_days (date TEXT PRIMARY KEY, stored REAL NOT NULL)"
_PERHAPS_EARLY = "SELECT date, 0 AS stored FROM days ORDER BY date DESC LIMIT 2"
_TABLES = (
    "CREATE TABLE days (date TEXT PRIMARY KEY, word TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE results (date TEXT PRIMARY KEY, record TEXT NOT NULL)",
)


class LocalStore:
    """A `Store` in `folder`, by default the data folder. Only writing creates files.

    The database keeps SQLite's rollback journal: with a write-ahead log, a reader would have to
    create files beside it.
    """

    def __init__(self, folder: str | None = None) -> None:
        self.folder = folder or data_folder()
        self.path = os.path.join(self.folder, "tarse.sqlite")

    def lists(self) -> WordSet:
        return fixed_set("classic")

    def history(self) -> History:
        days, damaged = _sorted_out(self._select(_DAYS))
        if damaged:
            date, word = (value.decode(errors="replace")[:40] for value in damaged[0])
            raise StorageError(
                f"the answer of {date} in {self.path} is damaged ({word!r}): `tarse history sync` "
                "fetches it again, or `tarse history import FILE` restores it"
            )
        return History(days)

    def sound_history(self) -> History:
        return History(_sorted_out(self._select(_DAYS))[0])

    def drop_damaged(self) -> None:
        if rows := _sorted_out(self._select(_DAYS))[1]:
            with self._transaction() as database:
                same = "CAST(date AS BLOB) IS ? AND CAST(word AS BLOB) IS ?"
                database.executemany(f"DELETE FROM days WHERE {same}", rows)

    def add_days(
        self, days: Mapping[datetime.date, str], now: datetime.datetime | None = None
    ) -> None:
        now = now or datetime.datetime.now(datetime.UTC)
        with self._transaction() as database:
            if not _has_early_days(database):
                database.execute(_EARLY_TABLE)
                database.execute(f"INSERT INTO early_days {_PERHAPS_EARLY}")
            for day, word in days.items():
                date = day.isoformat()
                database.execute("INSERT OR REPLACE INTO days VALUES (?, ?)", [date, word])
                database.execute("DELETE FROM early_days WHERE date = ?", [date])
                if is_early(day, now):
                    database.execute(
                        "INSERT INTO early_days VALUES (?, ?)", [date, now.timestamp()]
                    )

    def early_days(self) -> dict[datetime.date, datetime.datetime]:
        if not os.path.exists(self.path):
            return {}
        with self._connection() as database:
            if not self._version(database):
                return {}
            query = "SELECT * FROM early_days" if _has_early_days(database) else _PERHAPS_EARLY
            rows = database.execute(f"SELECT * FROM ({query}) WHERE date(date) = date").fetchall()
            return {
                day: datetime.datetime.fromtimestamp(stored, datetime.UTC)
                for date, stored in rows
                if (day := datetime.date.fromisoformat(date)) >= LAUNCH
            }

    def result(self, day: datetime.date) -> DailyResult | None:
        return _result_in(self._select(_RESULT, day.isoformat()))

    def save_result(self, result: DailyResult) -> None:
        import json

        date = result.day.isoformat()
        with self._transaction() as database:
            if result.supersedes(_result_in(database.execute(_RESULT, [date]).fetchall())):
                record = json.dumps(to_record(result))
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

    def _select(self, query: str, *values: str) -> list[Any]:
        if not os.path.exists(self.path):
            return []
        with self._connection() as database:
            return database.execute(query, values).fetchall() if self._version(database) else []

    @contextmanager
    def _transaction(self) -> "Iterator[sqlite3.Connection]":
        with self._translated():
            os.makedirs(self.folder, exist_ok=True)
        with self._connection() as database:
            database.execute("BEGIN IMMEDIATE")
            if not self._version(database):
                for statement in _TABLES:
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {DATABASE_VERSION}")
            yield database
            database.execute("COMMIT")

    @contextmanager
    def _connection(self) -> "Iterator[sqlite3.Connection]":
        """Readers too ask for write access, so that they can undo what a killed writer left.

        SQLite falls back to reading where the file is write-protected.
        """
        import sqlite3

        with (
            self._translated(),
            closing(
                sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)
            ) as database,
        ):
            yield database

    def _version(self, database: "sqlite3.Connection") -> int:
        version: int = database.execute("PRAGMA user_version").fetchone()[0]
        if version > DATABASE_VERSION:
            raise newer_version(self.path, version, DATABASE_VERSION)
        return version

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            import sqlite3

            if not isinstance(error, sqlite3.Error | OSError | ValueError):
                raise
            reason = error.strerror if isinstance(error, OSError) else error
            remedy = ""
            if getattr(error, "sqlite_errorname", "").startswith(
                ("SQLITE_CORRUPT", "SQLITE_NOTADB")
            ):
                remedy = "; move the file away, and `tarse history sync` makes it anew"
            raise StorageError(f"cannot use {self.path}: {reason}{remedy}") from error


def _has_early_days(database: "sqlite3.Connection") -> bool:
    return bool(database.execute("PRAGMA table_info(early_days)").fetchone())


def _sorted_out(rows: list[Any]) -> tuple[dict[datetime.date, str], list[Any]]:
    """The sound answers, and the damaged rows."""
    days, damaged = {}, []
    for row in rows:
        try:
            day, word = datetime.date.fromisoformat(row[0].decode()), row[1].decode().lower()
        except ValueError:
            damaged.append(row)
            continue
        if day >= LAUNCH and is_answer(word):
            days[day] = word
        else:
            damaged.append(row)
    return days, damaged


def _result_in(rows: list[Any]) -> DailyResult | None:
    """A damaged result counts as none, so the daily job replaces it. A newer tarse's is refused."""
    import json

    try:
        record = json.loads(rows[0][0])
        if record["version"] <= RESULT_VERSION:
            return from_record(record)
    except (LookupError, ValueError, TypeError, StorageError):
        return None
    raise newer_version("a stored daily result", record["version"], RESULT_VERSION)
