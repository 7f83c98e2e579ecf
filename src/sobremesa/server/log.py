"""What a room's log holds. Entries state facts, so reading them back runs no command."""

from __future__ import annotations

from typing import Any, ClassVar

from msgspec import Raw, Struct

SECTIONS: dict[str, type[Section]] = {}


class Section(Struct):
    """A piece of a room's state, logged whole whenever it changes.

    Every field needs a default: a room starts with the empty section.
    """

    stored_as: ClassVar[str]

    def __init_subclass__(cls) -> None:
        SECTIONS[cls.stored_as] = cls


class Line(Struct):
    """A line of the chat: someone's text or quick phrase, or a notice from the room."""

    n: int
    person: int | None = None
    name: str | None = None
    text: str | None = None
    key: str | None = None
    params: dict[str, Any] = {}


class Tally(Struct, array_like=True):
    """The scores as they stood with `hands` hands finished."""

    hands: int
    scores: list[int]


class Entry(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """All that one command changed. A checkpoint holds the whole room, so loading starts there."""

    checkpoint: bool = False
    sections: dict[str, Raw] = {}
    record: list[str] = []
    tallies: list[Tally] = []
    chat: list[Line] = []
    done: dict[str, list[str]] = {}
    """The ids of the commands carried out, by sender, so that a repeat counts once."""
