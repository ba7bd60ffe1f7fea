"""Where the history is kept: what a back end must do, and the SQLite file of the data folder."""

import datetime
import os
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, Protocol

from tarse.calls.environment import data_folder
from tarse.calls.errors import StorageError, newer_version
from tarse.history.answers import History, is_answer
from tarse.rules.calendar import LAUNCH

if TYPE_CHECKING:
    import sqlite3

DATABASE_VERSION = 1
_BUSY_SECONDS = 30
# As bytes, so that a damaged row can be told from a damaged file.
_DAYS = "SELECT CAST(date AS BLOB), CAST(word AS BLOB) FROM days"
# Version 1 may lack this table. A server may then have stored its last two days early.
_EARLY_TABLE = "CREATE TABLE early_days (date TEXT PRIMARY KEY, stored REAL NOT NULL)"
_PERHAPS_EARLY = "SELECT date, 0 AS stored FROM days ORDER BY date DESC LIMIT 2"
_TABLES = (
    "CREATE TABLE days (date TEXT PRIMARY KEY, word TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE results (date TEXT PRIMARY KEY, record TEXT NOT NULL)",
)
# From a day's midnight in UTC: when it begins in the first time zone, in UTC, and in the last.
_BEGINNINGS = tuple(datetime.timedelta(hours=hours) for hours in (-14, 0, 12))


class HistoryStore(Protocol):
    """Safe to share between threads and processes.

    Every method raises `StorageError` when the back end fails, and leaves its data whole.
    """

    def history(self) -> History:
        """If an answer is damaged, the error names a remedy."""

    def sound_history(self) -> History:
        """The history, less any damaged answers that can be fetched again."""

    def drop_damaged(self) -> None:
        """Delete those answers."""

    def add_days(
        self, days: Mapping[datetime.date, str], now: datetime.datetime | None = None
    ) -> None:
        """Keep all of `days` or none. They replace any stored answers of the same days.

        `now` is when they were fetched, by default the present.
        """

    def early_days(self) -> Mapping[datetime.date, datetime.datetime]:
        """The days whose answers were added before they had begun everywhere, and when."""


class LocalHistory:
    """A `HistoryStore` in `folder`, by default the data folder. Only writing creates files.

    The database keeps SQLite's rollback journal: with a write-ahead log, a reader would have to
    create files beside it.
    """

    def __init__(self, folder: str | None = None) -> None:
        self.folder = folder or data_folder()
        self.path = os.path.join(self.folder, "tarse.sqlite")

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


def is_early(day: datetime.date, stored: datetime.datetime) -> bool:
    """Whether `day` had yet to begin somewhere at the time `stored`."""
    return stored < _midnight(day) + _BEGINNINGS[-1]


def is_due(day: datetime.date, stored: datetime.datetime, now: datetime.datetime) -> bool:
    """Whether an answer is to be fetched again: its day has begun in more places since."""
    return any(stored < _midnight(day) + beginning <= now for beginning in _BEGINNINGS)


def _midnight(day: datetime.date) -> datetime.datetime:
    return datetime.datetime.combine(day, datetime.time(), datetime.UTC)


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
