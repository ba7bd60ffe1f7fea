"""The API over a site's data. A browser runs it, and so does the job that prepares replies."""

import datetime
from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from typing import Any

from tarse.api.replies import RefusalError
from tarse.api.routes import Api
from tarse.calls.cancel import Cancel
from tarse.calls.errors import FeedUnavailableError
from tarse.calls.records import Document
from tarse.daily.result import Daily, daily_of
from tarse.forecast.word_sets import provide_weights
from tarse.history.answers import History, HistoryState, behind_message
from tarse.rules.calendar import ONE_DAY, check_begun, current_days, latest_day, parse_day, utc_day
from tarse.site.data import Index, Read, parse_answer, parse_weights
from tarse.solver import Solver


class SiteApi:
    """`options` are those of its one solver, whose table serves every call.

    `library` is the digest of this tarse, as another one's forecasts may differ.
    """

    def __init__(self, index: Index, read: Read, library: str | None, **options: Any) -> None:
        self.index = index
        self._read, self._library = read, library
        # On the default words a solver would start by forecasting a day that nobody asked for.
        self._solver = Solver(words="classic", **options)

    def call(
        self, name: str, request: Mapping[str, Any], now: datetime.datetime, *cancel: Cancel
    ) -> Document:
        day = _horizon(request, now)
        archive = SiteArchive(self.index, self._read, now, day)
        if self.index.library == self._library and (file := self.index.weights.get(day)):
            history = archive.history()
            if text := self._read(file):
                known, weights = _weights_in(file, text)
                if known == len(history):
                    provide_weights(history, day, weights)
        solver = self._solver.replace(book=self.index.results.get)
        return _OnDefaultWords(solver, archive).call(name, request, 1, *cancel)


class _OnDefaultWords(Api):
    def _chosen(self, options: dict[str, Any]) -> Solver:
        return super()._chosen({"words": None, **options})


_weights_in = lru_cache(1)(parse_weights)


def _horizon(request: Mapping[str, Any], now: datetime.datetime) -> datetime.date:
    """The first day whose answer a request has no need of, unless it asks for it by its day."""
    date = request.get("today") or request.get("date")
    day = min(parse_day(date), latest_day(now) + ONE_DAY) if date else utc_day(now)
    # `known` is the spoiler set, which has tomorrow's answer in it.
    return day + 2 * ONE_DAY if request.get("words") == "known" else day


class SiteArchive:
    """The days for one request. Of the answers in files, its history has those before `horizon`."""

    def __init__(
        self, index: Index, read: Read, now: datetime.datetime, horizon: datetime.date
    ) -> None:
        self._index, self._read, self._now = index, read, now
        self._earlier = [day for day in index.answers if day < horizon]

    def current_days(self) -> tuple[datetime.date, ...]:
        return current_days(self._now)

    def history(self) -> History:
        found = ((day, word) for day in self._earlier if (word := self._published(day)))
        return _extended(self._index.history, tuple(found))

    def answer(self, day: datetime.date) -> str:
        check_begun(day, self._now)
        if answer := self._index.history.get(day) or self._published(day):
            return answer
        if day in self._index.answers:
            raise FeedUnavailableError(f"the answer of {day} has to be fetched: go online for it")
        shortfall = self._shortfall(day <= self._index.refreshed)
        raise FeedUnavailableError(f"this site has no answer for {day}: it {shortfall}")

    def state(self, day: datetime.date) -> HistoryState:
        history = self.history()
        if not (behind := history.days_behind(day)):
            return HistoryState(0, False, None)
        if any(earlier not in history for earlier in self._earlier):
            reason = "The latest answers are fetched as soon as the connection allows."
        else:
            reason = f"This site {self._shortfall(history.days_behind(self._index.refreshed) > 0)}."
        return HistoryState(behind, False, f"{behind_message(behind)} {reason}")

    def daily(self, day: datetime.date) -> Daily:
        """It refuses a missing result itself, as none is on its way."""
        if day <= max(self.current_days()) and (result := self._index.results.get(day)):
            return daily_of(result)
        message = f"this site has no result for {day}: it {self._shortfall(False)}"
        raise RefusalError(HTTPStatus.NOT_FOUND, "not_found", message)

    def awaits_history(self) -> bool:
        return False

    def _published(self, day: datetime.date) -> str | None:
        if (name := self._index.answers.get(day)) and (text := self._read(name)) is not None:
            return parse_answer(name, text)
        return None

    def _shortfall(self, of_the_feed: bool) -> str:
        """Why the site lacks something: its refresh could not fetch it, or came before it."""
        if of_the_feed:
            return "could not get every answer from the puzzle feed"
        return f"was last refreshed on {self._index.refreshed}"


@lru_cache(8)
def _extended(history: History, days: tuple[tuple[datetime.date, str], ...]) -> History:
    return history.followed_by(History(dict(days)))
