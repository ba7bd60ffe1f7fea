"""Load on `tarse serve`: real games, the hardest positions, and one client's flood.

    python benchmarks/load.py [--clients 50] [--seconds 60] [--hard-seconds 20] [--history FILE]
    python benchmarks/load.py --flood-only

It starts its own servers on 127.0.0.1, offline and with an empty data folder, so the daily job
competes with the clients as it does after midnight. It exits 1 if a target is missed.
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import time
from collections import Counter, defaultdict, deque

import psutil
from harness import Report, argument_parser, parse
from processes import own_server

from tarse.rules.patterns import color
from tarse.words.bundled import bundled_list

OVERLOAD = (429, 503)
MAX_OVERLOAD_SHARE = 0.01
MAX_MEGABYTES = 300
MAX_LATE_GROWTH = 1.1  # room for one search table to double, on the way to its cap
MAX_HEALTH_SECONDS = 0.5
FLOOD_DESCRIPTORS = 256  # of the server, so that the idle sockets are past its limit
POPULAR_OPENERS = ("crane", "slate", "adieu", "audio", "stare", "raise", "house", "arise")
USELESS_OPENERS = [word for word in bundled_list("guesses") if not set(word) & set("aeors")]


class Tally:
    """What came of the requests of one phase."""

    def __init__(self):
        self.seconds = defaultdict(list)
        self.statuses = Counter()
        self.proven = Counter()
        self.games = 0

    @property
    def overloads(self):
        return sum(self.statuses[status] for status in OVERLOAD)

    @property
    def errors(self):
        return self.statuses.total() - self.statuses[200] - self.overloads

    def report(self, elapsed):
        total = self.statuses.total()
        print(f"  {total:,} requests, {total / elapsed:.0f} a second; {self.errors} errors")
        print(f"  {self.overloads} overload replies ({self.overloads / total:.2%})")
        print(f"  {self.proven[True] / self.proven.total():.0%} of later moves proven")
        for route, seconds in self.seconds.items():
            print(f"  {route:8} {len(seconds):7,}  {percentiles(seconds)}")


class Client:
    """One kept-alive connection. A full HTTP client would take much of the server's CPU time."""

    def __init__(self, port, tally):
        self.port, self.tally, self.streams = port, tally, None

    async def ask(self, route, body=None):
        """The reply, or None if there was an error or an overload."""
        started = time.perf_counter()
        try:
            status, headers, content = await asyncio.wait_for(self._exchange(route, body), 60)
        except (OSError, EOFError, TimeoutError) as error:
            status, headers, content = type(error).__name__, {}, b""
            self.close()
        self.tally.statuses[status] += 1
        if status == 200:
            self.tally.seconds[route].append(time.perf_counter() - started)
            return json.loads(content)
        if status not in OVERLOAD:
            print(f"  {route} {body}: {status} {content.decode()}", file=sys.stderr)
        await asyncio.sleep(int(headers.get("retry-after", 1)))
        self.close()
        return None

    def close(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None

    async def _exchange(self, route, body):
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        writer.write(request_bytes(route, body))
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.lower().split(": ", 1) for line in lines)
        reply = await reader.readexactly(int(headers["content-length"]))
        return int(first.split()[1]), headers, reply


def request_bytes(route, body):
    line = f"GET /{route}" if body is None else f"POST /api/v1/{route}"
    content = "" if body is None else json.dumps(body)
    return (
        f"{line} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
    )


async def play_game(client, rng):
    """A game on the default word set as the page plays it, with no pause to think.

    Half the games take the suggested opener and one in five is in hard mode.
    """
    answer = rng.choice(bundled_list("extended"))
    opener = rng.choice([None, rng.choice(POPULAR_OPENERS)])
    game = {"mode": "hard" if rng.random() < 0.2 else "normal", "moves": []}
    while reply := await client.ask("suggest", game):
        if not reply["suggestions"]:
            client.tally.games += 1
            return
        guess = reply["suggestions"][0]["word"]
        if game["moves"]:
            client.tally.proven[reply["proven"]] += 1
        await client.ask("split", {**game, "guess": guess})
        guess, opener = opener or guess, None
        game["moves"].append({"word": guess, "pattern": color(answer, guess)})


async def send_hardest(client, rng):
    """Thousands of candidates after a useless opener, seldom the same twice."""
    moves = [{"word": rng.choice(USELESS_OPENERS), "pattern": "BBBBB"}]
    game = {"mode": rng.choice(["normal", "hard"]), "moves": moves}
    if reply := await client.ask("suggest", game):
        client.tally.proven[reply["proven"]] += 1


