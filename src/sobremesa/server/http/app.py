"""Putting the routes together, behind the checks that every request gets."""

from __future__ import annotations

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sobremesa.server.house import House
from sobremesa.server.http import history, pages, rooms, sheets
from sobremesa.server.http.responses import refused
from sobremesa.server.http.sockets import serve_socket
from sobremesa.server.refusal import Refusal

SECURITY_HEADERS: Final = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
}


def make_app(house: House) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        house.start()
        yield
        await house.stop()

    def on_refusal(_: Request, error: Exception) -> Response:
        assert isinstance(error, Refusal)
        return refused(error)

    # Windows takes this type from its registry, where it is often wrong, and modules need it.
    mimetypes.add_type("text/javascript", ".js")
    site = Starlette(
        routes=[*rooms.ROUTES, *history.ROUTES, *sheets.ROUTES, *pages.ROUTES],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={Refusal: on_refusal, ClientDisconnect: lambda *_: Response(None, 400)},
        lifespan=lifespan,
    )
    site.state.house = house

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                headers.setdefault("cache-control", "no-cache")
            await send(message)

        if scope["type"] == "websocket":
            # Straight to the handler: each layer of middleware would tax every frame.
            if _is_from_our_page(scope, house):
                await serve_socket(house, scope, receive, send)
            else:
                await send({"type": "websocket.close"})
        elif scope.get("method") == "POST" and not _is_from_our_page(scope, house):
            await refused(Refusal("foreign_page"))(scope, receive, send_secured)
        else:
            await site(scope, receive, send_secured)

    return app


def _is_from_our_page(scope: Scope, house: House) -> bool:
    """Browsers name the page behind a request. Other clients name none, and have none to abuse."""
    headers = Headers(scope=scope)
    origin = headers.get("origin")
    if origin is None:
        return True
    ours = (headers.get("host", "").lower(), urlsplit(house.settings.url).netloc.lower())
    return origin.partition("://")[2].lower() in filter(None, ours)
