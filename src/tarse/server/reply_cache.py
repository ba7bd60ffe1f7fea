"""Recent replies, and those being computed, so that no search is made twice."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from cachetools import TLRUCache

CACHE_BYTES = 8_000_000
UNPROVEN_SECONDS = 300.0
PROVEN_SECONDS = 86_400.0


class Computed(NamedTuple):
    """A reply's body, and how good it is."""

    body: bytes
    proven: bool
    share: float  # of the full time limit, that the search had
    seconds: float = 0.0  # the full time limit
    improvable: bool = False
    worker: int = 0  # whose table has the search

    def serves(self, seconds: float) -> bool:
        """Whether it will do for a request with that time limit."""
        return not self.improvable or self.seconds >= seconds

    @property
    def lifetime(self) -> float:
        """An unproven reply may be bettered, and the sooner the more it was hurried."""
        return PROVEN_SECONDS if self.proven else UNPROVEN_SECONDS * self.share


class ReplyCache:
    """Drops the least recently used replies past `size` bytes. Used from the event loop only."""

    def __init__(self, size: int = CACHE_BYTES, clock: Callable[[], float] = time.monotonic):
        self._kept: TLRUCache[Hashable, tuple[Computed, int]] = TLRUCache(
            size,
            ttu=lambda _, entry, now: now + entry[0].lifetime,
            timer=clock,
            getsizeof=lambda entry: entry[1],
        )
        self._running: dict[tuple[str, float], asyncio.Future[Computed]] = {}
        self._waiters = Counter[tuple[str, float]]()

    def kept(self, key: str) -> Computed | None:
        entry = self._kept.get(key)
        return entry[0] if entry else None

    def keep(self, key: str, computed: Computed) -> None:
        """Unless a proof, or the reply of a longer search, is kept already."""
        size, old = len(key) + len(computed.body), self.kept(key)
        outranked = old and (old.proven, old.seconds) > (computed.proven, computed.seconds)
        if size <= self._kept.maxsize and not outranked:
            self._kept[key] = computed, size

    async def get(
        self, key: str, compute: Callable[[], Awaitable[Computed]], seconds: float = 0.0
    ) -> Computed:
        """A reply as good as `seconds` make it. Its computation is cancelled once nobody waits."""
        if (kept := self.kept(key)) and kept.serves(seconds):
            return kept
        if (job := (key, seconds)) not in self._running:
            self._running[job] = asyncio.ensure_future(self._compute(key, compute))
        self._waiters[job] += 1
        try:
            return await asyncio.shield(self._running[job])
        finally:
            self._waiters[job] -= 1
            if not self._waiters[job]:
                del self._waiters[job]
                self._running.pop(job).cancel()

    async def _compute(self, key: str, compute: Callable[[], Awaitable[Computed]]) -> Computed:
        self.keep(key, computed := await compute())
        return computed
