import os
import signal
import time

import pytest

import sobremesa
from sobremesa.server import director, thinking
from sobremesa.words import say
from tests.support.phones import eventually, join, new_room, on_turn, play_out, start
from tests.support.scenes import deal_next, first_seat_is_the_hosts


@pytest.mark.parametrize("game", sobremesa.GAMES)
def test_bots_get_on_with_every_game_while_the_host_watches(serve, game, caplog):
    ana = new_room(serve(race_ms=1))
    ana.do("stand")
    seats = [count for count in sobremesa.GAMES[game].seats if count <= 4][-1]
    start([ana], game, bots=["normal"] * seats)
    eventually(lambda: ana.play["decision"] >= 8 or ana.match["status"] == "over")
    assert not caplog.records


def test_bots_wait_until_people_have_read_the_result(serve, monkeypatch):
    monkeypatch.setattr(director, "READING_TIME", 1e6)
    first_seat_is_the_hosts(monkeypatch)
    deal_next(monkeypatch, deal="2" * 30)
    ana = new_room(serve(pace=0.001))
    beto = join(ana, "Beto")
    start([ana, beto], bots=["normal"])
    ana.move("15x6")
    on_turn([ana, beto]).move("dudo")
    assert beto.play["reading"] == [0, 1]
    ana.do("lend", seat=0, lent=True)
    time.sleep(0.2)
    assert (ana.play["reading"], ana.play["decision"]) == ([1], 2)
    beto.do("ready")
    eventually(lambda: ana.play["decision"] == 3)


def test_a_result_that_nobody_dismisses_holds_the_bots_only_for_a_while(serve):
    ana = new_room(serve(pace=0.01))
    start([ana], bots=["normal", "normal"], dice=[1, 1, 1])
    play_out([ana])


def test_an_expert_plays_from_the_pool_and_a_dead_worker_does_not_stop_it(serve):
    ana = new_room(server := serve())
    start([ana], bots=["experto"], dice=3)
    play_out([ana], until=lambda: ana.play["decision"] >= 2)
    on_turn([ana])
    for worker in list(server.house.thinkers._pool._processes):
        os.kill(worker, signal.SIGKILL)
    play_out([ana])


def test_an_expert_that_overruns_is_replaced_by_the_quick_bot(serve, monkeypatch):
    monkeypatch.setattr(thinking, "BOT_PATIENCE", 0)
    ana = new_room(serve())
    start([ana], bots=["experto"], dice=2)
    play_out([ana])


def test_hints_need_the_hosts_leave_and_everyone_sees_one_used(serve):
    ana = new_room(serve())
    beto = join(ana, "Beto")
    first, second = start([ana, beto], dice=2)
    assert first.refusal("hint") == "hints_off"
    ana.do("set_table", hints=True)
    assert second.refusal("hint") == "nothing_to_hint"
    hint = first.do("hint")
    assert hint["move"] in first.play["moves"]
    assert say(hint["key"], "es", **hint["params"])
    assert second.notices[-1] == "hint"


def test_hints_are_on_alone_against_bots(serve):
    ana = new_room(serve())
    start([ana], bots=["normal"])
    assert ana.match["hints"]


def test_in_a_pair_of_a_person_and_a_bot_the_person_answers(serve, monkeypatch):
    first_seat_is_the_hosts(monkeypatch)
    deal_next(monkeypatch, seed=1, flor=False)
    ana = new_room(serve())
    ana.do("add_bot")
    carla, dani = join(ana, "Carla"), join(ana, "Dani")
    start([ana, carla, dani], "truco")
    ana.move("truco")
    eventually(lambda: dani.play["waiting_for"] == [3])
    time.sleep(0.2)
    assert dani.play["view"]["to_move"] == [1]
    dani.move("quiero")


def test_answering_a_heckler_in_the_chat_costs_a_die(ana, beto, carla, monkeypatch):
    first_seat_is_the_hosts(monkeypatch)
    deal_next(monkeypatch, deal="2" * 30)
    start([ana, beto, carla], dice=[1, 5, 5], molestoso=True)
    ana.move("1x6")
    on_turn([ana, beto, carla]).move("dudo")
    carla.do("chat", text="Nadie me ha molestado")
    assert carla.play["view"]["answered_heckle"] == []
    decision = carla.play["decision"]
    ana.do("chat", text="¡Mentirosa!")
    carla.do("chat", phrase="laugh")
    assert carla.play["view"]["answered_heckle"] == [2]
    assert carla.play["decision"] == decision
