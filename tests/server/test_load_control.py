import asyncio
import contextlib
import json
import socket
import threading
from http.client import HTTPConnection

import pytest
from live_server import eventually, live_server, moves

from tarse import Settings, Solver
from tarse.api.replies import RefusalError
from tarse.server import connections
from tarse.server.pool import Pool
from tarse.server.reply_cache import UNPROVEN_SECONDS, Computed, ReplyCache


def burst(pool, clients):
    """The order and the shares of some clients' jobs, all sent while the first is running."""
    started, release, served = threading.Event(), threading.Event(), []

    def job(client):
        def run(turn):
            started.set()
            release.wait()
            served.append(client)
            return turn.share

        return asyncio.create_task(pool.run(client, run))

    async def run():
        first = job(clients[0])
        await asyncio.to_thread(started.wait)
        others = list(map(job, clients[1:]))
        await asyncio.sleep(0)
        release.set()
        return await asyncio.gather(first, *others, return_exceptions=True)

    return asyncio.run(run()), "".join(served)


@pytest.mark.parametrize("clients", ["a" * 20, "abcdefghijklmnopqrst"])
def test_the_time_limit_shrinks_under_load_and_recovers(clients):
    pool = Pool(1)
    (first, *queued), _ = burst(pool, clients)
    assert first == 1
    assert max(queued) <= 1 / 10
    assert burst(pool, "a")[0] == [1]


def test_clients_take_turns_and_a_flood_hurries_only_its_own_jobs():
    shares, served = burst(Pool(1), "aaaaaabbc")
    assert served == "abacbaaaa"
    assert shares[-1] == 1 / 3
    assert max(shares[1:6]) < 1 / 3
    assert sum(shares[1:6]) <= 1


def test_a_full_queue_refuses_the_client_with_the_most_in_it():
    results, _ = burst(Pool(1, backlog=2), "aaaab")
    assert [getattr(result, "status", 200) for result in results] == [200, 200, 429, 429, 200]


def test_a_job_that_waited_too_long_is_not_run():
    async def run():
        pool = Pool(1, longest_wait=0)
        first = asyncio.create_task(pool.run("a", lambda turn: turn.cancel.wait()))
        await asyncio.sleep(0)
        with pytest.raises(RefusalError) as refusal:
            await pool.run("b", pytest.fail)
        first.cancel()
        return refusal.value.status

    assert asyncio.run(run()) == 503


@pytest.fixture
def searches(monkeypatch):
    """The moves of each search that the server starts, and of each that ends."""
    started, ended, suggest = [], [], Solver.suggest

    def watched(solver, moves, **options):
        started.append(moves)
        try:
            return suggest(solver, moves, **options)
        finally:
            ended.append(moves)

    monkeypatch.setattr(Solver, "suggest", watched)
    return started, ended


def sent(client, body):
    """The socket of a request whose reply nobody reads."""
    connection, text = (
        socket.create_connection(("127.0.0.1", client.base_url.port)),
        json.dumps(body),
    )
    head = "POST /api/v1/suggest HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
    connection.sendall(f"{head}Content-Length: {len(text)}\r\n\r\n{text}".encode())
    return connection


ENDLESS = Settings(time_limit=36000, threads=1)
EASY = {"words": "classic", "moves": moves("sease:YYYYB")}


def test_overload_has_retry_after_and_spares_the_other_routes(searches):
    with live_server(ENDLESS) as client:
        client.service.pools["boards"] = Pool(1, backlog=0)
        with sent(client, {"boards": 32}):
            eventually(lambda: searches[0])
            refused = client.post("/api/v1/suggest", json={"boards": 2})
            assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
            assert refused.json()["error"]["code"] == "overloaded"
            assert client.get("/healthz").json() == {"status": "ok"}
            assert client.ask("suggest", **EASY)["remaining"] == 2


@pytest.mark.parametrize("costly", [{"boards": 32, "length": 9}, {"mode": "hard", "top": 20}])
def test_work_whose_client_has_gone_is_dropped_or_cancelled(searches, costly):
    started, ended = searches
    with live_server(ENDLESS) as client:
        sockets = [sent(client, costly | {"max_guesses": 40 + n}) for n in range(12)]
        eventually(lambda: started)
        client.get("/healthz")
        for connection in reversed(sockets):
            connection.close()
        eventually(lambda: len(ended) == len(started))
        assert client.ask("suggest", **EASY)["remaining"] == 2
    assert len(started) < 6


