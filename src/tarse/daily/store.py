"""What the daily job needs from a back end."""

import datetime
from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from tarse.daily.history import History
from tarse.daily.result import DailyResult
from tarse.words.word_set import WordSet


class Store(Protocol):
    """Word lists, the history and daily results. Safe to share between threads and processes.

    Every method raises `StorageError` when the back end fails, and leaves its data whole.
    """

    def lists(self) -> WordSet:
        """The valid guesses and the answer list that the daily word sets start from."""
        ...

    def history(self) -> History:
        """If an answer is damaged, the error names a remedy."""
        ...

    def sound_history(self) -> History:
        """The history, less any damaged answers that can be fetched again."""
        ...

    def drop_damaged(self) -> None:
        """Delete those answers."""
        ...

    def add_days(
        self, days: Mapping[datetime.date, str], now: datetime.datetime | None = None
    ) -> None:
        """Keep all of `days` or none. They replace any stored answers of the same days.

        `now` is when they were fetched, by default the present.
        """
        ...

    def early_days(self) -> Mapping[datetime.date, datetime.datetime]:
        """The days whose answers were added before they had begun everywhere, and when."""
        ...

    def result(self, day: datetime.date) -> DailyResult | None: ...

    def save_result(self, result: DailyResult) -> None:
        """Keep `result`, unless it does not supersede the stored one."""
        ...

    def turn(self, day: datetime.date) -> AbstractContextManager[None]:
        """Wait until no other job computes `day`, and keep the others waiting meanwhile."""
        ...
