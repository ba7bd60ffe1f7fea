import datetime
import time
from zoneinfo import ZoneInfo

import pytest

from tarse.calls.errors import BadOptionError
from tarse.rules.calendar import (
    latest_day,
    local_day,
    parse_day,
    puzzle_day,
    puzzle_number,
    utc_day,
)


@pytest.fixture
def chicago(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "America/Chicago")
        time.tzset()
        yield ZoneInfo("America/Chicago")
    time.tzset()


def test_late_evening_in_chicago_is_still_the_local_puzzle(chicago):
    now = datetime.datetime(2022, 10, 1, 23, tzinfo=chicago).astimezone(datetime.UTC)
    assert puzzle_number(local_day(now)) == 469
    assert puzzle_number(utc_day(now)) == 470
    assert latest_day(now) == datetime.date(2022, 10, 3)


@pytest.mark.parametrize(("hour", "minute"), [(0, 0), (23, 59)])
def test_a_clock_change_moves_no_puzzle(chicago, hour, minute):
    now = datetime.datetime(2022, 11, 6, hour, minute, tzinfo=chicago)
    assert puzzle_number(local_day(now)) == 505


def test_numbers_and_days_agree():
    assert puzzle_day(1022) == parse_day("2024-04-06")
    assert puzzle_number(parse_day("2021-06-19")) == 0


@pytest.mark.parametrize("text", ["2021-06-18", "2024-02-30", "1/2/2024", ""])
def test_a_day_with_no_puzzle_is_refused(text):
    with pytest.raises(BadOptionError):
        parse_day(text)
