"""Filling the gaps of a stored history from the feed, and checking what was stored early."""

import datetime
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from tarse.calls.errors import FeedUnavailableError
from tarse.calls.options import long_call
from tarse.calls.progress import report
from tarse.calls.records import counted
from tarse.history.feed import Feed, NoAnswerError
from tarse.history.store import HistoryStore, LocalHistory, is_due
from tarse.history.stored import HistoryUpdate
from tarse.rules.calendar import LAUNCH, ONE_DAY, Day, as_day
from tarse.settings import Settings, checked_options

_SAVE_SECONDS = 2.0
_BAD_DAYS_IN_A_ROW = 3


class SyncReport(NamedTuple):
    """How a sync went."""

    added: int
    missing: int  # of the days wanted
    problem: str | None  # why, if any are missing


class Fetched(NamedTuple):
    """How the fetching of some days went."""

    days: list[datetime.date]  # those that were stored
    refused: list[datetime.date]  # those for which the feed had no answer
    problem: str | None  # the first
    gave_up: bool  # the feed should be left alone for now


def sync_history(start: Day = LAUNCH, **given: Any) -> HistoryUpdate:
    """Fetch the days from `start` to the one before `date` that the stored history lacks.

    What was fetched is kept, even if the feed fails or the call is cancelled.
    """
    with long_call(given), Feed() as feed:
        settings, store = Settings(**checked_options(given, "sync_history")), LocalHistory()
        since, seconds = as_day("start", start), settings.seconds(None)
        added, left, problem = sync(store, feed, settings.day - ONE_DAY, since, seconds)
    if problem:
        done = f"{counted(added, 'day')} added, {left:,} left for the next sync"
        raise FeedUnavailableError(f"{problem}; {done}")
    return HistoryUpdate(added, len(store.history()))


def sync(
    store: HistoryStore,
    feed: Feed,
    through: datetime.date,
    since: datetime.date = datetime.date.min,
    seconds: float | None = None,
) -> SyncReport:
    """Fetch the days that the store lacks, from `through` back to `since`.

    What was fetched is kept however this ends, so the next sync goes on from there. A trouble
    with the feed is reported and not raised. An answer that is due for a check is fetched last,
    and stays as it is if that fails.
    """
    gaps = store.sound_history().missing(min(through, feed.latest_day()))
    wanted = [day for day in gaps if day >= since]
    due = [day for day in due_days(store, feed) if day >= since and day not in wanted]
    fetched = fetch_days(store, feed, wanted + due, seconds)
    added = len(set(wanted).intersection(fetched.days))
    if added < len(wanted):
        return SyncReport(added, len(wanted) - added, fetched.problem)
    store.drop_damaged()
    return SyncReport(added, 0, None)


def due_days(store: HistoryStore, feed: Feed) -> list[datetime.date]:
    """The days whose answers were stored before they began, and have begun since. Newest first."""
    early, now = store.early_days(), feed.now()
    return sorted((day for day in early if is_due(day, early[day], now)), reverse=True)


def fetch_days(
    store: HistoryStore, feed: Feed, wanted: Sequence[datetime.date], seconds: float | None = None
) -> Fetched:
    """Fetch and store the days `wanted`, in order, until the feed fails or the time is up."""
    unsaved: dict[datetime.date, str] = {}
    days, refused, bad_days = [], [], 0
    problem = None
    started = saved = time.monotonic()
    asked = feed.now()  # no unsaved answer is older
    try:
        for done, day in enumerate(wanted, 1):
            try:
                unsaved[day], bad_days = feed.answer(day), 0
                days.append(day)
            except NoAnswerError as error:
                # One bad day must not bar the way to all earlier ones; a bad feed is left alone.
                problem, bad_days = problem or str(error), bad_days + 1
                refused.append(day)
                if bad_days == _BAD_DAYS_IN_A_ROW:
                    return Fetched(days, refused, problem, True)
            except FeedUnavailableError as error:
                return Fetched(days, refused, problem or str(error), True)
            report("Fetching past answers", done, len(wanted))
            now = time.monotonic()
            if unsaved and now - saved >= _SAVE_SECONDS:
                store.add_days(unsaved, asked)
                unsaved, saved, asked = {}, now, feed.now()
            if seconds is not None and now - started >= seconds and done < len(wanted):
                return Fetched(
                    days, refused, problem or f"the sync used up its {seconds:g} s", True
                )
    finally:
        if unsaved:
            store.add_days(unsaved, asked)
    return Fetched(days, refused, problem, False)
