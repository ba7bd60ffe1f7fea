"""Serving the application on a port."""

import errno
import os
import socket

import uvicorn
from fastapi import FastAPI

from tarse import BadOptionError, TarseError
from tarse.server.connections import guarded_config

GRACE_SECONDS = 5


class CannotListenError(TarseError):
    """The system refused the address."""

    code = "cannot_listen"


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 takes any free one."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError):
        raise BadOptionError(f"--host {host!r} is not a known name or address") from None
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = f"port {port} is in use on {host}: choose another with --port"
        else:
            reason = f"cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}"
        raise CannotListenError(reason) from None
    # Else a reply's body waits for the client to acknowledge its headers: 40 ms on Linux.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Server(uvicorn.Server):
    """Logs no requests: their addresses hold the players' games."""

    def __init__(self, app: FastAPI) -> None:
        config = guarded_config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        super().__init__(config)
        self._service = app.state.service

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(socket.SOMAXCONN)  # those that wait in the kernel cost nothing

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._service.stop()  # first, since uvicorn waits for the requests in flight
        await super().shutdown(sockets)
