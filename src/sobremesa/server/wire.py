"""uvicorn's two kinds of connection, adapted. These lean on its internals, hence its tight pin."""

from __future__ import annotations

import asyncio
import struct
from typing import Final

from starlette.types import Scope
from uvicorn.protocols.http.h11_impl import H11Protocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from sobremesa.server import limits

GOODBYE_SECONDS: Final = 2.0

_EXTENSION: Final = "sobremesa.wire"
_WHOLE_TEXT: Final = 0x81
# RFC 6455, section 5.2: a frame's length takes one, three or nine bytes.
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


class ImpatientHttp(H11Protocol):
    """Drops a connection that is too long over sending a request, which uvicorn never would."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._look_again()

    def _look_again(self) -> None:
        self.loop.call_later(limits.REQUEST_SECONDS, self._drop_if_stuck, self.cycle)

    def _drop_if_stuck(self, earlier: RequestResponseCycle | None) -> None:
        if self not in self.connections:  # It closed, or became a WebSocket.
            return
        answering = earlier and not (earlier.more_body or earlier.response_complete)
        if self.cycle is earlier and not answering:
            self.transport.abort()
        else:
            self._look_again()


class Wire(WebSocketsSansIOProtocol):
    """A WebSocket that writes a frame at once, with the transport's buffer as its bounded queue.

    Through ASGI each frame would cost a task switch and two transcodings.
    """

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"wire": self}
        await super().run_asgi()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Left in reference cycles, closed sockets would pile up until a full collection.
        self.conn.parser.close()
        if hasattr(self, "scope"):
            self.scope["extensions"].pop(_EXTENSION, None)

    def write(self, text: bytes) -> None:
        """Send UTF-8 text without waiting. A peer that has fallen too far behind is cut off."""
        transport, size = self.transport, len(text)
        if self.close_sent or transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            transport.abort()
        elif size < 126:
            transport.write(_SHORT(_WHOLE_TEXT, size) + text)
        elif size < 1 << 16:
            transport.write(_MEDIUM(_WHOLE_TEXT, 126, size) + text)
        else:
            transport.write(_LONG(_WHOLE_TEXT, 127, size) + text)

    def hang_up(self, code: int) -> None:
        """Say goodbye, wake the handler, and do not wait long for a peer that may be gone."""
        if self.close_sent or self.transport.is_closing():
            return
        self.conn.send_close(code)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self.close_timer = self.loop.call_later(GOODBYE_SECONDS, self.transport.abort)

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading after every message. Once the handler is behind is soon enough.
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False


def wire_of(scope: Scope) -> Wire:
    wire: Wire = scope["extensions"][_EXTENSION]["wire"]
    return wire
