"""A live room: check a command, store it, and only then tell everyone."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Set
from typing import TYPE_CHECKING, Any, Final

import msgspec

from sobremesa import GAMES
from sobremesa.server import frames, limits
from sobremesa.server.change import Change, Later
from sobremesa.server.client import Client
from sobremesa.server.director import Director
from sobremesa.server.features.matches import close_for_new_rules
from sobremesa.server.frames import PRESENCE, Topic
from sobremesa.server.log import Entry
from sobremesa.server.memory import Memory
from sobremesa.server.presence import Presence
from sobremesa.server.refusal import Refusal, report
from sobremesa.server.state import Answers, People, Sitting
from sobremesa.server.store import Append, Conflict

if TYPE_CHECKING:
    from sobremesa.server.house import House

Action = Callable[[Change], Later | None]

ATTEMPTS: Final = 2 * limits.COMMANDS_IN_A_BURST
"""Enough to outlast a whole burst of commands that keeps winning on another process."""

_encode = msgspec.json.Encoder().encode
_decode_entry = msgspec.json.Decoder(Entry).decode


class Room(Memory):
    def __init__(self, house: House, room_id: str) -> None:
        super().__init__()
        self.house = house
        self.id = room_id
        self.clients: list[Client] = []
        self.presence = Presence()
        self.director = Director(self)
        self.lock = asyncio.Lock()
        """Held while the match may be ahead of the log. No frame is built without it."""
        self.used_at = time.monotonic()
        self.closed_by: Refusal | None = None
        self._shown_match = 0

    @property
    def link(self) -> str:
        return self.house.link_to(self.id)

    async def perform(
        self, action: Action, client: Client | None = None, command_id: str | None = None
    ) -> Later | None:
        """Carry out a client's command, or the room's own action, or raise its refusal.

        The client is sent the reply, unless the action returns a result that is still to come.
        """
        async with self.lock:
            for _ in range(ATTEMPTS):
                try:
                    return await self._attempt(action, client, command_id)
                except Conflict:
                    await self._catch_up()
            raise Refusal("busy")

    async def _attempt(
        self, action: Action, client: Client | None, command_id: str | None
    ) -> Later | None:
        self._require_open()
        done = {}
        if client and client.token and command_id:
            sender = client.token[:12]
            if self.has_done(sender, command_id):
                client.send({"reply": {"id": command_id}})
                return None
            done = {sender: [command_id]}
        change = Change(self, client)
        try:
            result = action(change)
            if change.erases_room:
                await self.house.store.delete_room(self.id)
                self.house.peers.tell_erased(self)
                self._publish(set(), client, {"id": command_id})
                self.close(Refusal("no_such_room"))
                return None
            # A question that is sent again must be answered again.
            entry = self.entry_for(change, {} if result else done)
            if entry is not None:
                row = Append(
                    self.id,
                    self.seq + 1,
                    entry.checkpoint,
                    _encode(entry),
                    change.finished,
                    change.kept,
                )
                await self.house.store.append(row)
        except Exception as error:
            self._forget_unstored_moves(error)
            raise
        changed: Set[Topic] = set()
        if entry is not None:
            self.match = change.match
            changed = self.absorb(entry)
            self.house.peers.tell(self)
        if client and changed == {Answers}:  # Only whoever answers a race hears of it.
            frames.send_part(self, client, "play")
        self._publish(changed, client, None if result else {"id": command_id})
        return result

    def _forget_unstored_moves(self, error: Exception) -> None:
        if self.match is not None and self.match.length + 1 != len(self.record):
            self.rebuild_match()
        if isinstance(error, Refusal) and error.code == "not_saved":
            self.director.restart_clock()

    async def enter(self, client: Client) -> None:
        async with self.lock:
            await self._load()
            self._identify(client)
            self._make_room_for(client)
            self.clients.append(client)
            self._publish(set(), skip=client)
            client.send(frames.first_frame(self, client))

    async def load(self) -> None:
        async with self.lock:
            await self._load()

    async def _load(self) -> None:
        if self.seq == 0 or self.house.store.shared:
            await self._catch_up()
        self._require_open()

    async def leave(self, client: Client) -> None:
        async with self.lock:
            self.used_at = time.monotonic()
            if client in self.clients:
                self.clients.remove(client)
                self._publish(set())

    async def refresh(self, head: int = 0) -> None:
        """Take in what other processes have done: entries up to `head`, and who is online."""
        async with self.lock:
            if head > self.seq:
                await self._catch_up()
            self._publish(set())

    def close(self, reason: Refusal) -> None:
        """Stop serving this room from memory."""
        self.closed_by = reason
        self.director.stop()
        self.house.forget(self)
        for client in self.clients:
            client.close(reason)
        self.clients = []
        Memory.__init__(self)  # Free it now: the director's reference would keep it for hours.

    def _require_open(self) -> None:
        if self.closed_by is not None:
            raise Refusal(self.closed_by.code)

    def _make_room_for(self, client: Client) -> None:
        """Visitors may find the room full; a person always gets in, at their oldest tab's cost."""
        alike = [c for c in self.clients if c.person == client.person and not c.closed]
        if client.person is None and len(alike) >= limits.VISITORS_IN_A_ROOM:
            raise Refusal("too_many_visitors")
        if client.person is not None and len(alike) >= limits.SOCKETS_OF_A_PERSON:
            alike[0].close(Refusal("too_many_tabs"))

    async def _catch_up(self) -> None:
        self._require_open()
        rows = await self.house.store.entries(self.id, self.seq)
        if not rows:
            self.close(Refusal("no_such_room"))
            self._require_open()
        if rows[-1][0] == self.seq:
            return
        changed: set[Topic] = set()
        try:
            number = self.get(Sitting).number
            for seq, body in rows:
                if seq > self.seq:
                    changed |= self.absorb(_decode_entry(body))
                    self.seq = seq
            if self.match and self.record and number == self.get(Sitting).number:
                self.follow_record()
            else:
                await self._load_match()
        except (Refusal, Conflict):
            self.close(Refusal("not_saved"))
        except Exception as error:
            report(f"reading the room that starts {self.id[:4]}", error)
            self.close(Refusal("unreadable_room"))
        self._require_open()
        self._publish(changed)

    async def _load_match(self) -> None:
        sitting = self.get(Sitting)
        revision = GAMES[sitting.game].revision if self.record else sitting.revision
        if sitting.revision > revision:
            raise LookupError("the match was started by a newer version")
        try:
            await asyncio.to_thread(self.rebuild_match)
        except ValueError:
            if sitting.revision == revision:
                raise
            self.match = None
            await self._attempt(close_for_new_rules, None, None)

    def _identify(self, client: Client) -> None:
        people, sitting = self.get(People), self.get(Sitting)
        person = people.holding(client.token)
        client.person = person.id if person else None
        seat = client.seat = sitting.seat_of(client.person)
        viewer = None if seat is None or sitting.players[seat].veiled else seat
        if self._shown_match != sitting.number:
            client.events_sent = 0
        elif viewer != client.viewer and self.match is not None:
            client.events_sent = self.match.event_count(viewer)
        client.viewer = viewer

    def _publish(
        self,
        changed: Set[Topic],
        asker: Client | None = None,
        reply: dict[str, Any] | None = None,
        skip: Client | None = None,
    ) -> None:
        if self.closed_by is not None:
            return
        new_faces, removed = People in changed or Sitting in changed, []
        if new_faces:
            removed = [c for c in self.clients if c.person and not self.get(People).find(c.person)]
            for client in self.clients:
                self._identify(client)
            self._shown_match = self.get(Sitting).number
        if new_faces or not changed:
            if self.presence.count(self.clients):
                changed = changed | {PRESENCE}
            self.house.peers.tell_presence(self)
        race_opened = self.director.review()
        frames.broadcast(self, changed, ping=race_opened, asker=asker, reply=reply, skip=skip)
        for client in removed:
            client.close(Refusal("removed"))
