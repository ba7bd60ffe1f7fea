import datetime
import json

import pytest
from feed_server import FAULTS
from live_server import TODAY, eventually, live_server, moves
from made_up_days import made_up_history

from tarse.daily.store import LocalStore
from tarse.rules.calendar import ONE_DAY, puzzle_number
from tarse.rules.patterns import color
from tarse.server.middleware import MAX_REQUEST_BYTES
from tarse.settings import Settings

YESTERDAY, TOMORROW = TODAY - ONE_DAY, TODAY + ONE_DAY
MISSES = ["crane", "moist", "pudgy", "whelk", "fjord", "vixen"]


def test_color_gives_the_days_patterns_and_nothing_else(feed, client):
    feed.answers = {TODAY: "elite", TOMORROW: "essay"}
    today = client.ask("color", guesses=["SALET", "title"], date=str(TODAY))
    assert today == {"patterns": ["BBYYY", "YYBYG"]}
    assert client.ask("color", guesses=["sease"], date=str(TOMORROW)) == {"patterns": ["YYYYB"]}
    error = client.ask("color", 400, guesses=["salet", "xxxxx"])
    assert (error["code"], error["row"]) == ("unknown_word", 2)
    assert feed.requests == [TODAY, TOMORROW]


def test_days_after_tomorrow_are_refused_even_if_stored(feed, client):
    later = TOMORROW + ONE_DAY
    LocalStore().add_days({later: "elite"})
    share = f"Wordle {puzzle_number(later)} 1/6"
    client.now = client.now.replace(hour=23, minute=59, second=59)
    for route, source in [
        ("color", {"date": str(later)}),
        ("color", {"date": "9999-12-31"}),
        ("review", {"date": str(later)}),
        ("review", {"share": share}),
    ]:
        assert "after tomorrow" in client.ask(route, 400, guesses=["elite"], **source)["message"]
    assert feed.requests == []
    client.now += datetime.timedelta(seconds=1)
    assert client.ask("color", guesses=["elite"], date=str(later)) == {"patterns": ["GGGGG"]}


def test_an_unfinished_game_gets_the_same_refusal_whatever_the_answer(client):
    replies = []
    for day, answer in [(TODAY, "elite"), (TOMORROW, "qqqqq")]:
        LocalStore().add_days({day: answer})
        for options in ({}, {"max_guesses": 2}, {"mode": "hard"}):
            error = client.ask("review", 400, guesses=MISSES[:2], date=str(day), **options)
            message = error["message"].replace(f"#{puzzle_number(day)} ({day})", "")
            replies.append((error["code"], message))
    assert set(replies) == {("unfinished_game", replies[0][1])}


def test_a_finished_game_is_reviewed_by_its_day(feed, client):
    feed.answers = {YESTERDAY: "elite"}
    share = f"Wordle {puzzle_number(YESTERDAY):,} X/6"
    reply = client.ask("review", guesses=MISSES, share=share, date=str(TODAY), words="classic")
    assert (reply["outcome"], reply["number"]) == ("lost", puzzle_number(YESTERDAY))
    assert [move["pattern"] for move in reply["moves"]] == [color("elite", w) for w in MISSES]


def test_an_old_day_is_fetched_once_and_leaves_the_history_alone(feed, client):
    old = TODAY - 30 * ONE_DAY
    for _ in range(2):
        reply = client.ask("color", guesses=[feed.answer(old)], date=str(old))
        assert reply == {"patterns": ["GGGGG"]}
    assert feed.requests == [old]
    assert not LocalStore().history()


@pytest.mark.parametrize("fault", [fault for fault in FAULTS if fault != "timeout"])
def test_a_feed_outage_breaks_nothing_else(feed, client, fault):
    LocalStore().add_days({YESTERDAY: "elite"})
    feed.fault = fault
    reply = client.post("/api/v1/color", json={"guesses": ["crane"]})
    assert (reply.status_code, reply.json()["error"]["code"]) == (503, "feed_unavailable")
    assert reply.headers["Retry-After"].isdigit()
    assert client.ask("color", guesses=["elite"], date=str(YESTERDAY)) == {"patterns": ["GGGGG"]}
    assert client.ask("suggest", moves=moves("sease:YYYYB"), words="classic")["remaining"] == 2
    feed.fault = None
    assert client.ask("color", guesses=[feed.answer(TODAY)]) == {"patterns": ["GGGGG"]}


