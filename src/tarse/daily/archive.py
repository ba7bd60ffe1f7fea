"""The answers and daily results that a long-running program keeps current."""

import datetime
import threading
from collections.abc import Callable
from typing import Any

from tarse.calls.cancel import cancelled_by, check_cancelled
from tarse.calls.environment import is_offline
from tarse.calls.errors import CancelledError, FeedUnavailableError, StorageError
from tarse.calls.options import long_call
from tarse.calls.records import Notice
from tarse.daily.job import DAILY_SECONDS, run_daily
from tarse.daily.live_history import LiveHistory
from tarse.daily.result import Daily, daily_of
from tarse.daily.store import LocalStore
from tarse.history.answers import BUNDLED_THROUGH, History, HistoryState, behind_message
from tarse.history.feed import Feed, NoAnswerError
from tarse.history.stored import Source, load_history
from tarse.history.sync import due_days, fetch_days
from tarse.rules.calendar import ONE_DAY, local_day
from tarse.settings import Settings, checked_options

_RESULT_OPTIONS = ("time_limit", "threads", "memory")


class Archive:
    """Safe to share between threads. With a `history` given, fetched days stay in memory.

    An old day that is asked for stays out of the history, so that no request can change the
    forecast, and with it the daily job's work. `now` gives the time, with its zone.
    """

    def __init__(
        self, history: Source | None = None, *, now: Callable[[], datetime.datetime] | None = None
    ) -> None:
        self._store, self._stored = LocalStore(), history is None
        self._feed = Feed(timeout=5, attempts=1, clock=now)
        given = None if history is None else load_history(history)
        self._live = LiveHistory(self._store, self._feed, given)
        self._tended = False  # whether `fetch_missing` has been called
        self._fetching_recent = False
        self._problem: str | None = None  # why it last fell short
        self._refused: list[datetime.date] = []  # days that the feed had no answer for
        self._overtaken = threading.Event()  # set when the results under way are out of date
        self._computed: dict[datetime.date, History] = {}  # what each day's result is right for
        self._results = 0

    def current_days(self) -> tuple[datetime.date, ...]:
        """The days that it can be somewhere on Earth: today in UTC, tomorrow and yesterday."""
        return self._live.current_days()

    def version(self) -> tuple[int, ...]:
        """Changes when the history or a daily result does. It never waits."""
        return self._results, *self._live.version()

    def history(self) -> History:
        """While `fetch_missing` fills its gaps, this changes only at the end of each stage."""
        return self._live.history()

    def answer(self, day: datetime.date) -> str:
        """A day's answer, from the feed if it is unknown or was fetched before the day began."""
        return self._live.answer(day)

    def state(self, day: datetime.date) -> HistoryState:
        """How far behind the history is on `day`, and what is being done about it."""
        history, latest = self.history(), max(self.current_days())
        if not (behind := history.days_behind(day)):
            return HistoryState(0, False, None)
        message = behind_message(behind, day if day > latest else None)
        if is_offline():
            return HistoryState(behind, False, f"{message} tarse is set to stay offline.")
        if not (self._stored and self._tended and history.days_behind(min(day, latest))):
            return HistoryState(behind, False, message)
        if self._problem and not self._fetching_recent:
            outlook = "The missing answers could not be fetched, and tarse will keep trying."
        else:
            outlook = "The missing answers are being fetched now."
        return HistoryState(behind, True, f"{message} {outlook}")

    def daily(self, day: datetime.date) -> Daily | None:
        """The stored result of a day that has begun somewhere."""
        if day > max(self.current_days()) or not (result := self._store.result(day)):
            return None
        if not self._tended or day not in self.current_days():
            return daily_of(result)
        outdated = self._computed.get(day) is not self.history()
        return daily_of(result)._replace(updating=outdated or self.state(day).catching_up)

    def awaits_history(self) -> bool:
        """Whether `fetch_missing` has yet to try for the days that the forecast needs most."""
        return self._fetching_recent or not self._tended

    def refresh(self, **options: Any) -> tuple[Notice, ...]:
        """`fetch_missing`, and then `compute_results`."""
        with long_call(options):
            checked_options(options, _RESULT_OPTIONS)
            notices = self.fetch_missing()
            self.compute_results(**options)
        return notices

    def fetch_missing(self, **options: Any) -> tuple[Notice, ...]:
        """Fetch the current days, then the gaps of the stored history, newest first.

        A notice names any trouble with the feed. Call this from one thread at a time.
        """
        with long_call(options):
            checked_options(options, ())
            self._fetching_recent = self._tended = True
            try:
                if not is_offline() and not self._feed.asked_for_rest():
                    self._problem = self._fetch_stages()
            except StorageError as error:
                self._problem = str(error)
                raise
            finally:
                self._fetching_recent = False
        if not self._problem:
            return ()
        return (Notice(FeedUnavailableError.code, f"Using the stored history: {self._problem}."),)

    def compute_results(self, **options: Any) -> None:
        """Compute the current days' results, where none is stored for this history.

        It returns early if `fetch_missing`, on another thread, adds days that the forecast needs.
        """
        with long_call(options):
            settings = Settings(**checked_options(options, _RESULT_OPTIONS))
            overtaken = self._overtaken = threading.Event()
            history, days = self.history(), self.current_days()
            self._computed = {day: self._computed[day] for day in self._computed.keys() & days}
            try:
                # Whoever started the program is likely to ask about their own day first.
                for day in sorted(days, key=lambda day: day != local_day(self._feed.now())):
                    with cancelled_by(overtaken):
                        self._results += run_daily(
                            self._store,
                            day,
                            history=history,
                            seconds=settings.seconds(DAILY_SECONDS),
                            threads=settings.threads,
                            memory=settings.memory,
                        ).computed
                    self._computed[day] = history
            except CancelledError:
                check_cancelled()

    def _fetch_stages(self) -> str | None:
        """The first trouble with the feed, if there was any."""
        if not self._stored:
            return self._fetch_current()[0]
        with self._live.held():  # which leaves out a damaged answer, until it is fetched again
            problem, gave_up = self._fetch_current()
        if gave_up:
            return problem
        gaps = self._store.sound_history().missing(min(self.current_days()) - ONE_DAY)
        due = [day for day in due_days(self._store, self._feed) if day not in self.current_days()]
        wanted = dict.fromkeys(due + gaps)
        # Days that were refused come last, and take turns, so that they hold up no others.
        refused = self._refused = [day for day in self._refused if day in wanted]
        untried = [day for day in wanted if day not in refused]
        recent = [day for day in untried if day > BUNDLED_THROUGH]
        older = [day for day in untried if day <= BUNDLED_THROUGH]
        for days in (recent, older, refused):
            self._fetching_recent = days is recent
            if not days:
                continue
            with self._live.held():
                fetched = fetch_days(self._store, self._feed, days)
            if fetched.days and days is not older:
                self._overtaken.set()
            self._refused = [day for day in self._refused if day not in fetched.refused]
            self._refused += fetched.refused
            problem = problem or fetched.problem
            if fetched.gave_up:
                return problem
        self._store.drop_damaged()
        return problem

    def _fetch_current(self) -> tuple[str | None, bool]:
        """The first trouble with the feed, and whether to leave it alone for now."""
        problem = None
        for day in self.current_days():
            check_cancelled()
            try:
                self._live.checked_answer(day)
            except FeedUnavailableError as error:
                problem = problem or str(error)
                if not isinstance(error, NoAnswerError):
                    return problem, True
        return problem, False
