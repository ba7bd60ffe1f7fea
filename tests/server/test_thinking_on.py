"""`time_limit` in a request, and the spare time that longer searches get."""

import asyncio
import json
import socket
import threading
import time
from typing import NamedTuple

import pytest
from live_server import TODAY, eventually, live_server, moves
from made_up_days import made_up_result

from tarse import CancelledError, Settings, Solver
from tarse.calls.cancel import check_cancelled
from tarse.daily.opener import DayOpeners
from tarse.rules.calendar import ONE_DAY
from tarse.server.pool import Pool

MODEST = {"words": "classic", "moves": moves("crane:BBBBB")}
EASY = {"words": "classic", "moves": moves("sease:YYYYB")}
ENDLESS = {"mode": "hard", "moves": moves("qajaq:BBBBB")}  # thousands of candidates


class Searched(NamedTuple):
    seconds: float
    table: object
    end: list


@pytest.fixture
def searches(monkeypatch):
    """Each search that the server starts. Its `end` gets the advice, or "cancelled"."""
    started, suggest = [], Solver.suggest

    def watched(solver, moves, **options):
        started.append(Searched(solver.settings.time_limit, solver._game.turn, end := []))
        try:
            end.append(suggest(solver, moves, **options))
        except CancelledError:
            end.append("cancelled")
            raise
        return end[0]

    monkeypatch.setattr(Solver, "suggest", watched)
    return started


def test_a_quick_reply_serves_no_longer_request_and_a_proof_serves_any(searches):
    with live_server(Settings(threads=3)) as client:
        for _ in range(2):
            quick = client.ask("suggest", **MODEST, time_limit=0)
        assert (quick["proven"], quick["improvable"], len(searches)) == (False, True, 1)
        proof = client.ask("suggest", **MODEST, time_limit=30)
        assert (proof["proven"], proof["improvable"]) == (True, False)
        for seconds in (0, None, 1e16):
            assert client.ask("suggest", **MODEST, time_limit=seconds) == proof
    assert len(searches) == 2


def test_a_request_without_a_limit_gets_the_usual_time_after_a_quick_one(searches):
    with live_server(Settings(time_limit=60)) as client:
        client.ask("suggest", **MODEST, time_limit=0)
        assert client.ask("suggest", **MODEST)["proven"]
    assert [search.seconds for search in searches] == [0, 60]


def test_a_limit_past_the_cap_counts_as_the_cap(searches):
    with live_server(Settings(time_limit=0)) as client:
        assert client.ask("suggest", **MODEST, time_limit=1e300)["proven"]
    assert searches[0].seconds == 0 < searches[1].seconds <= 30


@pytest.mark.parametrize("seconds", ["-1", "NaN", "Infinity", "1e999", '"soon"', "[]"])
def test_a_limit_that_is_no_time_is_refused(classic, seconds):
    headers = {"Content-Type": "application/json"}
    reply = classic.post("/api/v1/suggest", content=f'{{"time_limit": {seconds}}}', headers=headers)
    assert (reply.status_code, reply.json()["error"]["code"]) == (400, "bad_option")
    assert "time_limit" in reply.json()["error"]["message"]


@pytest.mark.parametrize(("boards", "limits"), [(1, [0.3, 2, 4, 8, 16]), (4, [0.3, 2])])
def test_the_offer_has_the_time_limits_of_thinking_on(client, boards, limits):
    assert client.get(f"/api/v1/game?boards={boards}").json()["time_limits"] == limits


def thinking_client(client, searches):
    """The socket of a long request that follows a first reply, once its search has begun."""
    client.ask("suggest", **ENDLESS, time_limit=0)
    connection = socket.create_connection(("127.0.0.1", client.base_url.port))
    body = json.dumps(ENDLESS | {"time_limit": 36000})
    head = "POST /api/v1/suggest HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
    connection.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
    eventually(lambda: searches and searches[-1].seconds > 30000)
    return connection


def test_thinking_gives_way_to_a_first_reply_goes_on_and_ends_with_its_client(searches):
    with live_server(Settings(time_limit=36000, threads=1)) as client:
        with thinking_client(client, searches):
            assert client.ask("suggest", **EASY)["proven"]
            _, interrupted, _, resumed = eventually(lambda: len(searches) == 4 and searches)
            assert (interrupted.end, resumed.end) == (["cancelled"], [])
        assert eventually(lambda: resumed.end) == ["cancelled"]
    assert len(searches) == 4


def test_thinking_has_the_table_of_its_first_reply_and_is_left_alone_if_it_can_be(searches):
    server = live_server(Settings(time_limit=36000, threads=2))
    with server as client, thinking_client(client, searches):
        client.ask("suggest", **MODEST, time_limit=0)
        client.ask("suggest", **MODEST, time_limit=30)
        first, thinking, other_first, other_thinking = searches
        assert first.table is thinking.table is not other_first.table is other_thinking.table
        assert thinking.end == []


def test_spare_work_that_never_gets_its_worker_ends_on_time():
    async def run():
        pool = Pool(1)
        busy = asyncio.create_task(pool.run("a", lambda turn: turn.cancel.wait()))
        await asyncio.sleep(0)
        outcome = await pool.spare(0).run(pytest.fail, 0.01)
        busy.cancel()
        return outcome

    assert asyncio.run(run()) is None


def test_newer_spare_work_goes_first():
    started, calls = threading.Event(), []

    def older(seconds, interrupt):
        calls.append("older")
        if not started.is_set():
            started.set()
            interrupt.wait()
            raise CancelledError("interrupted")

    async def run():
        spare = Pool(1).spare(0)
        first = asyncio.create_task(spare.run(older, 36000))
        await asyncio.to_thread(started.wait)
        await spare.run(lambda *_: calls.append("newer"), 36000)
        await first

    asyncio.run(run())
    assert calls == ["older", "newer", "older"]


def test_spare_time_goes_to_unproven_daily_results_until_the_day_changes(monkeypatch):
    runs = []

    def find_openers(words, search, top, seconds, *_):
        runs.append(seconds)
        while len(runs) == 5:  # the second day's spare time
            check_cancelled()
            time.sleep(0.01)
        verdict = made_up_result().openers("normal")
        return DayOpeners(verdict._replace(proven=seconds > 30), verdict)

    def proven(day):
        return client.get(f"/api/v1/daily?date={day}").json().get("optimal", {}).get("proven")

    monkeypatch.setattr("tarse.daily.job.find_openers", find_openers)
    with live_server(Settings(time_limit=1), upkeep=True) as client:
        eventually(lambda: len(runs) == 5)
        assert runs == [30, 30, 30, 300, 300]
        assert sorted(proven(TODAY + days * ONE_DAY) for days in (-1, 0, 1)) == [False, False, True]
        client.now += ONE_DAY
        eventually(lambda: proven(TODAY + 2 * ONE_DAY))
    assert runs[5] == 30
