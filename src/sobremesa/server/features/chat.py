"""The room's chat, its quick phrases, and the games in which talking is a move."""

from __future__ import annotations

import contextlib
import time
from typing import TYPE_CHECKING, Final

from sobremesa import IllegalMove
from sobremesa.server import limits
from sobremesa.server.change import Change, Command
from sobremesa.server.features.play import own_seat, play
from sobremesa.server.frames import CHAT, part
from sobremesa.server.log import Line, Section
from sobremesa.server.refusal import Refusal
from sobremesa.server.text import clean_text

if TYPE_CHECKING:
    from sobremesa.server.room import Room

PHRASES: Final = (
    *("your_turn", "well_played", "lucky", "bluffing", "ouch", "laugh"),
    *("one_moment", "back", "rematch", "cheers"),
)
HECKLE_SECONDS: Final = 10


class Heckle(Section):
    stored_as = "heckle"

    at: float = 0.0


@part("chat", CHAT)
def chat_part(room: Room) -> list[Line]:
    return room.chat


class Chat(Command, tag="chat"):
    text: str = ""
    phrase: str | None = None

    def run(self, change: Change) -> None:
        person = change.sender()
        if self.phrase is None:
            text = clean_text(self.text, limits.CHAT_CHARACTERS)
            change.say(person=person.id, name=person.name, text=text)
        elif self.phrase in PHRASES:
            change.say(person=person.id, name=person.name, key=f"server.phrase.{self.phrase}")
        else:
            raise Refusal("unknown_phrase")
        with contextlib.suppress(Refusal, IllegalMove):
            _talk_at_the_table(change)


def _talk_at_the_table(change: Change) -> None:
    match, seat = own_seat(change)
    if match.game.heckling is None:
        return
    heckle, answer = match.game.heckling
    try:
        play(change, match, heckle, seat)
        change.edit(Heckle).at = time.time()
    except IllegalMove:
        if time.time() - change.get(Heckle).at < HECKLE_SECONDS:
            play(change, match, answer, seat)
