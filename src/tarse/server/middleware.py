"""What holds for every request and reply: the limit on bodies, and the headers."""

import asyncio
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tarse.api.played import MAX_FILE_CHARACTERS
from tarse.api.replies import RefusalError
from tarse.server.errors import error_response
from tarse.server.pool import overloaded

MAX_REQUEST_BYTES = 64_000
# A journal or a file of games is larger than any other request, so few are held at once.
MAX_JOURNAL_BYTES = MAX_FILE_CHARACTERS + MAX_REQUEST_BYTES
MOST_JOURNALS = 8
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

    large = 0  # the journals under way that are past the usual limit

    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        nonlocal large
        if scope["type"] != "http":
            return await app(scope, receive, send)
        size = int(Headers(scope=scope).get("Content-Length", MAX_JOURNAL_BYTES))
        if size <= MAX_REQUEST_BYTES or not scope["path"].endswith("/api/v1/journal"):
            return await within(MAX_REQUEST_BYTES, scope, receive, send)
        if large == MOST_JOURNALS:
            busy = overloaded(HTTPStatus.SERVICE_UNAVAILABLE)
            return await error_response(busy, {"Connection": "close"})(scope, receive, send)
        large += 1
        try:
            return await within(MAX_JOURNAL_BYTES, scope, receive, send)
        finally:
            large -= 1

    async def within(limit: int, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            unread = [await _whole_body(Headers(scope=scope), receive, limit)]
        except RefusalError as error:
            return await error_response(error, {"Connection": "close"})(scope, receive, send)

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await app(scope, replay, send)

    return limited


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
