"""Running the server until it is told to stop."""

from __future__ import annotations

import contextlib
import errno
import gc
import re
import signal
import socket
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple

import uvicorn

from sobremesa.server import limits, network
from sobremesa.server.house import House
from sobremesa.server.http import make_app
from sobremesa.server.refusal import CannotStart
from sobremesa.server.settings import Settings
from sobremesa.server.store import Store
from sobremesa.server.tunnel import quick_tunnel
from sobremesa.server.wire import ImpatientHttp, Wire

_ORIGIN: Final = re.compile(r"https?://[\w.\[\]:-]+", re.IGNORECASE)


class Opening(NamedTuple):
    """How to reach a server that is ready."""

    url: str
    local_url: str
    other_urls: list[str]
    host_key: str


def run(
    host: str,
    port: int,
    database: str | Path,
    settings: Settings,
    *,
    share: bool,
    on_ready: Callable[[Opening], None],
) -> None:
    """Serve, or raise `CannotStart`. With no `settings.url`, the address is worked out here."""
    url = settings.url.strip().rstrip("/")
    if url and not _ORIGIN.fullmatch(url):
        raise CannotStart("bad_public_url", url=settings.url)
    if url and share:
        raise CannotStart("share_or_public_url")
    # uvicorn stops gracefully and then raises the signal again, which must still clean up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with contextlib.ExitStack() as cleanup, contextlib.suppress(KeyboardInterrupt):
        listener = cleanup.enter_context(_listen(host, port))
        port = listener.getsockname()[1]
        store = cleanup.enter_context(contextlib.closing(Store(database)))
        local = network.origins("127.0.0.1" if host in network.EVERY_INTERFACE else host, port)[0]
        if share:
            url = cleanup.enter_context(quick_tunnel(local))
        url, *others = [url] if url else network.origins(host, port)
        server = uvicorn.Server(configure(House(store, replace(settings, url=url))))
        network.allow_many_sockets()
        _calm_the_collector()
        on_ready(Opening(url, local, others, store.host_key))
        server.run([listener])


def configure(house: House) -> uvicorn.Config:
    return uvicorn.Config(
        make_app(house),
        http=ImpatientHttp,
        ws=Wire,
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,  # It costs a third of the throughput.
        ws_ping_interval=None,  # The protocol's own ping also measures lag.
        proxy_headers=False,  # Nothing depends on a client's address.
        server_header=False,
        access_log=False,  # A request's path holds its room's link.
        log_config=None,
        log_level="error",
        lifespan="on",
        timeout_graceful_shutdown=3,
    )


def _listen(host: str, port: int) -> socket.socket:
    try:
        return network.listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart("port_busy", port=port, other=port % 65535 + 1) from None
        raise CannotStart("cannot_listen", host=host, port=port, cause=error.strerror) from None


def _calm_the_collector() -> None:
    """A full collection stops every table for as long as it takes to visit every socket."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
