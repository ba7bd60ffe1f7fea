"""What holds for every request and reply: the limit on bodies, and the headers."""

import asyncio
import re
from collections import Counter
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tarse.api.played import MAX_CHAT_CHARACTERS, MAX_FILE_CHARACTERS
from tarse.api.replies import RefusalError
from tarse.server.errors import error_response
from tarse.server.pool import overloaded

MAX_REQUEST_BYTES = 64_000
# A journal or a file of games is larger than any other request, so few are held at once.
MAX_JOURNAL_BYTES = MAX_FILE_CHARACTERS + MAX_REQUEST_BYTES
MOST_JOURNALS = 8
_LARGE = {
    "journal": (MAX_JOURNAL_BYTES, MOST_JOURNALS),
    "league": (MAX_CHAT_CHARACTERS + MAX_REQUEST_BYTES, 2),
}
_LOOPBACK = re.compile(r"(localhost|(::ffff:)?127(\.\d+){3}|::1|\[::1])(:\d+)?")
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP", "Via")
BODY_SECONDS = 30

_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def with_body_limit(app: ASGIApp) -> ASGIApp:
    """Read each body before routing, so that one in chunks meets the limit as well."""

    large = Counter[str]()  # the requests under way that are past the usual limit, by route

    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        route = scope["path"].rpartition("/api/v1/")[2]
        if route == "league" and not _is_local(scope):
            reason = "a chat is read only on your own device: use `tarse league`, or a static site"
            refusal = RefusalError(HTTPStatus.FORBIDDEN, "not_local", reason)
            return await _refuse(refusal, scope, receive, send)
        limit, most = _LARGE.get(route, (MAX_REQUEST_BYTES, 0))
        if min(limit, int(Headers(scope=scope).get("Content-Length", limit))) <= MAX_REQUEST_BYTES:
            return await within(MAX_REQUEST_BYTES, scope, receive, send)
        if large[route] == most:
            return await _refuse(overloaded(HTTPStatus.SERVICE_UNAVAILABLE), scope, receive, send)
        large[route] += 1
        try:
            return await within(limit, scope, receive, send)
        finally:
            large[route] -= 1

    async def within(limit: int, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            unread = [await _whole_body(Headers(scope=scope), receive, limit)]
        except RefusalError as error:
            return await _refuse(error, scope, receive, send)

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await app(scope, replay, send)

    return limited


async def _refuse(error: RefusalError, scope: Scope, receive: Receive, send: Send) -> None:
    """The body is left unread, so the connection can serve no other request."""
    await error_response(error, {"Connection": "close"})(scope, receive, send)


def _is_local(scope: Scope) -> bool:
    """Whether the client is on this machine, and is no proxy for one elsewhere."""
    headers, (client, _) = Headers(scope=scope), scope.get("client") or ("", 0)
    ends = (client, headers.get("Host", ""))
    return all(map(_LOOPBACK.fullmatch, ends)) and not any(map(headers.get, _PROXY_HEADERS))


def with_headers(app: ASGIApp) -> ASGIApp:
    async def headed(scope: Scope, receive: Receive, send: Send) -> None:
        async def add_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_SECURITY_HEADERS)
                headers["Cache-Control"] = _cache_control(path, message["status"])
            await send(message)

        path = scope.get("path", "")
        await app(scope, receive, add_headers)

    return headed


def _cache_control(path: str, status: int) -> str:
    if status >= HTTPStatus.BAD_REQUEST or path.startswith("/api/"):
        return "no-store"
    # An asset's name holds a hash of its content.
    return "public, max-age=31536000, immutable" if path.startswith("/assets/") else "no-cache"


async def _whole_body(headers: Headers, receive: Receive, limit: int) -> Message:
    _check_size(int(headers.get("Content-Length", 0)), limit)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                _check_size(len(body), limit)
                if not message.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        reason = f"the body did not arrive within {BODY_SECONDS} s"
        raise RefusalError(HTTPStatus.REQUEST_TIMEOUT, "request_timeout", reason) from None
    return message


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        reason = f"the request is past the limit of {limit // 1000:,} kB"
        raise RefusalError(HTTPStatus(413), "too_large", reason)
