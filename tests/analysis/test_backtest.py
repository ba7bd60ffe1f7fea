import datetime
import math
import statistics

import pytest

from tarse import Solver
from tarse.forecast.model import forecast
from tarse.history.answers import History
from tarse.rules.calendar import ONE_DAY
from tarse.words.bundled import fixed_set

DAY = datetime.date(2026, 6, 1)


def backtest(history, strategy="entropy", **options):
    return Solver(history=history, strategy=strategy, threads=1, **options).backtest(opener="tarse")


def days(*words):
    return History({DAY + count * ONE_DAY: word for count, word in enumerate(words)})


def test_bits_are_the_forecasts_and_errors_are_standard_errors():
    history, classic = days("river", "agave", "cigar"), fixed_set("classic")
    result = backtest(history)
    bits = [
        -math.log2(forecast(history, day, classic)[classic.guesses.index(word)])
        for day, word in history.days.items()
    ]
    assert result.bits == pytest.approx(statistics.fmean(bits), abs=1e-4)
    assert result.bits_error == pytest.approx(statistics.stdev(bits) / math.sqrt(3), abs=1e-4)
    assert [(day.words[0], day.words[-1]) for day in result.days] == [
        ("tarse", word) for word in history.days.values()
    ]
    assert result.total_guesses == sum(len(day.words) for day in result.days)
    assert result.proven_share == 0


def test_even_known_is_shown_only_earlier_days():
    history = days("agave", "agave")
    result = backtest(history, words="known")
    assert [day.bits is None for day in result.days] == [True, False]
    assert (result.bits, result.unlisted, result.losses) == (None, 1, 0)


def test_losses_are_counted():
    history = days("qqqqq", "mummy", "tarse")
    result = backtest(history, max_guesses=1)
    assert [day.guesses for day in result.days] == [None, None, 1]
    assert result.lost_words == ("qqqqq", "mummy")


def test_optimal_play_with_no_time_limit_is_proven():
    history = days("river", "steer")
    result = backtest(history, "optimal", time_limit=None)
    assert (result.proven_share, result.losses) == (1, 0)
