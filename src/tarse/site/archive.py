"""The days as a static site knows them."""

import datetime
from functools import lru_cache
from http import HTTPStatus

from tarse.api.replies import RefusalError
from tarse.calls.errors import FeedUnavailableError
from tarse.daily.result import Daily, daily_of
from tarse.history.answers import History, HistoryState, behind_message
from tarse.rules.calendar import check_begun, current_days
from tarse.site.data import Index, Read, parse_answer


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
        raise FeedUnavailableError(f"this site has no answer for {day}: {self._age()}")

    def state(self, day: datetime.date) -> HistoryState:
        history = self.history()
        if not (behind := history.days_behind(day)):
            return HistoryState(0, False, None)
        if all(earlier in history for earlier in self._earlier):
            reason = f"This site was last refreshed on {self._index.refreshed}."
        else:
            reason = "The latest answers will be fetched when you are online."
        return HistoryState(behind, False, f"{behind_message(behind)} {reason}")

    def daily(self, day: datetime.date) -> Daily:
        """It refuses a missing result itself, as none is on its way."""
        if day <= max(self.current_days()) and (result := self._index.results.get(day)):
            return daily_of(result)
        message = f"this site has no result for {day}: {self._age()}"
        raise RefusalError(HTTPStatus.NOT_FOUND, "not_found", message)

    def awaits_history(self) -> bool:
        return False

    def _published(self, day: datetime.date) -> str | None:
        if (name := self._index.answers.get(day)) and (text := self._read(name)) is not None:
            return parse_answer(name, text)
        return None

    def _age(self) -> str:
        return f"it was last refreshed on {self._index.refreshed}"


@lru_cache(8)
def _extended(history: History, days: tuple[tuple[datetime.date, str], ...]) -> History:
    return History({**history, **dict(days)})
