"""Reading what clients send. docs/protocol.md describes every message."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import Any, Final, TypeVar

import msgspec

from sobremesa.server import features  # noqa: F401  (defines the commands)
from sobremesa.server.change import Command
from sobremesa.server.refusal import Refusal
from sobremesa.server.text import Token

T = TypeVar("T")


class Hello(msgspec.Struct, tag="hello", forbid_unknown_fields=True):
    token: Token | None = None


class Pong(msgspec.Struct, tag="pong", forbid_unknown_fields=True):
    n: int


class _AnyCommand(msgspec.Struct):
    id: str


COMMANDS: Final = Command.__subclasses__()
HELLO: Final = msgspec.json.Decoder(Hello)
MESSAGE: Final[msgspec.json.Decoder[Command | Pong]] = msgspec.json.Decoder(
    reduce(or_, list[Any]([Pong, *COMMANDS]))
)
_ANY_COMMAND: Final = msgspec.json.Decoder(_AnyCommand)


def read(decoder: msgspec.json.Decoder[T], message: str | bytes) -> T:
    try:
        return decoder.decode(message)
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_message", reason=str(error)[:200]) from None


def id_in(message: str | bytes) -> str | None:
    """The id of a command that could not be read, so that its refusal can still be matched."""
    try:
        return read(_ANY_COMMAND, message).id[:40]
    except Refusal:
        return None
