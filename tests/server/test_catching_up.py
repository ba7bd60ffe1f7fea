"""A server keeps its own history whole and right."""

import datetime
import sqlite3
import threading
from contextlib import closing
from functools import partial

import pytest
from live_server import NOON, TODAY, eventually, live_server, moves
from made_up_days import made_up_history

from tarse import Archive, Settings, StorageError, daily_opener
from tarse.daily.store import LocalStore
from tarse.history.answers import BUNDLED_THROUGH
from tarse.history.feed import Feed
from tarse.rules.calendar import LAUNCH, ONE_DAY

YESTERDAY, TOMORROW = TODAY - ONE_DAY, TODAY + ONE_DAY
HOUR = datetime.timedelta(hours=1)
QUICK = Settings(time_limit=0)
WHOLE = made_up_history(TOMORROW + ONE_DAY)


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("tarse.daily.archive.Feed", partial(Feed, pause=0))
    monkeypatch.setattr("tarse.server.upkeep.FIRST_RETRY_SECONDS", 0.05)


def store_all_but(*days):
    LocalStore().add_days({day: word for day, word in WHOLE.items() if day not in days})


def daily(client):
    return client.get("/api/v1/daily").json()


def state(client):
    return client.get("/api/v1/game").json()["history"]


def test_an_empty_server_reaches_the_whole_historys_result_across_an_outage_and_a_restart(
    feed, monkeypatch, tmp_path
):
    outage, blip = TODAY - 100 * ONE_DAY, TODAY - 900 * ONE_DAY
    feed.faults = {outage: ["500"] * 10_000, blip: ["429", "500"]}
    lacking = (outage - BUNDLED_THROUGH).days
    with live_server(QUICK, upkeep=True) as client:
        thin = eventually(lambda: daily(client).get("days_behind") == lacking and daily(client))
        assert thin["updating"]
        assert f"{lacking} days behind" in thin["notices"][0]["message"]
        assert eventually(lambda: "keep trying" in state(client)["message"])
        assert (state(client)["days_behind"], state(client)["catching_up"]) == (lacking, True)
        split = client.ask("split", words="unused", guess=thin["entropy"]["word"])
        assert split["remaining"] == thin["entropy"]["pool"]
    eventually(lambda: not any("tarse-history" in each.name for each in threading.enumerate()))
    del feed.faults[outage]
    with live_server(QUICK, upkeep=True) as client:
        eventually(lambda: client.service.archive.history() == WHOLE)
        reached = eventually(lambda: not daily(client)["updating"] and daily(client))
        assert state(client) == {"days_behind": 0, "catching_up": False, "message": None}
    forecast = LocalStore().result(TODAY).forecast

    asked = [day for day in feed.requests[3:] if day not in (outage, blip)]
    assert asked == [
        day for day in reversed(WHOLE.days) if day < YESTERDAY and day not in (outage, blip)
    ]
    monkeypatch.setenv("TARSE_HOME", str(tmp_path / "other"))
    given = daily_opener(TODAY, history=WHOLE, time_limit=0, threads=1)
    assert reached == given._replace(computed=False).to_dict()
    assert forecast == LocalStore().result(TODAY).forecast


def test_advice_is_from_one_history_until_a_stage_ends(feed, client, monkeypatch):
    monkeypatch.setattr("tarse.history.sync._SAVE_SECONDS", 0)
    recent = [TODAY - days * ONE_DAY for days in (5, 6, 7)]
    store_all_but(*recent, LAUNCH)
    seen = []

    def look(_):
        reply = client.get("/api/v1/daily")
        seen.append((state(client)["days_behind"], "fetched first" in reply.text))
        assert (reply.status_code, reply.headers["Retry-After"]) == (404, "3")
        advice = client.ask("suggest", moves=moves("crane:BBBBB moist:BBBBB"))
        assert ("3 days behind" in str(advice["notices"])) == (seen[-1][0] == 3)

    assert client.service.archive.fetch_missing(progress=look) == ()
    assert seen == [(3, True)] * 3 + [(0, False)]
    assert "Retry-After" not in client.get(f"/api/v1/daily?date={LAUNCH}").headers


