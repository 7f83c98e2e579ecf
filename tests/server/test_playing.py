import sobremesa
from sobremesa.words import say
from tests.support.phones import Phone, Refused, eventually, join, play_out, start


def test_two_people_and_a_bot_play_a_match_and_then_another(ana, beto):
    start([ana, beto], bots=["normal"], dice=2)
    play_out([ana, beto])
    played = sobremesa.replay(ana.get("/matches/1/record").text)
    assert played.is_over
    assert played.scores == ana.play["view"]["scores"]

    ana.do("start")
    assert (ana.match["number"], ana.match["status"]) == (2, "playing")
    assert not ana.play["view"]["is_over"]


def test_each_phone_gets_its_own_view_and_every_event_once(ana, beto, server):
    screen = Phone(server, ana.room_id, screen=True)
    start([ana, beto], dice=2)
    play_out([ana, beto])
    played = sobremesa.replay(ana.get("/matches/1/record").text)
    for phone in (ana, beto, screen):
        phone.sync()
        assert phone.play["view"] == played.view(phone.seat)
        assert phone.events_heard == played.events(phone.seat)


def test_a_refused_move_says_why_and_changes_nothing(ana, beto):
    first, second = start([ana, beto])
    first.move("3x4")
    second.sync()
    before = second.play
    try:
        second.move("2x4")
    except Refused as refused:
        assert refused.key.startswith("dudo.refusal.")
        assert say(refused.key, "es", **refused.params)
    else:
        raise AssertionError("a lower bid was accepted")
    assert second.refusal("move", **second.answering("cuec")) == "unreadable"
    assert first.refusal("move", **first.answering("4x4"))
    assert second.connect().play == before


def test_a_move_sent_twice_counts_once_even_across_a_restart(ana, beto, server):
    first, _ = start([ana, beto])
    tap = {"id": "tap", **first.answering("1x2")}
    first.do("move", **tap)
    first.do("move", **tap)
    server.restart(ana, beto)
    first.do("move", **tap)
    assert first.play["decision"] == 1


def test_a_late_dudo_never_lands_on_a_newer_bid(ana, beto):
    first, second = start([ana, beto])
    first.move("1x2")
    second.sync()
    late = second.answering("dudo")
    second.move("1x3")
    first.sync()
    first.move("2x3")
    assert second.refusal("move", **late) == "stale"


def test_a_move_for_the_last_match_is_stale_in_the_next(ana, beto):
    start([ana, beto])
    late = ana.answering("1x2")
    ana.do("abandon")
    first, _ = start([ana, beto])
    assert first.refusal("move", **late) == "stale"


def test_check_judges_a_move_without_playing_it(ana, beto):
    first, _ = start([ana, beto])
    first.do("check", move="2 trenes")
    assert first.refusal("check", move="dudo")
    assert first.play["decision"] == 0


def test_nobody_moves_for_a_seat_that_is_not_theirs(ana, beto, server):
    first, _ = start([ana, beto])
    tap = first.answering("1x2")
    assert join(ana, "Carla").refusal("move", **tap) == "not_playing"
    assert Phone(server, ana.room_id).refusal("move", **tap) == "join_first"
    assert Phone(server, ana.room_id, screen=True).refusal("move", **tap) == "only_watching"
    assert beto.refusal("move", **tap, seat=0) == "bad_message"


def test_what_was_shown_before_a_restart_is_there_after_it(ana, beto, server):
    start([ana, beto], bots=["novato"])
    beto.do("chat", text="¡Suerte!")
    play_out([ana, beto], until=lambda: ana.play["view"]["hand_number"] >= 1)
    ana.do("pause", paused=True)
    beto.sync()
    parts = ("you", "table", "match", "play", "chat", "ledger")
    before = [[phone.parts[part] for part in parts] for phone in (ana, beto)]
    server.restart(ana, beto)
    assert [[phone.parts[part] for part in parts] for phone in (ana, beto)] == before
    ana.do("pause", paused=False)
    play_out([ana, beto])


def test_a_paused_match_takes_no_move(ana, beto):
    first, _ = start([ana, beto])
    ana.do("pause", paused=True)
    first.sync()
    assert first.play["moves"] == []
    assert first.refusal("move", **first.answering("1x2")) == "paused"
    ana.do("pause", paused=False)
    first.move("1x2")


def test_a_second_tab_shows_the_same_seat(ana, beto, server):
    first, _ = start([ana, beto])
    tab = Phone(server, ana.room_id, first.token)
    tab.move("1x2")
    eventually(lambda: first.play == tab.play)
