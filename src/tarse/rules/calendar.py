"""The game's calendar. Puzzles follow the player's own date, so all arithmetic is on dates."""

import datetime
from collections.abc import Mapping

from tarse.calls.errors import BadOptionError
from tarse.calls.options import expect

Day = datetime.date | str

LAUNCH = datetime.date(2021, 6, 19)
ONE_DAY = datetime.timedelta(days=1)


def puzzle_number(day: datetime.date) -> int:
    """The number of a day's puzzle. The first was #0."""
    if not isinstance(day, datetime.date):
        day = parse_day(str(day))
    return day.toordinal() - LAUNCH.toordinal()


def puzzle_day(number: int) -> datetime.date:
    if not hasattr(number, "__index__") or not 0 <= number <= puzzle_number(datetime.date.max):
        raise BadOptionError(f"there is no puzzle #{number!r}")
    return LAUNCH + int(number) * ONE_DAY


def local_day(now: datetime.datetime | None = None) -> datetime.date:
    """The date in this computer's time zone, at the instant `now` or else at present."""
    return (now or datetime.datetime.now(datetime.UTC)).astimezone().date()


def utc_day(now: datetime.datetime | None = None) -> datetime.date:
    return (now or datetime.datetime.now(datetime.UTC)).astimezone(datetime.UTC).date()


def latest_day(now: datetime.datetime | None = None) -> datetime.date:
    """Tomorrow in UTC: no place on Earth has reached a later puzzle."""
    return utc_day(now) + ONE_DAY


def current_days(now: datetime.datetime | None = None) -> tuple[datetime.date, ...]:
    """The days that it can be somewhere on Earth: today in UTC, tomorrow and yesterday."""
    today = utc_day(now)
    return today, today + ONE_DAY, today - ONE_DAY


def last_day_over(now: datetime.datetime | None = None) -> datetime.date:
    """The latest day that has ended everywhere. The last time zone is 12 hours behind UTC."""
    behind = (now or datetime.datetime.now(datetime.UTC)) - datetime.timedelta(hours=12)
    return utc_day(behind) - ONE_DAY


def streaks_of(won: Mapping[datetime.date, bool]) -> dict[datetime.date, int]:
    """The streak at the end of each day played. A loss ends one, and so does a missed day."""
    streaks: dict[datetime.date, int] = {}
    for day in sorted(won):
        streaks[day] = streaks.get(day - ONE_DAY, 0) + 1 if won[day] else 0
    return streaks


def check_begun(day: datetime.date, now: datetime.datetime | None = None) -> None:
    """Refuse to look up a day that has begun nowhere yet, even if a history has it."""
    if checked_day(day) > latest_day(now):
        raise BadOptionError(f"{day} is after tomorrow (UTC), so its answer is a secret")


def checked_day(day: datetime.date) -> datetime.date:
    """`day`, if it has a puzzle."""
    if day < LAUNCH:
        raise BadOptionError(f"there was no puzzle on {day}: the first was on {LAUNCH}")
    return day


def parse_day(text: str) -> datetime.date:
    """Read the `YYYY-MM-DD` of an option or a request."""
    try:
        day = datetime.date.fromisoformat(text.strip())
    except ValueError:
        raise BadOptionError(f"{text!r} is not a date: write it as YYYY-MM-DD") from None
    return checked_day(day)


def as_day(name: str, value: Day) -> datetime.date:
    """The option `name` as a day that has a puzzle."""
    expect(name, value, isinstance(value, str | datetime.date), "a date, or text as YYYY-MM-DD")
    if isinstance(value, str):
        return parse_day(value)
    return checked_day(datetime.date(value.year, value.month, value.day))