def test_offline_nothing_is_fetched(feed, monkeypatch):
    monkeypatch.setenv("TARSE_OFFLINE", "1")
    with live_server(Settings(time_limit=0), upkeep=True) as client:
        assert client.ask("color", 404, guesses=["crane"])["code"] == "feed_unavailable"
        eventually(lambda: client.get("/api/v1/daily").is_success)
    assert feed.requests == []


def test_upkeep_follows_the_clock(feed):
    feed.answers = {TOMORROW: "qwert"}
    LocalStore().add_days(made_up_history(YESTERDAY))

    def daily(day):
        return client.get(f"/api/v1/daily?date={day}")

    with live_server(Settings(time_limit=0), upkeep=True) as client:
        eventually(lambda: all(daily(day).is_success for day in (YESTERDAY, TODAY, TOMORROW)))
        assert list(LocalStore().history())[-3:] == [YESTERDAY, TODAY, TOMORROW]
        assert daily(TOMORROW).json()["number"] == puzzle_number(TOMORROW)
        assert daily(TOMORROW + ONE_DAY).json()["error"]["code"] == "not_found"
        assert client.ask("suggest", words="known", moves=moves("qwert:GGGGG"))["solved"]
        client.now += ONE_DAY
        eventually(lambda: daily(TOMORROW + ONE_DAY).is_success)
    assert feed.requests == [TODAY, TOMORROW, YESTERDAY, TOMORROW, TOMORROW + ONE_DAY]


def test_a_history_stored_by_another_process_reaches_cached_replies(client):
    def candidates():
        reply = client.ask("suggest", words="unused", moves=moves("tarse:BGBBY"))
        return [each["word"] for each in reply["candidates"]]

    first, *others = candidates()
    LocalStore().add_days({YESTERDAY: first})
    assert candidates() == others


def test_a_history_file_is_served_and_no_day_is_stored(feed, tmp_path):
    file = tmp_path / "history.csv"
    file.write_text(f"date,word\n{YESTERDAY},elite\n")
    with live_server(Settings(history=str(file))) as client:
        for day, answer in [(YESTERDAY, "elite"), (TODAY, feed.answer(TODAY))]:
            assert client.ask("color", guesses=[answer], date=str(day)) == {"patterns": ["GGGGG"]}
    assert not LocalStore().history()


def test_a_player_who_gives_their_own_date_gets_no_later_day(feed, client):
    feed.answers = {YESTERDAY: "essay", TODAY: "elite"}
    chicago = {"today": str(YESTERDAY), "words": "classic"}
    error = client.ask("review", 400, guesses=MISSES, date=str(TODAY), **chicago)
    assert error["code"] == "future_day"
    assert client.ask("place", moves=moves("elite:GGGGG"), **chicago)["date"] is None
    assert client.ask("place", guesses=["crane", "essay"], **chicago)["date"] == str(YESTERDAY)
    assert TODAY not in feed.requests


def test_a_journal_of_years_is_totalled_though_it_is_past_the_usual_limit(client):
    history = made_up_history(TODAY)
    LocalStore().add_days(history)
    games = [{"date": str(day), "guesses": [word], "answer": word} for day, word in history.items()]
    text = json.dumps({"format": "tarse-journal", "version": 1, "games": games})
    assert len(text) > MAX_REQUEST_BYTES
    totals = client.ask("journal", text=text, today=str(TODAY))
    assert (totals["played"], totals["longest_streak"]) == (len(games), len(games))
    assert client.ask("journal", 400, file="a")["code"] == "bad_option"
    assert client.ask("review", 413, share=text)["code"] == "too_large"
