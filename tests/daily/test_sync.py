import datetime

import pytest
from feed_server import FAULTS
from made_up_days import DAY, made_up_history

from tarse.calls.errors import BadOptionError
from tarse.calls.progress import reporting_to
from tarse.history.feed import Feed
from tarse.history.store import LocalHistory
from tarse.history.sync import sync
from tarse.rules.calendar import LAUNCH, ONE_DAY

CAUSES = ("HTTP 404", "HTTP 429", "HTTP 500", "timed out", "not a puzzle", "dated", "five-letter")


def synced(store, through=DAY, progress=None, seconds=None, **options):
    with Feed(**{"backoff": 0, "pause": 0, **options}) as client, reporting_to(progress):
        return sync(store, client, through, seconds=seconds)


def test_only_the_gaps_are_fetched_newest_first(feed):
    store = LocalHistory()
    store.add_days(made_up_history(DAY - ONE_DAY, LAUNCH + ONE_DAY).days)
    steps = []
    assert synced(store, progress=lambda step: steps.append(step[1:3])) == (3, 0, None)
    assert synced(store) == (0, 0, None)
    assert feed.requests == [DAY, DAY - ONE_DAY, LAUNCH]
    assert steps == [(1, 3), (2, 3), (3, 3)]
    assert store.history() == made_up_history(DAY + ONE_DAY)


@pytest.mark.parametrize(("fault", "cause"), list(zip(FAULTS, CAUSES, strict=True)))
def test_a_bad_feed_is_named_and_left_alone_and_the_data_stays_whole(store, feed, fault, cause):
    store.add_days(made_up_history(DAY - 9 * ONE_DAY).days)
    feed.fault = fault
    report = synced(store, timeout=0.05 if fault == "timeout" else 60)
    assert (report.added, report.missing) == (0, 10)
    assert cause in report.problem
    assert str(DAY) in report.problem
    assert len(feed.requests) <= 3
    assert store.history() == made_up_history(DAY - 9 * ONE_DAY)


def test_a_passing_failure_is_tried_again(feed):
    feed.faults[DAY] = ["429", "500"]
    assert synced(LocalHistory()) == (31, 0, None)
    assert feed.requests.count(DAY) == 3


def test_retry_after_is_obeyed_and_a_long_one_ends_the_sync(feed, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    feed.faults[LAUNCH], feed.retry_after = ["429"], "7"
    assert synced(LocalHistory(), LAUNCH).added == 1
    assert max(waits) == 7
    feed.faults[DAY], feed.retry_after = ["429"], "3600"
    assert synced(LocalHistory()).added == 0
    assert feed.requests == [LAUNCH, LAUNCH, DAY]


def test_one_bad_day_does_not_bar_the_earlier_ones(feed):
    feed.faults[DAY - ONE_DAY] = ["404"]
    assert synced(LocalHistory())[:2] == (30, 1)
    assert synced(LocalHistory()) == (1, 0, None)


def test_an_interrupted_sync_keeps_its_days_and_goes_on_from_there(feed):
    def interrupt(step):
        if step.done == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        synced(LocalHistory(), progress=interrupt)
    assert synced(LocalHistory(), seconds=0)[:2] == (1, 25)
    assert synced(LocalHistory()) == (25, 0, None)
    assert len(feed.requests) == 31


def test_nothing_after_tomorrow_in_utc_is_asked_for(feed):
    kiritimati = datetime.timezone(datetime.timedelta(hours=14))
    now = datetime.datetime(2021, 6, 21, 9, tzinfo=kiritimati)  # still the 20th in UTC
    synced(LocalHistory(), clock=lambda: now)
    with pytest.raises(BadOptionError, match="after tomorrow"):
        Feed(clock=lambda: now).answer(datetime.date(2021, 6, 22))
    assert max(feed.requests) == datetime.date(2021, 6, 21)


def test_offline_asks_nothing_and_writes_nothing(feed, monkeypatch, home):
    monkeypatch.setenv("TARSE_OFFLINE", "1")
    assert "TARSE_OFFLINE" in synced(LocalHistory()).problem
    assert not feed.requests
    assert not home.exists()


def test_an_address_that_is_no_url(feed):
    assert "not a URL" in synced(LocalHistory(), url="feed").problem


def test_an_answer_stored_early_is_fetched_again_once_its_day_has_begun(store, feed):
    def at(hours):
        return datetime.datetime.combine(DAY, datetime.time(), datetime.UTC) + hours * ONE_DAY / 24

    store.add_days(made_up_history(DAY).days)
    feed.answers[DAY] = "fetus"
    assert synced(store, clock=lambda: at(-20)) == (1, 0, None)
    feed.answers[DAY] = "shine"
    assert synced(store, clock=lambda: at(-15)) == (0, 0, None)
    feed.fault = "500"
    assert synced(store, clock=lambda: at(12), attempts=1) == (0, 0, None)
    assert store.history()[DAY] == "fetus"
    feed.fault = None
    for hours in (12, 100):
        assert synced(store, clock=lambda: at(hours)) == (0, 0, None)  # noqa: B023
    assert store.history()[DAY] == "shine"
    assert feed.requests == [DAY] * 3
    assert not store.early_days()
