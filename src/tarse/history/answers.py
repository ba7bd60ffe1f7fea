"""The history: which word was the answer on which day, as far as that is known."""

import datetime
from collections.abc import Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

from tarse.calls import options
from tarse.calls.errors import BadOptionError
from tarse.calls.records import Notice, counted
from tarse.rules.calendar import LAUNCH, as_day, latest_day, puzzle_number
from tarse.words.bundled import bundled_list

# The bundled `past-answers` are the answers through this day, without their dates.
BUNDLED_THROUGH = datetime.date(2025, 9, 29)


def is_answer(word: str) -> bool:
    """Whether `word` has the shape of an answer. It need not be on any list."""
    return len(word) == 5 and word.isascii() and word.isalpha() and word.islower()


class History(Mapping[datetime.date, str]):
    """An immutable mapping from days to their answers, oldest first. It may have gaps."""

    notices: tuple[Notice, ...] = ()  # about the file that it was read from

    def __init__(self, days: Mapping[Any, str] = MappingProxyType({})) -> None:
        options.expect("history", days, isinstance(days, Mapping), "a mapping of dates to words")
        self.days = MappingProxyType(dict(sorted(map(_checked, days.items()))))

    def __getitem__(self, day: datetime.date) -> str:
        return self.days[day]

    def __iter__(self) -> Iterator[datetime.date]:
        return iter(self.days)

    def __len__(self) -> int:
        return len(self.days)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return History, (dict(self.days),), {"notices": self.notices}

    def __repr__(self) -> str:
        return f"<History of {counted(len(self), 'day')}>"

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self.days.items()))

    def before(self, day: datetime.date) -> "History":
        """What a player could know on the morning of `day`."""
        earlier = History()  # filled in directly, as these days have been checked and sorted
        earlier.days = MappingProxyType({d: word for d, word in self.days.items() if d < day})
        return earlier

    def followed_by(self, later: "History") -> "History":
        """With days that all come after its own."""
        whole = History()  # filled in directly, as in `before`
        whole.days = MappingProxyType(self.days.copy() | later.days.copy())
        return whole

    def days_of(self, word: str, before: datetime.date) -> list[datetime.date]:
        """The earlier days whose answer was `word`."""
        return [day for day, answer in self.days.items() if answer == word and day < before]

    def missing(self, through: datetime.date) -> list[datetime.date]:
        """The days with no answer, from `through` back to the first puzzle."""
        ordinals = range(through.toordinal(), LAUNCH.toordinal() - 1, -1)
        return [day for day in map(datetime.date.fromordinal, ordinals) if day not in self.days]

    def days_behind(self, day: datetime.date) -> int:
        """How many answers before `day` are neither in the history nor bundled."""
        start = BUNDLED_THROUGH + datetime.timedelta(1) if day > BUNDLED_THROUGH else LAUNCH
        known = sum(start <= date < day for date in self.days)
        return puzzle_number(day) - puzzle_number(start) - known


class HistoryState(NamedTuple):
    """How far behind the history is on a day. `message` tells a player, unless it is complete."""

    days_behind: int
    catching_up: bool  # the missing days are being fetched, or will be once the feed is back
    message: str | None


def _checked(entry: tuple[Any, Any]) -> tuple[datetime.date, str]:
    day, word = entry
    if type(day) is not datetime.date or day < LAUNCH:
        day = as_day("history", day)
    if not (isinstance(word, str) and is_answer(word := word.lower())):
        raise BadOptionError(f"the answer of {day}, {word!r:.40}, is not five letters from a to z")
    return day, word


def undated_answers(day: datetime.date) -> tuple[str, ...]:
    """The bundled past answers, provided that all of them came before `day`."""
    return bundled_list("past-answers") if day > BUNDLED_THROUGH else ()


def behind_message(count: int, future_day: datetime.date | None = None) -> str:
    """What it means to a player that `count` answers are unknown."""
    behind = f"The history of past answers is {counted(count, 'day')} behind"
    if future_day:
        behind += f" {future_day}, which is still to come"
    return f"{behind}, so some words that look unused may have been used."


def behind_notices(history: History, day: datetime.date, stored: bool = False) -> list[Notice]:
    """How much of the past is unknown on `day`, if any is."""
    if not (count := history.days_behind(day)):
        return []
    future = day > latest_day()  # no sync reaches that far
    message = behind_message(count, day if future else None)
    if stored and not future:
        message += " `tarse history sync` catches up."
    return [Notice("stale_history", message)]


def history_csv(history: History) -> str:
    rows = (f"{day},{puzzle_number(day)},{word}\n" for day, word in history.items())
    return "date,number,word\n" + "".join(rows)
