"""Every limit on what a client may send or hold. docs/limits.md explains them."""

from __future__ import annotations

import time
from typing import Final

MESSAGE_BYTES: Final = 8192
NAME_CHARACTERS: Final = 24
CHAT_CHARACTERS: Final = 300
MOVE_CHARACTERS: Final = 400
CHAT_LINES: Final = 50

PEOPLE: Final = 60
SEATS: Final = 10
CLAIMS: Final = 10
ACCOUNTS: Final = 200
STAKE: Final = 1_000_000
CLOCK_SECONDS: Final = 600
MOVES_IN_A_MATCH: Final = 50_000
MATCHES_IN_A_ROOM: Final = 10_000
SHEETS_IN_A_ROOM: Final = 10_000
CORRECTIONS_SHOWN: Final = 3
RENAMES_FOLLOWED: Final = 200
ROOMS: Final = 200_000

SOCKETS: Final = 10_000
SOCKETS_OF_A_PERSON: Final = 8
VISITORS_IN_A_ROOM: Final = 50
UNREAD_BYTES: Final = 512 * 1024

COMMANDS_A_SECOND: Final = 20
COMMANDS_IN_A_BURST: Final = 200
OPEN_ROOMS_A_SECOND: Final = 1
OPEN_ROOMS_IN_A_BURST: Final = 100

REQUEST_SECONDS: Final = 20
HELLO_SECONDS: Final = 10
PING_SECONDS: Final = 10
SILENCE_SECONDS: Final = 25


class Allowance:
    """A token bucket. Each socket has its own, so a family behind one address never shares one."""

    __slots__ = ("burst", "counted_at", "left", "rate")

    def __init__(self, rate: float, burst: float) -> None:
        self.rate = rate
        self.burst = self.left = burst
        self.counted_at = time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self.left = min(self.burst, self.left + (now - self.counted_at) * self.rate)
        self.counted_at = now
        if self.left < 1:
            return False
        self.left -= 1
        return True

    def refund(self) -> None:
        self.left += 1
