"""Histories and results for tests. The answers are made up, so they spoil nothing."""

import datetime

from feed_server import made_up_answer

from tarse.daily.result import DailyResult
from tarse.engine.results import Cost
from tarse.history.answers import History
from tarse.rules.calendar import LAUNCH, ONE_DAY

DAY = datetime.date(2021, 7, 19)  # puzzle 30


def made_up_history(before, since=LAUNCH):
    days = (since + count * ONE_DAY for count in range((before - since).days))
    return History({day: made_up_answer(day) for day in days})


def made_up_result(day=DAY, **changes):
    costs = (Cost("tarse", 3.25, 0.001, None, True), Cost("salet", 3.5, 0.0, None, False))
    return DailyResult(day, "raise", 5.75, 669, costs, False, 30, 0, "abc")._replace(**changes)
