"""The parts of a frame, and sending the changed ones to a room's sockets."""

from __future__ import annotations

from collections.abc import Callable, Set
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeVar

import msgspec

from sobremesa.server.log import Section

if TYPE_CHECKING:
    from sobremesa.server.client import Client
    from sobremesa.server.room import Room

Topic = type[Section] | str
"""Something that can change: a section, or one of the three below."""
RECORD: Final = "record"
CHAT: Final = "chat"
PRESENCE: Final = "presence"

RECENT_EVENTS: Final = 60

Build = TypeVar("Build", bound=Callable[..., Any])


class _Part(NamedTuple):
    topics: frozenset[Topic]
    build: Callable[..., Any]
    personal: bool


_PARTS: dict[str, _Part] = {}


def part(name: str, *topics: Topic, personal: bool = False) -> Callable[[Build], Build]:
    """Add a part to the frame, sent again whenever one of its topics changes.

    The function takes the room, and also the client if the part is personal.
    """

    def register(build: Build) -> Build:
        _PARTS[name] = _Part(frozenset(topics), build, personal)
        return build

    return register


def first_frame(room: Room, client: Client) -> dict[str, Any]:
    frame: dict[str, Any] = {
        name: build(room, client) if personal else build(room)
        for name, (_, build, personal) in _PARTS.items()
    }
    seen = room.match.event_count(client.viewer) if room.match else 0
    client.events_sent = max(0, seen - RECENT_EVENTS)
    return {"first": True, **frame, "events": _news(room, client), "ping": client.next_ping()}


def broadcast(
    room: Room,
    changed: Set[Topic],
    *,
    ping: bool,
    asker: Client | None = None,
    reply: dict[str, Any] | None = None,
    skip: Client | None = None,
) -> None:
    """Send everyone the parts that changed; the asker's frame also carries the reply."""
    shared: dict[str, Any] = {}
    personal = []
    for name, (topics, build, is_personal) in _PARTS.items():
        if topics.isdisjoint(changed):
            continue
        if is_personal:
            personal.append((name, build))
        else:
            shared[name] = msgspec.Raw(msgspec.json.encode(build(room)))
    for client in room.clients:
        if client is skip:
            continue
        frame = shared.copy()
        for name, build in personal:
            frame[name] = build(room, client)
        if RECORD in changed and (events := _news(room, client)):
            frame["events"] = events
        if ping:
            frame["ping"] = client.next_ping()
        if client is asker and reply is not None:
            frame["reply"] = reply
        if frame:
            client.send(frame)


def send_part(room: Room, client: Client, name: str) -> None:
    client.send({name: _PARTS[name].build(room, client)})


def _news(room: Room, client: Client) -> list[Any]:
    if room.match is None:
        return []
    events = room.match.events(client.viewer, client.events_sent)
    client.events_sent += len(events)
    return events
