"""Work that nobody waits for, in the time that a worker has left over."""

import asyncio
import contextlib
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tarse import CancelledError

NICENESS = 10

T = TypeVar("T")


class SpareTime:
    """One worker's. It is used from the event loop only.

    A job runs on a thread of low priority. It is interrupted when the worker is needed, and by a
    newer job, which is likely to be a shorter one. Afterwards it is called again.
    """

    def __init__(self) -> None:
        self.jobs = 0  # waiting or running
        self._thread = ThreadPoolExecutor(1, "tarse-spare", initializer=give_way)
        self._turn, self._available = asyncio.Lock(), asyncio.Event()
        self._available.set()
        self._interrupt = threading.Event()  # the flag of the job that is running

    @property
    def available(self) -> bool:
        return self._available.is_set()

    def suspend(self) -> None:
        self._available.clear()
        self._interrupt.set()

    def resume(self) -> None:
        self._available.set()

    async def run(self, job: Callable[[float, threading.Event], T], seconds: float) -> T | None:
        """Call `job` with what is left of `seconds`, and a flag on which it is to cancel itself.

        None if the time passes before one call is let finish. Cancelling this sets the flag too.
        """
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        self._interrupt.set()
        self.jobs += 1
        try:
            while (left := end - loop.time()) > 0:
                with contextlib.suppress(TimeoutError, CancelledError):
                    async with asyncio.timeout(left) as waiting, self._turn:
                        while not self.available:
                            await self._available.wait()
                        waiting.reschedule(None)
                        return await self._call(job, max(0.0, end - loop.time()))
            return None
        finally:
            self.jobs -= 1

    async def _call(self, job: Callable[[float, threading.Event], T], seconds: float) -> T:
        flag = self._interrupt = threading.Event()
        try:
            return await asyncio.wrap_future(self._thread.submit(job, seconds, flag))
        finally:
            flag.set()


def give_way() -> None:
    """Lower this thread's priority. Only on Linux is that the thread's and not the process's."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.nice(NICENESS)
