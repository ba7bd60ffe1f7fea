"""The API over a site's data. A browser runs it, and so does the job that prepares replies."""

import datetime
from collections.abc import Mapping
from typing import Any

from tarse.api.routes import Api
from tarse.calls.cancel import Cancel
from tarse.calls.records import Document
from tarse.rules.calendar import ONE_DAY, latest_day, parse_day
from tarse.site.archive import SiteArchive
from tarse.site.data import Index, Read
from tarse.solver import Solver


class SiteApi:
    """`options` are those of its one solver, whose table serves every call."""

    def __init__(self, index: Index, read: Read, **options: Any) -> None:
        self.index = index
        self._read, self._options = read, options
        self._solver: Solver | None = None

    def call(
        self, name: str, request: Mapping[str, Any], now: datetime.datetime, *cancel: Cancel
    ) -> Document:
        archive = SiteArchive(self.index, self._read, now, _horizon(name, request, now))
        # A solver starts by making today's forecast, which this history lets the call use again.
        self._solver = self._solver or Solver(history=archive.history(), **self._options)
        solver = self._solver.replace(book=self.index.results.get)
        return Api(solver, archive).call(name, request, 1, *cancel)


def _horizon(name: str, request: Mapping[str, Any], now: datetime.datetime) -> datetime.date:
    """The first day whose answer a request has no need of, unless it asks for it by its day."""
    latest = latest_day(now)
    if date := request.get("date"):
        day = min(parse_day(date), latest + ONE_DAY)
    else:
        day = latest if name == "review" else latest - ONE_DAY
    if request.get("words") == "known":  # the spoiler set, which has tomorrow's answer in it
        return day + 2 * ONE_DAY
    return day + ONE_DAY if name == "review" else day
