"""All the rooms that one process has in memory, and what they share."""

from __future__ import annotations

import asyncio
import hmac
import re
import secrets
import time
from collections.abc import Coroutine
from typing import Any, Final, TypeVar

import msgspec

from sobremesa.server import limits
from sobremesa.server.change import Change
from sobremesa.server.features.people import admit
from sobremesa.server.log import Entry
from sobremesa.server.peers import Peers, PostgresPeers
from sobremesa.server.refusal import Refusal
from sobremesa.server.room import Room
from sobremesa.server.settings import Settings
from sobremesa.server.state import People
from sobremesa.server.store import Store
from sobremesa.server.text import hash_token
from sobremesa.server.thinking import Thinkers

IDLE_ROOM_SECONDS: Final = 60
ROUND_SECONDS: Final = 1.0
ROOMS_AT_A_TIME: Final = 20

_ROOM_ID: Final = re.compile(r"[A-Za-z0-9_-]{16}")

T = TypeVar("T")


class House:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.rooms: dict[str, Room] = {}
        self.sockets = 0
        self.thinkers = Thinkers()
        self.peers = PostgresPeers(self) if store.shared else Peers()
        self._open_rooms = limits.Allowance(
            limits.OPEN_ROOMS_A_SECOND, limits.OPEN_ROOMS_IN_A_BURST
        )
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self) -> None:
        self.peers.start()
        self.spawn(self._do_rounds())

    async def stop(self) -> None:
        for room in list(self.rooms.values()):
            async with room.lock:
                room.close(Refusal("stopping"))
        await self.peers.stop()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.thinkers.close()

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def link_to(self, room_id: str) -> str:
        return f"{self.settings.url}/r/{room_id}"

    def is_host_key(self, key: str | None) -> bool:
        return hmac.compare_digest((key or "").encode(), self.store.host_key.encode())

    async def create_room(self, token: str, name: str | None, host_key: str | None) -> str:
        if not self.is_host_key(host_key):
            if not self.settings.open_rooms:
                raise Refusal("host_link_needed")
            if not self._open_rooms.spend():
                raise Refusal("too_fast")
        room = Room(self, secrets.token_urlsafe(12))
        change = Change(room, None)
        founder = change.edit(People).founder = hash_token(room.id, token)
        if name is not None:
            admit(change, founder, name)
        entry = room.entry_for(change, {}) or Entry()
        entry.checkpoint = True
        await self.store.create_room(room.id, msgspec.json.encode(entry), limits.ROOMS)
        return room.id

    def room(self, room_id: str) -> Room:
        """The room with this id. It reads its log when the first socket enters."""
        if room_id not in self.rooms:
            self.rooms[checked_room_id(room_id)] = Room(self, room_id)
        room = self.rooms[room_id]
        room.used_at = time.monotonic()
        return room

    async def current(self, room_id: str) -> Room:
        """The room with this id, up to date, for a request that reads its sections."""
        room = self.room(room_id)
        await room.load()
        return room

    def forget(self, room: Room) -> None:
        if self.rooms.get(room.id) is room:
            del self.rooms[room.id]

    async def _do_rounds(self) -> None:
        """Ping sockets, drop silent ones and unload empty rooms, a few rooms at a time."""
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            for count, room in enumerate(list(self.rooms.values()), 1):
                _look_after(room, time.monotonic())
                if count % ROOMS_AT_A_TIME == 0:
                    await asyncio.sleep(0)


def checked_room_id(room_id: str) -> str:
    if not _ROOM_ID.fullmatch(room_id):
        raise Refusal("no_such_room")
    return room_id


def _look_after(room: Room, now: float) -> None:
    for client in room.clients:
        if now - client.heard_at > limits.SILENCE_SECONDS:
            client.close(Refusal("silent"))
        elif now - client.pinged_at > limits.PING_SECONDS:
            client.send({"ping": client.next_ping()})
    if not room.clients and not room.lock.locked() and now - room.used_at > IDLE_ROOM_SECONDS:
        room.close(Refusal("stopping"))
