"""One socket in a room: who holds it, and how far away it is."""

from __future__ import annotations

import time
from typing import Any, Final

import msgspec

from sobremesa.server import limits
from sobremesa.server.refusal import Refusal, explain
from sobremesa.server.wire import Wire

MOST_LAG: Final = 1.0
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
    def __init__(self, wire: Wire) -> None:
        self.token: str | None = None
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
        self.closed = False
        self._wire = wire

    def send(self, frame: dict[str, Any]) -> None:
        """This never waits, so a slow socket holds nobody up."""
        self._wire.write(_encode(frame))

    def close(self, reason: Refusal) -> None:
        self.send({"error": explain(reason)})
        self._wire.hang_up(CLOSE_CODES.get(reason.code, TRY_AGAIN))
        self.closed = True

    def next_ping(self) -> int:
        self.pings += 1
        self.pinged_at = time.monotonic()
        return self.pings

    def pong(self, number: int) -> None:
        if number == self.pings:
            self.lag = min(self.heard_at - self.pinged_at, MOST_LAG)