def test_one_search_serves_any_show(searches, client):
    game = {"words": "classic", "moves": moves("crane:BBBBB")}
    replies = [client.ask("suggest", **game, show=show) for show in (0, None, 1000, 3)]
    assert [len(reply["candidates"]) for reply in replies] == [0, 20, 263, 3]
    assert len(searches[0]) == 1


def test_a_request_for_several_boards_leaves_the_objective_of_one_board_alone():
    settings = Settings("classic", mode="hard", boards=2, objective="worst-case", threads=1)
    with live_server(settings._replace(time_limit=60)) as client:
        client.ask("suggest", moves=moves("sease:YYYYB,YYYYB"))
        reply = client.ask("suggest", boards=1, moves=moves("crane:BBBGB"), top=1)
    best = reply["suggestions"][0]
    assert (best["word"], best["total_guesses"], reply["proven"]) == ("biont", 166, True)


@pytest.mark.parametrize("start", [b"", b"GET /healthz HTTP/1.1\r\nHo"])
def test_a_socket_that_sends_no_whole_header_is_closed(client, monkeypatch, start):
    monkeypatch.setattr(connections, "HEADER_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", client.base_url.port), timeout=60) as connection:
        connection.sendall(start)
        with contextlib.suppress(ConnectionResetError):
            assert connection.recv(1) == b""


def test_each_header_of_a_connection_is_timed_and_its_requests_are_not(client, monkeypatch):
    def wait_for_its_end(connection):
        with contextlib.suppress(ConnectionResetError):
            assert connection.recv(1) == b""

    address = "127.0.0.1", client.base_url.port
    with contextlib.closing(HTTPConnection(*address, timeout=60)) as kept:
        kept.request("GET", "/healthz")
        assert kept.getresponse().read()
        monkeypatch.setattr(connections, "HEADER_SECONDS", 0.05)
        kept.request("GET", "/healthz", headers={"Content-Length": "1"})
        with socket.create_connection(address, timeout=60) as later:
            wait_for_its_end(later)
        kept.send(b" ")
        assert json.load(kept.getresponse()) == {"status": "ok"}
        kept.send(b"GET /healthz HTTP/1.1\r\nHo")
        wait_for_its_end(kept.sock)


class CountingCache:
    def __init__(self, size=1000):
        self.time = self.computed = 0
        self.cache = ReplyCache(size, lambda: self.time)

    async def ask(self, key, proven=True, share=1.0, size=10):
        async def compute():
            self.computed += 1
            await asyncio.sleep(0)
            if key == "bad":
                raise ValueError(key)
            return Computed(key.encode().ljust(size), proven, share)

        return (await self.cache.get(key, compute)).body

    def computes(self, key, **options):
        before = self.computed
        assert asyncio.run(self.ask(key, **options)).strip() == key.encode()
        return self.computed > before


def test_identical_requests_in_flight_share_one_result_or_error():
    cache = CountingCache()

    async def together():
        asked = map(cache.ask, ["a", "bad", "a", "bad"])
        return await asyncio.gather(*asked, return_exceptions=True)

    for _ in range(2):
        assert [type(result) for result in asyncio.run(together())] == [bytes, ValueError] * 2
    assert cache.computed == 3  # the error is not kept


def test_unproven_replies_expire_and_hurried_ones_first():
    cache = CountingCache()

    def recomputed():
        return [
            cache.computes("proven"),
            cache.computes("unproven", proven=False),
            cache.computes("hurried", proven=False, share=0.1),
        ]

    assert recomputed() == [True, True, True]
    assert recomputed() == [False, False, False]
    cache.time = UNPROVEN_SECONDS / 2
    assert recomputed() == [False, False, True]
    cache.time = UNPROVEN_SECONDS + 1
    assert recomputed() == [False, True, True]


def test_the_cache_is_bounded_in_bytes():
    cache = CountingCache(size=1000)
    assert [cache.computes(key, size=400) for key in "abacab"] == [1, 1, 0, 1, 0, 1]
    assert [cache.computes("huge", size=2000) for _ in range(2)] == [True, True]