def test_days_that_the_feed_lacks_hold_up_no_others(feed):
    lost = [TODAY - days * ONE_DAY for days in (5, 6, 7, 8)]
    store_all_but(*lost, TODAY - 9 * ONE_DAY, LAUNCH)
    feed.faults = {day: ["404"] * (1 if day == lost[-1] else 99) for day in lost}
    archive = Archive(now=lambda: NOON)
    for _ in range(4):
        assert "HTTP 404" in archive.fetch_missing()[0].message
    assert archive.history().missing(TODAY) == lost[:3]


def test_a_feed_that_asks_for_a_rest_gets_it(feed):
    feed.fault, feed.retry_after = "429", "3600"
    archive = Archive(now=lambda: NOON)
    assert archive.fetch_missing() == archive.fetch_missing() != ()
    assert feed.requests == [TODAY]


def test_a_given_history_is_not_filled(feed):
    archive = Archive({LAUNCH: "cigar"}, now=lambda: NOON)
    archive.fetch_missing()
    assert feed.requests == [TODAY, TOMORROW, YESTERDAY]
    assert not archive.state(TODAY).catching_up


@pytest.mark.parametrize("history", [None, {LAUNCH: "cigar"}], ids=["stored", "given"])
def test_a_swapped_word_is_fetched_again_as_its_day_begins(feed, history):
    def colors():
        return client.ask("color", guesses=["elite"], date=str(TOMORROW))["patterns"][0]

    with live_server(Settings(time_limit=0, history=history)) as client:
        client.now = NOON - 12 * HOUR
        for hours, swapped, pattern in [
            (0, "elite", "GGGGG"),
            (9, "fjord", "GGGGG"),  # nowhere has the day begun
            (1, "fjord", "BBBBB"),  # at UTC+14
            (14, "elide", "GGGBG"),  # in UTC
            (12, "elate", "GGBGG"),  # everywhere
            (48, "fjord", "GGBGG"),
        ]:
            client.now += hours * HOUR
            feed.answers[TOMORROW] = swapped
            assert colors() == colors() == pattern
    assert feed.requests == [TOMORROW] * 4


def test_an_early_answer_stands_while_the_feed_is_down_and_is_checked_after_downtime(feed, client):
    store_all_but()
    LocalStore().add_days({LAUNCH: "elite"}, datetime.datetime(2021, 6, 18, tzinfo=datetime.UTC))
    feed.fault = "500"
    for _ in range(2):
        assert client.ask("color", guesses=["elite"], date=str(LAUNCH))["patterns"] == ["GGGGG"]
    assert feed.requests == [LAUNCH]
    feed.fault = None
    client.service.archive.fetch_missing()
    assert client.service.archive.history() == WHOLE


def test_a_damaged_answer_is_named_and_then_mended(feed, client):
    store_all_but()
    with closing(sqlite3.connect(LocalStore().path, isolation_level=None)) as database:
        database.execute(
            "UPDATE days SET word = 'ab' WHERE date IN (?, ?)", [str(TODAY), str(LAUNCH)]
        )
    error = client.ask("suggest", 500)
    assert error["code"] == "storage_failed"
    assert "tarse history sync" in error["message"]
    client.service.archive.fetch_missing()
    assert client.service.archive.history() == WHOLE


@pytest.mark.parametrize(
    ("variable", "value"),
    [("ALL_PROXY", "socks4://127.0.0.1:1"), ("SSL_CERT_FILE", "/no/such/file")],
)
def test_a_bad_environment_is_named_and_the_daily_job_still_ends(
    feed, monkeypatch, caplog, variable, value
):
    for name in ("no_proxy", "NO_PROXY", "https_proxy", "HTTPS_PROXY", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TARSE_FEED_URL", feed.url.replace("http", "https"))
    monkeypatch.setenv(variable, value)
    with live_server(QUICK, upkeep=True) as client:
        error = client.ask("color", 503, guesses=["crane"])
        assert (error["code"], variable in error["message"]) == ("feed_unavailable", True)
        assert eventually(lambda: daily(client).get("days_behind"))
    assert caplog.text.count(variable) == 1


def test_a_folder_that_cannot_be_written_still_serves_the_current_days(feed, home):
    home.write_text("a file is in the way")
    archive = Archive(now=lambda: NOON)
    feed.faults[TODAY - 3 * ONE_DAY] = ["500"]
    with pytest.raises(StorageError, match="cannot use"):
        archive.fetch_missing()
    assert list(archive.history()) == [YESTERDAY, TODAY, TOMORROW]
    assert "could not be fetched" in archive.state(TODAY).message
