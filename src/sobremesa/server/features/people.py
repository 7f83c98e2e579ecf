"""Joining, leaving and hosting."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sobremesa.server import limits
from sobremesa.server.change import Change, Command
from sobremesa.server.features.ledger import rename_account
from sobremesa.server.features.notebook.keeping import follow_rename
from sobremesa.server.frames import PRESENCE, part
from sobremesa.server.refusal import Refusal
from sobremesa.server.state import People, Person, Sitting, Table
from sobremesa.server.text import clean_name, fold_name

if TYPE_CHECKING:
    from sobremesa.server.client import Client
    from sobremesa.server.room import Room


@part("you", People, Sitting, personal=True)
def you_part(room: Room, client: Client) -> dict[str, Any]:
    people = room.get(People)
    return {
        "person": client.person,
        "seat": client.seat,
        "claim": next((c.person for c in people.claims if c.token == client.token), None),
        "former": next((p.id for p in people.everyone if client.token in p.former_tokens), None),
    }


@part("room", People, PRESENCE)
def room_part(room: Room) -> dict[str, Any]:
    people, online = room.get(People), room.presence.online
    return {
        "id": room.id,
        "link": room.link,
        "host": people.host,
        "people": [
            {"id": p.id, "name": p.name, "bot": p.bot, "online": bool(p.bot) or p.id in online}
            for p in people.everyone
        ],
        "claims": [{"id": claim.id, "person": claim.person} for claim in people.claims],
    }


def free_name(people: People, typed: str, keeper: int | None = None) -> str:
    name = clean_name(typed)
    for other in people.everyone:
        if other.id != keeper and fold_name(other.name) == fold_name(name):
            code = "name_of_a_bot" if other.bot else "name_taken"
            raise Refusal(code, name=other.name, person=other.id)
    return name


def add_person(change: Change, typed: str, *, token: str | None, bot: str | None) -> Person:
    people = change.edit(People)
    name = free_name(people, typed)
    if len(people.everyone) >= limits.PEOPLE:
        raise Refusal("room_full", most=limits.PEOPLE)
    person = Person(people.new_id(), name, bot, token)
    people.everyone.append(person)
    if len(change.get(Table).seats) < limits.SEATS:
        change.edit(Table).seats.append(person.id)
    return person


def admit(change: Change, token: str, typed: str) -> None:
    person = add_person(change, typed, token=token, bot=None)
    people = change.edit(People)
    forget_token(people, token)
    if token == people.founder or (people.founder is None and people.host is None):
        people.host, people.founder = person.id, None
    change.notice("joined", name=person.name)


def forget_token(people: People, token: str) -> None:
    """A token that becomes someone stops asking to be anyone else."""
    people.claims = [claim for claim in people.claims if claim.token != token]
    for person in people.everyone:
        person.former_tokens = [former for former in person.former_tokens if former != token]


def dismiss(change: Change, person: Person) -> None:
    people, table = change.edit(People), change.edit(Table)
    people.everyone = [other for other in people.everyone if other.id != person.id]
    people.claims = [claim for claim in people.claims if claim.person != person.id]
    table.seats = [other for other in table.seats if other != person.id]
    seat = change.get(Sitting).seat_of(person.id)
    if seat is not None and person.bot is None:
        change.edit(Sitting).players[seat].lent = True
    if people.host == person.id:
        people.host = None
        humans = [other for other in people.everyone if other.bot is None]
        if (
            heirs := [other for other in humans if other.id in change.room.presence.online]
            or humans
        ):
            make_host(change, heirs[0])


def make_host(change: Change, person: Person) -> None:
    people = change.edit(People)
    people.host, people.away_host, people.founder = person.id, None, None
    change.notice("new_host", name=person.name)


def self_or_by_host(change: Change, person_id: int | None) -> Person:
    """The person that a command is about. Only the host may name another."""
    sender = change.sender()
    if person_id is None or person_id == sender.id:
        return sender
    change.require_host()
    return change.get(People).require(person_id)


class Join(Command, tag="join"):
    name: str

    def run(self, change: Change) -> None:
        if change.get(People).holding(change.token):
            raise Refusal("already_joined")
        admit(change, change.token, self.name)


class Rename(Command, tag="rename"):
    name: str

    def run(self, change: Change) -> None:
        people = change.edit(People)
        person = change.sender()
        old, new = person.name, free_name(people, self.name, person.id)
        if new == old:
            return
        person.name = new
        rename_account(change, old, new)
        follow_rename(change, old, new)
        if (seat := change.get(Sitting).seat_of(person.id)) is not None:
            change.edit(Sitting).players[seat].name = new
        change.notice("renamed", old=old, name=new)


class Remove(Command, tag="remove"):
    person: int

    def run(self, change: Change) -> None:
        person = self_or_by_host(change, self.person)
        change.notice("left" if person.token == change.token else "removed", name=person.name)
        dismiss(change, person)


class PassHost(Command, tag="pass_host"):
    person: int

    def run(self, change: Change) -> None:
        change.require_host()
        person = change.get(People).require(self.person)
        if person.bot:
            raise Refusal("not_for_a_bot")
        make_host(change, person)


class DeleteRoom(Command, tag="delete_room"):
    def run(self, change: Change) -> None:
        change.require_host()
        change.erases_room = True
