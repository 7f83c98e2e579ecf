import json
import queue
import threading
import time

import pytest

from tests.support.phones import Phone, eventually, join, new_room, start
from tests.support.scenes import deal_next, first_seat_is_the_hosts


class FarAway(Phone):
    """Everything reaches this phone, and leaves it, 125 ms late."""

    ONE_WAY = 0.125

    def connect(self, server=None):
        self._in_flight = queue.SimpleQueue()
        threading.Thread(target=self._deliver, daemon=True).start()
        return super().connect(server)

    def _deliver(self):
        while self.close_code is None:
            due, arrive, message = self._in_flight.get()
            time.sleep(max(0, due - time.monotonic()))
            arrive(message)

    def hear(self, text):
        self._in_flight.put((time.monotonic() + self.ONE_WAY, super().hear, text))

    def send(self, message):
        self._in_flight.put((time.monotonic() + self.ONE_WAY, super().send, message))


@pytest.fixture
def an_ace_comes_first(monkeypatch):
    """The count starts at one, so the first card calls for a slap."""
    first_seat_is_the_hosts(monkeypatch)
    deal_next(monkeypatch, deal="As")


def slap(phone, after, claiming=None):
    """On another thread: see the card, react in `after` ms, and say how long it took."""

    def react():
        eventually(lambda: phone.play["race"])
        time.sleep(after / 1000)
        phone.move(f"tapar {after if claiming is None else claiming}")

    (thread := threading.Thread(target=react)).start()
    return thread


def reactions(host):
    """What the match recorded for each seat, once the first race has closed."""
    eventually(lambda: host.play["decision"] == 2)
    host.do("abandon")
    moves = [
        json.loads(line)["move"] for line in host.get("/matches/1/record").text.splitlines()[2:]
    ]
    return [int(move.split()[1]) if " " in move else None for move in moves]


def test_a_relative_with_250_ms_more_lag_does_not_lose_for_that(serve, an_ace_comes_first):
    ana = new_room(serve())
    tia = join(ana, "Tía en Suecia", phone=FarAway)
    start([ana, tia], "nervioso")
    hands = [slap(ana, after=500), slap(tia, after=300)]
    ana.move("tirar")
    for hand in hands:
        hand.join()
    anas, tias = reactions(ana)
    assert tias < anas  # though her slap reached the server later


def test_the_window_waits_for_a_far_phones_last_moment_slap(serve, an_ace_comes_first):
    ana = new_room(serve(race_ms=600))
    tia = join(ana, "Tía", phone=FarAway)
    start([ana, tia], "nervioso")
    hand = slap(tia, after=520)
    ana.move("tirar")
    hand.join()
    anas, tias = reactions(ana)
    assert anas is None
    assert tias >= 520


def test_a_reaction_cannot_be_faster_than_the_servers_clock_allows(serve, an_ace_comes_first):
    ana = new_room(serve())
    beto = join(ana, "Beto")
    start([ana, beto], "nervioso")
    hands = [slap(ana, after=0, claiming=1), slap(beto, after=800, claiming=130)]
    ana.move("tirar")
    for hand in hands:
        hand.join()
    anas, betos = reactions(ana)
    assert anas >= 120
    assert betos > 400


def test_nothing_tells_the_others_who_has_slapped(ana, beto, server, an_ace_comes_first):
    server.settings["race_ms"] = 60_000
    server.restart(ana, beto)
    screen = Phone(server, ana.room_id, screen=True)
    start([ana, beto], "nervioso")
    ana.move("tirar")
    for phone in (ana, screen):
        phone.sync()
    heard = [len(ana.received), len(screen.received)]
    first_frames = [Phone(server, ana.room_id, token).received for token in (ana.token, None)]

    beto.move("tapar 300")

    assert beto.play["race"]["answered"]
    assert beto.refusal("move", **beto.answering("tapar 200")) == "already_answered"
    assert [Phone(server, ana.room_id, t).received for t in (ana.token, None)] == first_frames
    assert [len(ana.received), len(screen.received)] == heard


def test_the_window_runs_its_length_even_when_all_have_slapped(serve, an_ace_comes_first):
    ana = new_room(serve(race_ms=1000))
    beto = join(ana, "Beto")
    start([ana, beto], "nervioso")
    flipped = time.monotonic()
    hands = [slap(ana, after=0), slap(beto, after=0)]
    ana.move("tirar")
    eventually(lambda: ana.play["decision"] == 2)
    assert time.monotonic() - flipped >= 1.0
    assert not any(hand.is_alive() for hand in hands)


def test_the_next_card_waits_until_all_have_read_the_result(serve, an_ace_comes_first):
    ana = new_room(serve(pace=10, race_ms=1))
    beto = join(ana, "Beto")
    start([ana, beto], "nervioso")
    ana.move("tirar")
    eventually(lambda: ana.play["reading"] and beto.play["reading"])
    taker, other = (ana, beto) if ana.play["moves"] else (beto, ana)
    assert taker.refusal("move", **taker.answering("tirar")) == "race_not_open"
    other.do("ready")
    taker.move("tirar")


def test_an_acknowledged_slap_outlives_a_restart(ana, beto, server, an_ace_comes_first):
    server.settings["race_ms"] = 60_000
    server.restart(ana, beto)
    start([ana, beto], "nervioso")
    ana.move("tirar")
    ana.move("tapar 5000")
    server.settings["race_ms"] = 1
    server.restart(ana, beto)
    assert reactions(ana) == [5000, None]
