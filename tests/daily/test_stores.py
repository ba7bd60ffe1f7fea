"""The same tests on both back ends."""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest
from made_up_days import DAY, made_up_history, made_up_result

from tarse import CancelledError
from tarse.calls.cancel import cancelled_by
from tarse.calls.progress import reporting_to
from tarse.daily.job import run_daily
from tarse.daily.opener import DayOpeners
from tarse.engine.results import Cost, Verdict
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


def openers(figure):
    return (Cost("slate", figure, 0.0, None, False),)


def test_each_mode_keeps_its_best_openers_whichever_run_ends_last(store):
    runs = [
        made_up_result(costs=openers(3.1), proven=True, seconds=60),
        made_up_result(costs=openers(3.3), hard_costs=openers(3.4), seconds=600),
        made_up_result(costs=openers(3.1), hard_costs=openers(3.6), seconds=1),
    ]
    best = runs[0]._replace(hard_costs=openers(3.4), seconds=600)
    for place, order in enumerate(permutations(runs)):
        day = DAY + place * ONE_DAY
        for result in order:
            store.save_result(result._replace(day=day))
        assert store.result(day) == best._replace(day=day)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(store.save_result, [run._replace(day=LAUNCH) for run in runs]))
    assert store.result(LAUNCH) == best._replace(day=LAUNCH)


@pytest.fixture
def finds(monkeypatch):
    """What each search for openers is to find, in turn: the figure and the proof of each mode."""
    script = []

    def find_openers(*_, **__):
        modes = script.pop(0)
        return DayOpeners(*(Verdict(openers(figure), proven, True) for figure, proven in modes))

    monkeypatch.setattr("tarse.daily.job.find_openers", find_openers)
    return script


def test_more_time_goes_on_until_both_modes_are_proven(store, finds):
    def run(seconds):
        result, computed = run_daily(store, DAY, seconds=seconds, threads=1, memory=1)
        assert result == store.result(DAY)
        return result.costs[0].expected_guesses, result.hard_costs[0].expected_guesses, computed

    finds += [[(3.3, False), (3.5, False)], [(3.1, True), (3.9, False)], [(3.1, True), (3.2, True)]]
    assert [run(1), run(1), run(0)] == [(3.3, 3.5, True), (3.3, 3.5, False), (3.3, 3.5, False)]
    assert [run(600), run(600)] == [(3.1, 3.5, True), (3.1, 3.5, False)]
    assert [run(601), run(None)] == [(3.1, 3.2, True), (3.1, 3.2, False)]


def test_a_spare_run_needs_no_turn(store, finds):
    finds.append([(3.3, False), (3.5, False)])
    with store.turn(DAY):
        assert run_daily(store, DAY, spare=True, **QUICK).computed


def test_a_real_search_with_more_time_finds_no_worse(store):
    quick = run_daily(store, DAY, **QUICK).result
    longer, computed = run_daily(store, DAY, **QUICK | {"seconds": 0.2})
    assert (computed, longer.seconds) == (True, 0.2)
    assert longer.costs[0].expected_guesses <= quick.costs[0].expected_guesses
    assert longer.hard_costs[0].expected_guesses <= quick.hard_costs[0].expected_guesses
