"""One socket in a room: who holds it, how far away it is, and the frames waiting for it."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from typing import Any, Final

import msgspec

from sobremesa.server import limits
from sobremesa.server.refusal import Refusal, explain

MOST_LAG: Final = 1.0
GOODBYE_SECONDS: Final = 2.0
TRY_AGAIN: Final = 1013
CLOSE_CODES: Final = {
    "bad_message": 4400,
    "removed": 4403,
    "no_such_room": 4404,
    "too_many_tabs": 4429,
    "unreadable_room": 4500,
}

_encode = msgspec.json.Encoder().encode


class Client:
    def __init__(self, token: str | None) -> None:
        self.token = token
        """The hash of its token; None for a table-centre screen."""
        self.person: int | None = None
        self.seat: int | None = None
        self.viewer: int | None = None
        """The seat whose cards it is shown: its own, unless that is veiled."""
        self.events_sent = 0
        self.lag = 0.0
        """The last round trip, in seconds."""
        self.heard_at = self.pinged_at = time.monotonic()
        self.pings = 0
        self.allowance = limits.Allowance(limits.COMMANDS_A_SECOND, limits.COMMANDS_IN_A_BURST)
        self.outbox: deque[bytes] = deque()
        self.close_code: int | None = None
        self.writer: asyncio.Task[None] | None = None
        self.listener: asyncio.Task[Any] | None = None
        """The task that reads the socket, while it is waiting for a message."""
        self._wakeup: asyncio.Future[None] | None = None

    def send(self, frame: dict[str, Any]) -> None:
        """Queue a frame. This never waits: a socket that falls too far behind is dropped."""
        if self.close_code is not None:
            return
        if len(self.outbox) >= limits.QUEUED_FRAMES:
            self.outbox.clear()
            self._hang_up(TRY_AGAIN)
        else:
            self.outbox.append(_encode(frame))
            self._wake()

    def close(self, reason: Refusal) -> None:
        self.send({"error": explain(reason)})
        if self.close_code is None:
            self._hang_up(CLOSE_CODES.get(reason.code, TRY_AGAIN))

    def _hang_up(self, code: int) -> None:
        self.close_code = code
        self._wake()
        if self.listener is not None:
            self.listener.cancel()
        if self.writer is not None:
            asyncio.get_running_loop().call_later(GOODBYE_SECONDS, self.writer.cancel)

    def more_to_send(self) -> asyncio.Future[None]:
        self._wakeup = asyncio.get_running_loop().create_future()
        return self._wakeup

    def _wake(self) -> None:
        if self._wakeup is not None and not self._wakeup.done():
            self._wakeup.set_result(None)

    def next_ping(self) -> int:
        self.pings += 1
        self.pinged_at = time.monotonic()
        return self.pings

    def pong(self, number: int) -> None:
        if number == self.pings:
            self.lag = min(self.heard_at - self.pinged_at, MOST_LAG)
