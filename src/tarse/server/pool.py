"""A few worker threads behind a queue that clients share fairly."""

import asyncio
import threading
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import NamedTuple, TypeVar

from tarse.api.replies import RefusalError
from tarse.server.spare import SpareTime

BACKLOG = 100
LONGEST_WAIT_SECONDS = 20.0

T = TypeVar("T")


class Turn(NamedTuple):
    """What a job is called with."""

    worker: int  # counted from 0
    share: float  # of the full time limit
    cancel: threading.Event


class Pool:
    """Clients take turns, each with its oldest job. It is used from the event loop only.

    The clients divide the workers' time equally, and each one's jobs divide its part. However long
    the queue is, it then empties in about one full time limit. Time that is left goes to `spare`.
    """

    def __init__(
        self, workers: int, backlog: int = BACKLOG, longest_wait: float = LONGEST_WAIT_SECONDS
    ) -> None:
        self._workers, self._backlog, self._longest_wait = workers, backlog, longest_wait
        self._threads = ThreadPoolExecutor(workers, "tarse-worker")
        self._spare = [SpareTime() for _ in range(workers)]
        self._jobs = Counter[str]()  # of each client, waiting or running
        self._waiting: dict[str, deque[asyncio.Future[int]]] = {}  # in the order of their turns

    async def run(self, client: str, job: Callable[[Turn], T]) -> T:
        """Cancelling this drops the job if it waits, and sets its flag if it runs."""
        self._jobs[client] += 1
        share, cancel = self._share(client), threading.Event()
        try:
            worker = await self._turn(client)
            # The last jobs of a burst find the queue short, but have already waited for it.
            share, loop = min(share, self._share(client)), asyncio.get_running_loop()
            running = loop.run_in_executor(self._threads, job, Turn(worker, share, cancel))
            running.add_done_callback(partial(self._finished, worker))
            return await asyncio.shield(running)
        finally:
            cancel.set()
            self._jobs -= Counter([client])

    def spare(self, worker: int) -> SpareTime:
        return self._spare[worker]

    def _share(self, client: str) -> float:
        return min(1.0, self._workers / len(self._jobs) / self._jobs[client])

    async def _turn(self, client: str) -> int:
        if free := [spare for spare in self._spare if spare.available]:
            (chosen := min(free, key=lambda spare: spare.jobs)).suspend()
            return self._spare.index(chosen)
        turn: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        queue = self._waiting.setdefault(client, deque())
        queue.append(turn)
        if sum(map(len, self._waiting.values())) > self._backlog:
            longest = max(queue, *self._waiting.values(), key=len)
            if not (refused := longest.pop()).done():
                refused.set_exception(overloaded(HTTPStatus.TOO_MANY_REQUESTS))
        try:
            async with asyncio.timeout(self._longest_wait):
                return await turn
        except (TimeoutError, asyncio.CancelledError) as error:
            with suppress(ValueError):
                queue.remove(turn)
            if not turn.cancelled() and not turn.exception():  # its turn came at that moment
                self._pass_on(turn.result())
            if isinstance(error, TimeoutError):
                raise overloaded(HTTPStatus.SERVICE_UNAVAILABLE) from None
            raise

    def _finished(self, worker: int, running: asyncio.Future[T]) -> None:
        running.exception()  # or asyncio would log the cancellation of abandoned work
        self._pass_on(worker)

    def _pass_on(self, worker: int) -> None:
        """Give a free worker to the client with the fewest jobs running, then the longest wait."""
        while self._waiting:
            client = min(self._waiting, key=lambda c: self._jobs[c] - len(self._waiting[c]))
            if queue := self._waiting.pop(client):
                self._waiting[client] = queue
                if not (turn := queue.popleft()).done():
                    return turn.set_result(worker)
        self._spare[worker].resume()


def overloaded(status: HTTPStatus) -> RefusalError:
    return RefusalError(status, "overloaded", "the server is busy: try again in a moment")
