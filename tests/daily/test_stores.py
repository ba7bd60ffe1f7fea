"""The same tests on both back ends."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from made_up_days import DAY, made_up_history, made_up_result

from tarse import CancelledError
from tarse.calls.cancel import cancelled_by
from tarse.calls.progress import reporting_to
from tarse.daily.job import run_daily
from tarse.history.answers import History
from tarse.history.feed import Feed
from tarse.history.sync import sync
from tarse.rules.calendar import LAUNCH, ONE_DAY
from tarse.words.bundled import fixed_set

QUICK = {"seconds": 0, "threads": 1, "memory": 1}


def test_a_new_store_has_the_lists_and_nothing_else(store):
    lists, classic = store.lists(), fixed_set("classic")
    assert (lists.answers, lists.guesses) == (classic.answers, classic.guesses)
    assert store.history() == History()
    assert store.result(DAY) is None


def test_days_add_up_and_the_last_word_counts(store):
    store.add_days({DAY: "cigar", LAUNCH: "rebut"})
    store.add_days({DAY: "qqqqq"})
    assert list(store.history().days.items()) == [(LAUNCH, "rebut"), (DAY, "qqqqq")]


def test_writers_at_once_lose_no_day(store):
    history = made_up_history(LAUNCH + 4 * ONE_DAY)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(store.add_days, [{day: word} for day, word in history.days.items()]))
    assert store.history() == history


def test_a_result_gives_way_only_to_a_fuller_or_corrected_one(store):
    store.save_result(made_up_result())
    store.save_result(made_up_result(entropy_word="again"))
    store.save_result(made_up_result(days_known=29, forecast="thinner"))
    assert store.result(DAY) == made_up_result()
    for better in (made_up_result(forecast="corrected"), made_up_result(days_known=31)):
        store.save_result(better)
        assert store.result(DAY) == better
    assert store.result(DAY + ONE_DAY) is None


def test_the_job_computes_once_and_again_when_the_history_is_fuller(store, feed):
    store.add_days(made_up_history(DAY - 2 * ONE_DAY).days)
    feed.fault = "404"
    with Feed(pause=0) as client:
        sync(store, client, DAY - ONE_DAY)
        thin = run_daily(store, DAY, **QUICK)
        assert (thin.computed, thin.result.days_behind, thin.result.pool) == (True, 2, 2309 - 28)
        assert run_daily(store, DAY, **QUICK) == (thin.result, False)
        feed.fault = None
        sync(store, client, DAY - ONE_DAY)
        full = run_daily(store, DAY, **QUICK)
    assert (full.computed, full.result.days_behind, full.result.pool) == (True, 0, 2309 - 30)
    store.add_days({DAY: "cigar"})
    assert run_daily(store, DAY, **QUICK) == (full.result, False)
    assert store.result(DAY) == full.result
    assert max(feed.requests) == DAY - ONE_DAY


def test_of_two_jobs_at_once_one_computes(store):
    together = threading.Barrier(2)

    def job(_):
        together.wait()
        return run_daily(store, DAY, **QUICK)

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(job, range(2))
    assert sorted([first.computed, second.computed]) == [False, True]
    assert first.result == second.result == store.result(DAY)


def test_a_thinner_history_never_replaces_a_result(store):
    store.save_result(made_up_result())
    assert run_daily(store, DAY, **QUICK) == (made_up_result(), False)
    assert run_daily(store, DAY, history=History(), insist=True, **QUICK).result.pool == 2309
    assert store.result(DAY) == made_up_result()


def test_a_cancelled_job_stores_nothing(store):
    cancel = threading.Event()
    with cancelled_by(cancel), reporting_to(lambda _: cancel.set()), pytest.raises(CancelledError):
        run_daily(store, DAY, **QUICK)
    assert store.result(DAY) is None
