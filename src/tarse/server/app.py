"""The application: the API's routes, the page and the background work, put together."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import FastAPI, Query, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from pydantic import BaseModel

from tarse import Settings
from tarse.api.replies import Failure
from tarse.api.routes import ROUTES, Api
from tarse.server.errors import add_error_handlers
from tarse.server.middleware import with_body_limit, with_headers
from tarse.server.models import reply_model, request_model, route_model
from tarse.server.page import STATIC, add_page
from tarse.server.service import Clock, Service


class HealthReply(BaseModel):
    status: Literal["ok"]


def create_app(settings: Settings, *, now: Clock | None = None, page: Path = STATIC) -> FastAPI:
    """`settings` are the defaults of requests. `now` gives the time, with its zone."""
    app = bare_app()
    app.state.service = Service(settings, now)
    add_page(app, page)
    add_error_handlers(app)
    app.add_middleware(with_body_limit)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=5)
    app.add_middleware(with_headers)
    return app


def bare_app() -> FastAPI:
    """The routes alone. FastAPI's documentation pages are off: they load scripts from a CDN."""
    app = FastAPI(title="tarse", version="1", docs_url=None, redoc_url=None, lifespan=_lifespan)
    app.router.redirect_slashes = False
    failure = reply_model(Failure, "ErrorReply")
    for name, route in ROUTES.items():
        app.add_api_route(
            f"/api/v1/{name}",
            _endpoint(name),
            methods=[route.method],
            name=name,
            operation_id=name,
            description=getattr(Api, name).__doc__,
            response_model=route_model(name),
            responses={
                "4XX": {"model": failure, "description": "Bad input, or too many requests"},
                "5XX": {"model": failure, "description": "A failure outside the program"},
            },
        )

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", operation_id="healthz")
    async def healthz() -> HealthReply:
        """Whether the server is up. It waits for no search."""
        return HealthReply(status="ok")

    return app


def _endpoint(name: str) -> Callable[..., Awaitable[Response]]:
    async def endpoint(request: Request, fields: Any) -> Response:
        client = request.client.host if request.client else ""
        reply = asyncio.ensure_future(
            request.app.state.service.reply(name, fields.model_dump(), client)
        )
        gone = asyncio.ensure_future(_disconnected(request))
        try:
            await asyncio.wait([reply, gone], return_when=asyncio.FIRST_COMPLETED)
            return Response(reply.result() if reply.done() else b"", media_type="application/json")
        finally:
            reply.cancel()
            gone.cancel()

    model: Any = request_model(name)
    in_body = ROUTES[name].method == "POST"
    endpoint.__annotations__["fields"] = model if in_body else Annotated[model, Query()]
    return endpoint


async def _disconnected(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.service.start()
    try:
        yield
    finally:
        app.state.service.stop()
