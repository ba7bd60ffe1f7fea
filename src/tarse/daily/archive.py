"""The answers and daily results that a long-running program keeps current."""

import datetime
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from tarse.calls.cancel import cancelled_by, check_cancelled
from tarse.calls.environment import is_offline
from tarse.calls.errors import CancelledError, FeedUnavailableError, OfflineError, StorageError
from tarse.calls.options import long_call
from tarse.calls.records import Notice
from tarse.daily.job import run_daily
from tarse.daily.result import DAILY_SECONDS, Daily, daily_of
from tarse.daily.store import LocalStore
from tarse.history.answers import BUNDLED_THROUGH, History, HistoryState, behind_message
from tarse.history.feed import Feed, NoAnswerError
from tarse.history.store import is_due
from tarse.history.stored import Source, load_history
from tarse.history.sync import due_days, fetch_days
from tarse.rules.calendar import ONE_DAY, check_begun, current_days, local_day
from tarse.settings import Settings, checked_options

_REST_SECONDS = 60.0  # after the feed fails, in which no request waits to have its answer checked


class Archive:
    """Safe to share between threads. With a `history` given, fetched days stay in memory.

    An old day that is asked for stays out of the history, so that no request can change the
    forecast, and with it the daily job's work. `now` gives the time, with its zone.
    """

    def __init__(
        self, history: Source | None = None, *, now: Callable[[], datetime.datetime] | None = None
    ) -> None:
        self._store, self._feed = LocalStore(), Feed(timeout=5, attempts=1, clock=now)
        self._given = None if history is None else load_history(history)
        self._lock = threading.Lock()  # held to fetch a day, and to change what follows
        self._changes = 0
        self._served: tuple[object, History] = None, History()  # with its `version`
        self._held: History | None = None  # served in its place during a stage of fetching
        # Fetched answers that the store does not have, with the times of their fetching.
        self._unstored: dict[datetime.date, tuple[str, datetime.datetime]] = {}
        self._older: dict[datetime.date, str] = {}  # those that stay out of the history
        self._failure = -float("inf"), ""  # when a day's fetch last failed, and why

        self._tended = False  # whether `fetch_missing` has been called
        self._fetching_recent = False
        self._problem: str | None = None  # why it last fell short
        self._refused: list[datetime.date] = []  # days that the feed had no answer for
        self._overtaken = threading.Event()  # set when the results under way are out of date
        self._computed: dict[datetime.date, History] = {}  # what each day's result is right for
        self._results = 0

    def current_days(self) -> tuple[datetime.date, ...]:
        """The days that it can be somewhere on Earth: today in UTC, tomorrow and yesterday."""
        return current_days(self._feed.now())

    def version(self) -> tuple[int, ...]:
        """Changes when the history or a daily result does. It never waits."""
        if self._held is None:
            with suppress(OSError):
                stat = os.stat(self._store.path)
                return self._results, self._changes, stat.st_mtime_ns, stat.st_size
        return self._results, self._changes

    def history(self) -> History:
        """The same object for as long as the answers are the same.

        While `fetch_missing` fills its gaps, this changes only at the end of each stage.
        """
        version = self.version()
        if (held := self._held) is not None:
            return held
        if self._served[0] != version:
            self._serve(self._store.history() if self._given is None else self._given, version)
        return self._served[1]

    def answer(self, day: datetime.date) -> str:
        """A day's answer, from the feed if it is unknown or was fetched before the day began.

        One that is due for such a check stands if the feed fails.
        """
        check_begun(day, self._feed.now())
        known = self._known(day)
        if known and (is_offline() or time.monotonic() < self._failure[0] + _REST_SECONDS):
            return known
        if is_offline():
            raise OfflineError(f"the history has no answer for {day}, and tarse is offline")
        try:
            return self._checked_answer(day)
        except FeedUnavailableError:
            if known:
                return known
            raise

    def state(self, day: datetime.date) -> HistoryState:
        """How far behind the history is on `day`, and what is being done about it."""
        history, latest = self.history(), max(self.current_days())
        if not (behind := history.days_behind(day)):
            return HistoryState(0, False, None)
        message = behind_message(behind, day if day > latest else None)
        if is_offline():
            return HistoryState(behind, False, f"{message} tarse is set to stay offline.")
        filled = self._given is None and self._tended
        if not (filled and history.days_behind(min(day, latest))):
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
            checked_options(options, "compute_results")
            notices = self.fetch_missing()
            self.compute_results(**options)
        return notices

    def fetch_missing(self, **options: Any) -> tuple[Notice, ...]:
        """Fetch the current days, then the gaps of the stored history, newest first.

        A notice names any trouble with the feed. Call this from one thread at a time.
        """
        with long_call(options):
            checked_options(options, "fetch_missing")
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
        """Run the daily job for the current days.

        It returns early if `fetch_missing`, on another thread, adds days that the forecast needs.
        """
        with long_call(options):
            settings = Settings(**checked_options(options, "compute_results"))
            overtaken = self._overtaken = threading.Event()
            history, days = self.history(), self.current_days()
            self._computed = {day: self._computed[day] for day in self._computed.keys() & days}
            try:
                for day in self._by_interest(days):
                    with cancelled_by(overtaken):
                        self._run(day, history, settings)
                    self._computed[day] = history
            except CancelledError:
                check_cancelled()

    def improve_results(self, **options: Any) -> None:
        """Go on from the unproven results of `compute_results`, and keep no other job waiting."""
        with long_call(options):
            settings = Settings(**checked_options(options, "improve_results"))
            history = self.history()
            for day in self._by_interest(self.current_days()):
                if self._computed.get(day) is history:
                    self._run(day, history, settings, spare=True)

    def _by_interest(self, days: Iterable[datetime.date]) -> list[datetime.date]:
        """Whoever started the program is likely to ask about their own day first."""
        return sorted(days, key=lambda day: day != local_day(self._feed.now()))

    def _run(
        self, day: datetime.date, history: History, settings: Settings, spare: bool = False
    ) -> None:
        self._results += run_daily(
            self._store,
            day,
            history=history,
            spare=spare,
            seconds=settings.seconds(DAILY_SECONDS),
            threads=settings.threads,
            memory=settings.memory,
        ).computed

    def _fetch_stages(self) -> str | None:
        """The first trouble with the feed, if there was any."""
        if self._given is not None:
            return self._fetch_current()[0]
        with self._holding():  # which leaves out a damaged answer, until it is fetched again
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
            with self._holding():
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
                self._checked_answer(day)
            except FeedUnavailableError as error:
                problem = problem or str(error)
                if not isinstance(error, NoAnswerError):
                    return problem, True
        return problem, False

    @contextmanager
    def _holding(self) -> Iterator[None]:
        """Serve the history as it stands, whatever is stored during the block.

        So advice is from one history at a time, and its forecast is not computed over and over.
        """
        with self._lock:
            self._held = self._serve(self._store.sound_history(), None)
            self._changes += 1
        try:
            yield
        finally:
            with self._lock:
                self._held = None
                self._changes += 1

    def _checked_answer(self, day: datetime.date) -> str:
        """Those who wait behind a feed that hangs wait for one time-out, not for one each."""
        asked = time.monotonic()
        if answer := self._settled(day):
            return answer
        with self._lock:
            if answer := self._settled(day):
                return answer
            failed, reason = self._failure
            if failed > asked:
                raise FeedUnavailableError(reason)
            now = self._feed.now()
            try:
                answer = self._feed.answer(day)
            except FeedUnavailableError as error:
                self._failure = time.monotonic(), str(error)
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
        if self._given is None:
            with suppress(StorageError):  # it stays in memory, and the daily job names the fault
                self._store.add_days({day: answer}, now)
                del unstored[day]
        self._unstored = unstored
        if self._held is not None:
            self._held = History({**self._held, day: answer})
        self._changes += 1

    def _serve(self, stored: History, version: object) -> History:
        if unstored := self._unstored:
            stored = History({**stored, **{day: word for day, (word, _) in unstored.items()}})
        before = self._served[1]
        history = before if stored.days == before.days else stored
        self._served = version, history
        return history
