"""Connections that cannot be hoarded: uvicorn waits for ever for a request's header."""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

HEADER_SECONDS = 10.0
KEEP_ALIVE_SECONDS = 130  # past Caddy's two minutes, so that the proxy is the one that hangs up
_MOST_CONNECTIONS = 1000


def most_connections() -> int:
    """Half of the file descriptors. The rest are for files, and for sockets not yet looked at."""
    if sys.platform == "win32":
        return 256  # of the 512 that `select` takes there
    import resource

    limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return min(limit // 2, _MOST_CONNECTIONS) if limit > 0 else _MOST_CONNECTIONS


class Connection(asyncio.Protocol):
    """Closed if a header is slow to come, or to make room when its client has the most.

    It hands every event on to the protocol that uvicorn would have used. `everyone` is the
    server's open connections, and `options` are what uvicorn gives a protocol.
    """

    def __init__(
        self, everyone: set["Connection"], http: Any, app_state: dict[str, Any], **options: Any
    ) -> None:
        self._everyone = everyone
        self._http: asyncio.Protocol = http(app_state=app_state | {"connection": self}, **options)
        self._requests = 0  # being answered
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        self._transport, self._host = transport, (transport.get_extra_info("peername") or [""])[0]
        self._http.connection_made(transport)
        self._await_header()
        everyone = self._everyone
        everyone.add(self)
        if len(everyone) > most_connections():
            held = Counter(each._host for each in everyone)
            spare = min(everyone, key=lambda each: (-held[each._host], each._requests, each._heard))
            everyone.discard(spare)
            spare._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._await_header()
        self._http.data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._everyone.discard(self)
        self._drop_deadline()
        self._http.connection_lost(exc)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    @contextmanager
    def answering(self) -> Iterator[None]:
        self._drop_deadline()
        self._requests += 1
        try:
            yield
        finally:
            self._requests -= 1

    def _await_header(self) -> None:
        loop = asyncio.get_running_loop()
        self._heard = loop.time()
        if not (self._requests or self._deadline):
            self._deadline = loop.call_later(HEADER_SECONDS, self._transport.abort)

    def _drop_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None


def guarded_config(app: ASGIApp, **options: Any) -> uvicorn.Config:
    """uvicorn's settings for serving `app` over such connections."""

    async def watched(scope: Scope, receive: Receive, send: Send) -> None:
        with scope["state"]["connection"].answering() if scope["type"] == "http" else nullcontext():
            await app(scope, receive, send)

    config = uvicorn.Config(
        watched,
        http="h11",
        backlog=max(1, most_connections() // 8),  # asyncio accepts so many in one go
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        **options,
    )
    config.load()
    config.http_protocol_class = partial(Connection, set(), config.http_protocol_class)  # type: ignore[assignment]
    return config
