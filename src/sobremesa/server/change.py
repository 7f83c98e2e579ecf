"""Commands, and the draft of a room that they work on."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import msgspec

from sobremesa.server.log import Line, Section, Tally
from sobremesa.server.refusal import Refusal
from sobremesa.server.state import People, Person

if TYPE_CHECKING:
    from sobremesa import Match
    from sobremesa.server.client import Client
    from sobremesa.server.room import Room
    from sobremesa.server.store import FinishedMatch, KeptSheet

S = TypeVar("S", bound=Section)
Later = Callable[[], Awaitable[Any]]
"""Works out a reply's `result`, once the change is stored and the room is free again."""


class Change:
    """A draft of a room. Nobody sees it until it is on disk, and a refusal discards it."""

    def __init__(self, room: Room, client: Client | None) -> None:
        self.room = room
        self.client = client
        self.edited: dict[type[Section], Any] = {}
        self.chat: list[Line] = []
        self.match: Match | None = room.match
        """Moves are played on the room's own match, which is rebuilt if they are not stored."""
        self.tallies: list[Tally] = []
        self.finished: FinishedMatch | None = None
        self.kept: KeptSheet | None = None
        self.erases_room = False

    def get(self, kind: type[S]) -> S:
        """A section, to read."""
        section: S = self.edited.get(kind) or self.room.get(kind)
        return section

    def edit(self, kind: type[S]) -> S:
        """A private copy of a section, to change in place."""
        if kind not in self.edited:
            stored = msgspec.json.encode(self.room.get(kind))
            self.edited[kind] = msgspec.json.decode(stored, type=kind)
        return self.get(kind)

    def say(self, **fields: Any) -> None:
        earlier = self.chat or self.room.chat
        self.chat.append(Line(earlier[-1].n + 1 if earlier else 1, **fields))

    def notice(self, code: str, **params: Any) -> None:
        """Tell the whole room, in the words of `server.notice.CODE`."""
        self.say(key=f"server.notice.{code}", params=params)

    @property
    def token(self) -> str:
        if self.client is None or self.client.token is None:
            raise Refusal("only_watching")
        return self.client.token

    def sender(self) -> Person:
        person = self.get(People).holding(self.token)
        if person is None:
            raise Refusal("join_first")
        return person

    def require_host(self) -> Person:
        person = self.sender()
        if person.id != self.get(People).host:
            raise Refusal("host_only")
        return person


class Command(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """A message that asks for something. Each subclass with a `tag` joins the protocol."""

    id: Annotated[str, msgspec.Meta(min_length=1, max_length=40)]

    def run(self, change: Change) -> Later | None:
        """Edit the draft or raise a refusal.

        This may run twice, if another process changes the room first.
        """
        raise NotImplementedError
