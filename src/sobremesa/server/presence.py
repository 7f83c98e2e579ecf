"""Who is connected to a room, through this process or another."""

from __future__ import annotations

import time
from typing import Final

from sobremesa.server.client import Client

REPEAT_SECONDS: Final = 5.0
FORGET_SECONDS: Final = 3 * REPEAT_SECONDS

Lags = dict[int, float]
"""Each connected person's round trip, in seconds."""


class Presence:
    def __init__(self) -> None:
        self.here: Lags = {}
        self.elsewhere: dict[str, tuple[float, Lags]] = {}
        self.online: Lags = {}
        self.told: Lags | None = None
        self.told_at = 0.0

    def hear(self, process: str, lags: Lags) -> None:
        self.elsewhere[process] = (time.monotonic(), lags)

    def count(self, clients: list[Client]) -> bool:
        """Count heads again, and say whether anyone came or went."""
        self.here = {}
        for client in clients:
            if client.person is not None:
                self.here[client.person] = max(client.lag, self.here.get(client.person, 0.0))
        oldest = time.monotonic() - FORGET_SECONDS
        self.elsewhere = {
            process: (heard_at, lags)
            for process, (heard_at, lags) in self.elsewhere.items()
            if lags and heard_at > oldest
        }
        before, self.online = self.online, {}
        for _, lags in self.elsewhere.values():
            self.online |= lags
        self.online |= self.here
        return before.keys() != self.online.keys()

    def leads(self, process: str) -> bool:
        """Whether this process should act first for the room, so that two seldom collide."""
        if not self.elsewhere:
            return True
        return bool(self.here) and process < min(self.elsewhere)
