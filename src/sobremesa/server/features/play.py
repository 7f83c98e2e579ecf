"""Playing: moves, races, hints, and seats lent to a bot."""

from __future__ import annotations

import time
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Final

from msgspec import Meta

from sobremesa import Match
from sobremesa.engine import race
from sobremesa.engine.text import plain_words
from sobremesa.server import jobs, limits
from sobremesa.server.change import Change, Command, Later
from sobremesa.server.features.matches import abandon, finish, hints_allowed
from sobremesa.server.frames import PRESENCE, RECORD, part
from sobremesa.server.log import Tally
from sobremesa.server.refusal import Refusal
from sobremesa.server.state import Answers, Reading, Sitting, Table

if TYPE_CHECKING:
    from sobremesa.server.client import Client
    from sobremesa.server.room import Room

MoveText = Annotated[str, Meta(max_length=limits.MOVE_CHARACTERS)]

PAINTING_MS: Final = 120
"""Allowed for drawing the card and for jitter, beyond the measured round trip."""


@part("play", RECORD, Sitting, Reading, Table, PRESENCE, personal=True)
def play_part(room: Room, client: Client) -> dict[str, Any] | None:
    match, director, seat = room.match, room.director, client.viewer
    if match is None:
        return None
    answered = director.race is not None and seat in room.get(Answers).moves
    free = seat is not None and not answered and _may_act(room, match, seat)
    clock = director.clock
    return {
        "view": match.view(seat),
        "moves": match.legal_moves(seat) if free else [],
        "decision": match.decision,
        "waiting_for": director.waiting_for,
        "reading": room.get(Reading).seats,
        "clock": clock and max(0, int((clock.started + clock.seconds - time.monotonic()) * 1000)),
        "race": director.race and {"ms": room.house.settings.race_ms, "answered": answered},
    }


def _may_act(room: Room, match: Match, seat: int) -> bool:
    if seat not in match.to_move and seat not in match.may_move:
        return False
    sitting = room.get(Sitting)
    if sitting.status != "playing" or sitting.players[seat].played_by_bot:
        return False
    return match.window != "race" or room.director.race is not None


def own_seat(change: Change) -> tuple[Match, int]:
    """The running match and the sender's seat, if they are the one playing it."""
    sitting = change.get(Sitting)
    seat = sitting.seat_of(change.sender().id)
    if change.match is None or not sitting.running:
        raise Refusal("no_match")
    if seat is None:
        raise Refusal("not_playing")
    if sitting.status == "paused":
        raise Refusal("paused")
    if sitting.players[seat].played_by_bot:
        raise Refusal("seat_veiled" if sitting.players[seat].veiled else "seat_lent")
    return change.match, seat


def play(change: Change, match: Match, move: str, seat: int) -> None:
    """Make a move, with all that follows in the room when it ends a hand or the match."""
    match.play(move, seat)
    last = (change.tallies or change.room.tallies)[-1]
    tally = Tally(match.hand, list(match.scores))
    if tally != last:
        change.tallies.append(tally)
    if tally.hands != last.hands or match.is_over:
        _end_hand(change, match)
    if match.is_over:
        finish(change, "played")
    elif match.length >= limits.MOVES_IN_A_MATCH:
        change.notice("too_long", most=limits.MOVES_IN_A_MATCH)
        abandon(change)


def _end_hand(change: Change, match: Match) -> None:
    room = change.room
    if any(player.veiled for player in change.get(Sitting).players):
        for player in change.edit(Sitting).players:
            player.veiled = False
    if room.house.settings.pace:
        change.edit(Reading).seats = [
            seat
            for seat, player in enumerate(change.get(Sitting).players)
            if not (match.is_over or player.played_by_bot) and player.person in room.presence.online
        ]


def _done_reading(change: Change, seat: int | None) -> None:
    if seat in change.get(Reading).seats:
        change.edit(Reading).seats.remove(seat)


class Move(Command, tag="move"):
    match: int
    decision: int
    move: MoveText

    def run(self, change: Change) -> None:
        match, seat = own_seat(change)
        if (self.match, self.decision) != (change.get(Sitting).number, match.decision):
            raise Refusal("stale")
        if match.window == "race":
            self._answer_race(change, match, seat)
        else:
            hand = match.hand
            _done_reading(change, seat)
            play(change, match, self.move, seat)
            # A card to be raced for may not be turned while someone is looking elsewhere.
            if match.window == "race" and match.hand == hand and change.get(Reading).seats:
                raise Refusal("race_not_open")

    def _answer_race(self, change: Change, match: Match, seat: int) -> None:
        opened, client = change.room.director.race, change.client
        if opened is None or client is None:
            raise Refusal("race_not_open")
        if seat in change.get(Answers).moves:
            raise Refusal("already_answered")
        match.check(self.move, seat)
        measured = int((client.heard_at - opened.started - client.lag) * 1000) - PAINTING_MS
        fastest = race.slap(min(max(measured, race.HUMAN_FLOOR_MS), race.NEVER_MS))
        # Slaps are ordered by their times, and letting it pass comes after them all.
        answer = max(race.read_race_move(plain_words(self.move)), fastest)
        change.edit(Answers).moves[seat] = race.write_race_move(answer)


class Check(Command, tag="check"):
    move: MoveText

    def run(self, change: Change) -> None:
        match, seat = own_seat(change)
        match.check(self.move, seat)


class Ready(Command, tag="ready"):
    def run(self, change: Change) -> None:
        _done_reading(change, change.get(Sitting).seat_of(change.sender().id))


class Hint(Command, tag="hint"):
    def run(self, change: Change) -> Later:
        room = change.room
        match, seat = own_seat(change)
        if not hints_allowed(room):
            raise Refusal("hints_off")
        if match.window == "race" or not _may_act(room, match, seat):
            raise Refusal("nothing_to_hint")
        change.notice("hint", name=change.sender().name)
        return partial(room.house.thinkers.run, jobs.hint, "\n".join(room.record), seat)


class Lend(Command, tag="lend"):
    seat: int
    lent: bool

    def run(self, change: Change) -> None:
        player = change.edit(Sitting).player_at(self.seat)
        if player.person != change.sender().id:
            change.require_host()
            if not self.lent:
                raise Refusal("owner_only")
        if player.bot:
            raise Refusal("not_for_a_bot")
        if player.lent != self.lent:
            player.lent = self.lent
            _done_reading(change, self.seat)
            change.notice("lent" if self.lent else "taken_back", name=player.name)
