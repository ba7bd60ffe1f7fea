"""The files in a site's `data` folder. Every name but the index's changes with the content."""

import datetime
import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tarse.calls.errors import BadOptionError, StorageError, newer_version
from tarse.calls.records import Document
from tarse.daily.result import DailyResult, from_record, to_record
from tarse.history.answers import History, is_answer

DATA_VERSION = 1
INDEX = "index.json"

Read = Callable[[str], str | None]  # a file's text by its name, or None if it cannot be had
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, BadOptionError)


class Index(NamedTuple):
    """What a site knows. It holds no answer of a day that is still on anywhere."""

    library: str  # the digest of the tarse that prepared the replies
    refreshed: datetime.date
    history: History
    answers: Mapping[datetime.date, str]  # the file of each later day's answer
    results: Mapping[datetime.date, DailyResult]
    # The files of replies: after no move, then `-after-` the best opener and each popular one.
    replies: Mapping[datetime.date, list[str]]
    offer: Document | None  # the reply of `game`, for a day that has no replies
    # Not every index of this version has these two.
    weights: Mapping[datetime.date, str]  # the file of each current day's forecast
    other_offers: Sequence[Document]  # `{request, document}` of `game` for the other games

    def files(self) -> set[str]:
        replies = (name for day in self.replies.values() for name in day)
        return {*self.answers.values(), *self.weights.values(), *replies}

    def text(self) -> str:
        return encoded(
            library=self.library,
            refreshed=self.refreshed.isoformat(),
            history=_by_date(self.history),
            answers=_by_date(self.answers),
            results=[to_record(result) for result in self.results.values()],
            replies=_by_date(self.replies),
            offer=self.offer,
            weights=_by_date(self.weights),
            other_offers=self.other_offers,
        )


def encoded(**fields: Any) -> str:
    return json.dumps({"version": DATA_VERSION, **fields}, allow_nan=False, separators=(",", ":"))


def parse_index(text: str) -> Index:
    try:
        fields = _decoded(INDEX, text)
        return Index(
            library=fields["library"],
            refreshed=datetime.date.fromisoformat(fields["refreshed"]),
            history=History(_by_day(fields["history"])),
            answers=_by_day(fields["answers"]),
            results={result.day: result for result in map(from_record, fields["results"])},
            replies=_by_day(fields["replies"]),
            offer=fields["offer"],
            weights=_by_day(fields.get("weights", {})),
            other_offers=fields.get("other_offers", ()),
        )
    except _DAMAGE as error:
        raise _damaged(INDEX, error) from None


def parse_answer(name: str, text: str) -> str:
    try:
        if not is_answer(answer := _decoded(name, text)["answer"]):
            raise ValueError("the answer is not five letters from a to z")
    except _DAMAGE as error:
        raise _damaged(name, error) from None
    return str(answer)


def parse_weights(name: str, text: str) -> tuple[int, list[int]]:
    """How many earlier answers the forecast knew, and the weight of each valid guess."""
    try:
        fields = _decoded(name, text)
        return fields["known"], fields["weights"]
    except _DAMAGE as error:
        raise _damaged(name, error) from None


def _decoded(name: str, text: str) -> Any:
    fields = json.loads(text, parse_constant=int)  # which refuses NaN and Infinity
    if fields["version"] > DATA_VERSION:
        raise newer_version(f"the site's data/{name}", fields["version"], DATA_VERSION)
    return fields


def _damaged(name: str, error: Exception) -> StorageError:
    reason = f"it lacks {error}" if isinstance(error, KeyError) else error
    return StorageError(f"the site's data/{name} is damaged ({reason})")


def _by_date(days: Mapping[datetime.date, Any]) -> dict[str, Any]:
    return {day.isoformat(): value for day, value in sorted(days.items())}


def _by_day(dates: Mapping[str, Any]) -> dict[datetime.date, Any]:
    return {datetime.date.fromisoformat(date): value for date, value in dates.items()}