async def phase(title, action, server, port, clients, seconds):
    tally, health, megabytes = Tally(), Tally(), []
    started = time.monotonic()

    async def repeat(step, client):
        while time.monotonic() < started + seconds:
            await step(client)
        client.close()

    async def watch(client):
        await client.ask("healthz")
        megabytes.append(server.memory_info().rss / 1e6)
        await asyncio.sleep(0.1)

    rng = random.Random(0)
    players = (repeat(lambda c: action(c, rng), Client(port, tally)) for _ in range(clients))
    await asyncio.gather(repeat(watch, Client(port, health)), *players)
    elapsed = time.monotonic() - started
    print(f"{title}: {clients} clients, {elapsed:.0f} s")
    if tally.games:
        print(f"  {tally.games:,} games, {tally.games / elapsed:.1f} a second")
    tally.report(elapsed)
    print(
        f"  healthz  {len(health.seconds['healthz']):7,}  {percentiles(health.seconds['healthz'])}"
    )
    size = len(megabytes)
    sixths = [max(megabytes[size * at // 6 : size * (at + 1) // 6 + 1]) for at in range(6)]
    print("  peak MB in each sixth of the time: " + ", ".join(f"{peak:.0f}" for peak in sixths))
    return tally, health, sixths


async def flood(port):
    """Each tenth of a second: abandon the last dozen costly requests, and open idle sockets."""
    rng, idle, costly = random.Random(1), deque(), []
    try:
        while True:
            for writer in [*costly, *(idle.popleft() for _ in range(len(idle) - 600))]:
                writer.close()
            writers = [(await asyncio.open_connection("127.0.0.1", port))[1] for _ in range(32)]
            costly = writers[:12]
            for number, writer in enumerate(costly):
                useless = [{"word": rng.choice(USELESS_OPENERS), "pattern": "BBBBB"}]
                body = {"boards": 32, "length": 9} if number % 2 else {"moves": useless}
                writer.write(request_bytes("suggest", body | {"max_guesses": rng.randint(6, 64)}))
            for writer in writers[12:22]:
                writer.write(b"GET /healthz HTTP/1.1\r\nHo")
            idle += writers[12:]
            await asyncio.sleep(0.1)
    finally:
        for writer in (*idle, *costly):
            writer.close()


async def ordinary_moves(port, count, flooded):
    """The seconds of some second moves, each on a new connection. The flood shares its address."""
    tally, rng = Tally(), random.Random(0)
    await Client(port, Tally()).ask("suggest", {"moves": [{"word": "fuzzy", "pattern": "GGBGB"}]})
    flooding = asyncio.create_task(flood(port) if flooded else asyncio.sleep(0))
    await asyncio.sleep(min(2, count / 10) * flooded)
    for answer in rng.sample(bundled_list("classic"), count):
        opener, client = rng.choice(POPULAR_OPENERS), Client(port, tally)
        await client.ask("suggest", {"moves": [{"word": opener, "pattern": color(answer, opener)}]})
        client.close()
    assert flooding.cancel() == flooded, "the flood ended early"
    print(f"{'Flooded' if flooded else 'Quiet'}: {percentiles(tally.seconds['suggest'])}")
    return tally.seconds["suggest"]


def measure_flood(options, args, report):
    seconds = []
    for flooded in (False, True):
        with own_server(*options, "--threads", "1") as (pid, port):
            psutil.Process(pid).rlimit(psutil.RLIMIT_NOFILE, (FLOOD_DESCRIPTORS, FLOOD_DESCRIPTORS))
            seconds.append(asyncio.run(ordinary_moves(port, args.flood_moves, flooded)))
    answered = len(seconds[0]) == len(seconds[1]) == args.flood_moves
    report.check(answered, "a move beside the flood got no reply")
    delay = max(flooded - 3 * quiet for quiet, flooded in zip(*seconds, strict=False))
    report.at_most("A flooded move, less three quiet ones", delay, args.time_limit, unit=" s")


def percentiles(seconds):
    cuts = statistics.quantiles(seconds * 2, n=100, method="inclusive")
    return (
        f"p50 {cuts[49] * 1e3:.0f} ms, p99 {cuts[98] * 1e3:.0f} ms, max {max(seconds) * 1e3:.0f} ms"
    )


async def measure(server, port, args, report):
    games, _, memory = await phase(
        "Real games", play_game, server, port, args.clients, args.seconds
    )
    hardest, health, hard_memory = await phase(
        "Hardest positions", send_hardest, server, port, args.clients, args.hard_seconds
    )
    report.check(games.errors + hardest.errors + health.errors == 0, "an error other than overload")
    overloads = games.overloads / games.statuses.total()
    report.at_most("Share of overload in real games", overloads, MAX_OVERLOAD_SHARE)
    report.at_most("Peak memory", max(memory + hard_memory), MAX_MEGABYTES, unit=" MB")
    growth = memory[-1] / max(memory[:4])
    report.at_most("Growth in the last third", growth, MAX_LATE_GROWTH, unit="x")
    slowest = max(health.seconds["healthz"])
    report.at_most("/healthz under the hardest load", slowest, MAX_HEALTH_SECONDS, unit=" s")


def up_to(limit):
    def number(text):
        if not 1 <= int(text) <= limit:
            raise argparse.ArgumentTypeError(f"choose from 1 to {limit}")
        return int(text)

    return number


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--clients", type=up_to(200), default=50)
    parser.add_argument("--seconds", type=up_to(600), default=60, help="of real games")
    parser.add_argument("--hard-seconds", type=up_to(600), default=20)
    parser.add_argument("--history", help="a history file for the server's forecast")
    parser.add_argument("--flood-only", action="store_true")
    parser.add_argument("--flood-moves", type=up_to(200), default=20)
    parser.add_argument("--time-limit", type=float, default=2.0, help="of a suggestion")
    sizes = ["--clients", 1, "--seconds", 1, "--hard-seconds", 1, "--flood-moves", 1]
    args = parse(parser, tiny=lambda: [*sizes, "--time-limit", 0.1])
    options = [
        f"--time-limit={args.time_limit}",
        *[f"--history={args.history}"] * bool(args.history),
    ]
    report = Report(args.tiny)
    measure_flood(options, args, report)
    if not args.flood_only:
        with own_server(*options) as (pid, port):
            asyncio.run(measure(psutil.Process(pid), port, args, report))
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
