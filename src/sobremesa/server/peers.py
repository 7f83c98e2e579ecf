"""Keeping in step with the other processes on a PostgreSQL database.

The log's primary key settles who wrote first. Notifications only wake the others sooner than the
slow poll would, and carry who is online, which is not worth storing.
"""

from __future__ import annotations

import asyncio
import contextlib
import secrets
import threading
import time
from typing import TYPE_CHECKING, Final

import msgspec

from sobremesa.server.presence import REPEAT_SECONDS, Lags
from sobremesa.server.refusal import Refusal

if TYPE_CHECKING:
    from sobremesa.server.house import House
    from sobremesa.server.room import Room

POLL_SECONDS: Final = 2.0
LAG_WORTH_TELLING: Final = 0.05


class News(msgspec.Struct, omit_defaults=True):
    process: str
    room: str
    seq: int
    here: Lags | None = None
    asks_who_is_there: bool = False


class Peers:
    """A process that has its database to itself has nobody to tell."""

    name = ""

    def start(self) -> None: ...
    async def stop(self) -> None: ...
    def tell(self, room: Room) -> None: ...
    def tell_presence(self, room: Room) -> None: ...
    def tell_erased(self, room: Room) -> None: ...


class PostgresPeers(Peers):
    def __init__(self, house: House) -> None:
        self.house = house
        self.name = secrets.token_hex(6)
        self._unsent: list[News] = []
        self._sending: asyncio.Task[None] | None = None
        self._stopped = threading.Event()

    def start(self) -> None:
        loop = asyncio.get_running_loop()

        def hand_over(payload: str) -> None:
            if not self._stopped.is_set():
                loop.call_soon_threadsafe(self._hear, payload)

        listen = self.house.store.listen
        threading.Thread(target=listen, args=(hand_over, self._stopped), daemon=True).start()
        self.house.spawn(self._poll())

    async def stop(self) -> None:
        self._stopped.set()
        if self._sending is not None:
            await self._sending

    def tell(self, room: Room) -> None:
        self._send(News(self.name, room.id, room.seq))

    def tell_erased(self, room: Room) -> None:
        self._send(News(self.name, room.id, room.seq + 1))

    def tell_presence(self, room: Room) -> None:
        presence, now = room.presence, time.monotonic()
        here, told = presence.here, presence.told
        due = bool(here) and now - presence.told_at > REPEAT_SECONDS
        if told is None or due or _differ(here, told):
            presence.told, presence.told_at = here, now
            self._send(News(self.name, room.id, room.seq, here, told is None))

    def _send(self, news: News) -> None:
        self._unsent.append(news)
        if self._sending is None or self._sending.done():
            self._sending = self.house.spawn(self._flush())

    async def _flush(self) -> None:
        while self._unsent:
            batch, self._unsent = self._unsent, []
            with contextlib.suppress(Refusal):  # The poll makes up for lost news.
                await self.house.store.notify([msgspec.json.encode(n).decode() for n in batch])

    def _hear(self, payload: str) -> None:
        news = msgspec.json.decode(payload, type=News)
        room = self.house.rooms.get(news.room)
        if room is None or news.process == self.name:
            return
        if news.here is not None:
            room.presence.hear(news.process, news.here)
        if news.asks_who_is_there:
            room.presence.told_at = 0.0
        self.house.spawn(_refresh(room, news.seq))

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            rooms = [room for room in self.house.rooms.values() if room.clients]
            with contextlib.suppress(Refusal):
                heads = await self.house.store.heads([room.id for room in rooms])
                for room in rooms:
                    await _refresh(room, heads.get(room.id, room.seq + 1))


async def _refresh(room: Room, head: int) -> None:
    with contextlib.suppress(Refusal):
        await room.refresh(head)


def _differ(here: Lags, told: Lags) -> bool:
    if here.keys() != told.keys():
        return True
    return any(abs(lag - told[person]) > LAG_WORTH_TELLING for person, lag in here.items())
