"""Where each route runs: in which pool, on which solver, and whether its reply is kept."""

import datetime
import json
import threading
import time
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any, NamedTuple

from tarse import Archive, CancelledError, Settings, Solver, load_history
from tarse.api.routes import MAX_SHOW, ROUTES, Api, shortened
from tarse.server.pool import Pool, Turn, overloaded
from tarse.server.reply_cache import Computed, ReplyCache
from tarse.server.upkeep import Upkeep

MAX_WORKERS = 4
TABLES_MB = 80
_DAILY_TIME = 30  # in time limits of a move
_BY_DAY = ("color", "place", "journal", "practice")

Clock = Callable[[], datetime.datetime]


class _Work(NamedTuple):
    pool: str
    name: str  # of the route
    request: dict[str, Any]
    client: str


class Service:
    """Each kind of work has its own pool, so that a slow kind holds up no other.

    `settings.threads` is the number of workers for suggestions. `settings.memory` is shared by
    their tables and three more: for several boards, reviews and the daily job.
    """

    def __init__(self, settings: Settings, now: Clock | None = None) -> None:
        given = settings.history
        self.archive = Archive(given and load_history(given, settings.encoding), now=now)
        # Bad options and damaged data fail here, at the start.
        self.solver = Solver(**settings._replace(history=self.archive.history())._asdict())
        self._seconds = Api(self.solver, self.archive).seconds
        workers = settings.threads or min(settings.thread_count, MAX_WORKERS)
        self._memory = max(1, (settings.memory or TABLES_MB) // (workers + 3))
        self._upkeep = Upkeep(
            self.archive, _DAILY_TIME * self._seconds("suggest", {}), self._memory
        )
        sizes = {"suggest": workers, "boards": 1, "review": 1, "color": MAX_WORKERS, "other": 1}
        self.pools = {name: Pool(size) for name, size in sizes.items()}
        self._replies = ReplyCache()
        self._apis: dict[tuple[str, int], Api] = {}  # each worker's, with its own search table
        self._stopping = threading.Event()

    def start(self) -> None:
        if not self.solver.settings.own_lists:
            self._upkeep.start()

    def stop(self) -> None:
        self._stopping.set()
        self._upkeep.stop()

    async def reply(self, name: str, request: dict[str, Any], client: str) -> bytes:
        several = (request.get("boards") or 0) > self.solver.settings.boards
        kind = {0: "other", 1: "boards" if several else "suggest"}.get(ROUTES[name].time, "review")
        by_day = _is_by_day(name, request)
        work = _Work("color" if by_day else kind, name, request, client)
        if ROUTES[name].method == "GET" or by_day or name == "league":  # no chat is cached
            return (await self._in_turn(work, 0)).body
        if name != "suggest":
            return (await self._cached(work, self._seconds(name, {}))).body
        work = work._replace(request=request | {"show": MAX_SHOW, "time_limit": None})
        if request["time_limit"] is None:
            computed = await self._cached(work, self._seconds(name, {}))
        else:
            computed = await self._thought_on(work, self._seconds(name, request))
        return _encoded(shortened(json.loads(computed.body), request["show"]))

    async def _thought_on(self, work: _Work, seconds: float) -> Computed:
        """Only a position's first reply takes a turn, and for the usual time at most.

        The rest is spare time of the worker that made it, whose table has the search so far.
        """
        started, key, spent = time.monotonic(), self._key(work), 0.0
        if not (first := self._replies.kept(key)):
            first = await self._cached(work, spent := min(seconds, self._seconds(work.name, {})))
        if first.serves(seconds):
            return first

        def search(left: float, interrupt: threading.Event) -> Computed:
            later = self._compute(work, Turn(first.worker, 1, interrupt), left)
            return later._replace(seconds=spent + left)

        spare = self.pools[work.pool].spare(first.worker)
        later = await spare.run(search, started + seconds - time.monotonic())
        if later:
            self._replies.keep(key, later)
        return later or first

    def _key(self, work: _Work) -> str:
        today = self.archive.current_days()[0]
        return repr((work.name, work.request, today, self.archive.version()))

    def _cached(self, work: _Work, seconds: float) -> Awaitable[Computed]:
        return self._replies.get(self._key(work), lambda: self._in_turn(work, seconds), seconds)

    def _in_turn(self, work: _Work, seconds: float) -> Awaitable[Computed]:
        pool = self.pools[work.pool]
        return pool.run(work.client, lambda turn: self._compute(work, turn, seconds))

    def _compute(self, work: _Work, turn: Turn, seconds: float) -> Computed:
        worker, share, cancel = turn
        if (work.pool, worker) not in self._apis:
            solver = self.solver.replace(threads=1, memory=self._memory)
            self._apis[work.pool, worker] = Api(solver, self.archive)
        api = self._apis[work.pool, worker]
        request = work.request | ({"time_limit": seconds} if "time_limit" in work.request else {})
        try:
            document = api.call(work.name, request, share, cancel, self._stopping)
        except CancelledError:
            if self._stopping.is_set():
                raise overloaded(HTTPStatus.SERVICE_UNAVAILABLE) from None
            raise
        proven, improvable = document.get("proven") is not False, document.get("improvable", False)
        return Computed(_encoded(document), proven, share, seconds, improvable, worker)


def _is_by_day(name: str, request: dict[str, Any]) -> bool:
    """Whether a request makes no search, but may wait for the feed. A hint's word may take one."""
    return name in _BY_DAY or (name == "hint" and bool(request["today"]) and request["level"] != 4)


def _encoded(document: object) -> bytes:
    return json.dumps(document, allow_nan=False, separators=(",", ":")).encode()
