import json

import pytest

import sobremesa
from tests.games.truco.table import PLAIN, at_score, dealt
from tests.support.matches import play, refusal, wander

CALLS = {"E": "envido", "R": "real envido", "F": "falta envido"}
THIRTY_THREE = "7e 6e 1b"


@pytest.mark.parametrize(
    ("hand", "flor", "count"),
    [
        ("7e 6e 1b", True, 33),
        ("12o 11o 5c", True, 20),
        ("7c 5o 12b", True, 7),
        ("6c 3c 2c", True, 31),
        ("6c 3c 2c", False, 29),
    ],
)
def test_what_a_hand_counts(hand, flor, count):
    assert dealt(hand, PLAIN[1], flor=flor).view(0)["count"] == count


@pytest.mark.parametrize(
    ("chain", "accepted", "refused"),
    [
        *[("E", 2, 1), ("R", 3, 1), ("F", 30, 1), ("EE", 4, 2), ("ER", 5, 2), ("EF", 30, 2)],
        *[("RF", 30, 3), ("EER", 7, 4), ("EEF", 30, 4), ("ERF", 30, 5), ("EERF", 30, 7)],
    ],
)
def test_every_envido_chain(chain, accepted, refused):
    match = play(dealt(THIRTY_THREE, PLAIN[1]), ", ".join(CALLS[call] for call in chain))
    call = match.view(0)["call"]
    assert (call["worth"], call["if_refused"]) == (accepted, refused)
    assert play(match.clone(), "quiero").scores == [accepted, 0]
    assert play(match, "no quiero").scores == ([refused, 0] if len(chain) % 2 else [0, refused])
    assert (match.to_move, match.hand) == ([0], 0)


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        ("envido, envido", "envido", "envido_out_of_order"),
        ("real envido", "envido", "envido_out_of_order"),
        ("falta envido", "real envido", "envido_out_of_order"),
        ("envido, no quiero", "envido", "envido_once"),
        ("truco, quiero", "envido", "envido_too_late"),
        ("truco, retruco", "envido", "envido_too_late"),
        ("4o, truco", "envido", "envido_too_late"),
        ("4o, 4c", "envido", "envido_too_late"),
    ],
)
def test_when_envido_may_not_be_called(moves, move, code):
    assert refusal(play(dealt(*PLAIN[:2]), moves), move) == code


def test_el_envido_esta_primero_and_then_the_truco_is_answered():
    match = play(dealt(THIRTY_THREE, PLAIN[1]), "truco, envido, quiero")
    assert (match.scores, match.to_move, match.view(1)["call"]["call"]) == ([2, 0], [1], "truco")
    assert match.legal_moves() == ["retruco", "quiero", "no quiero", "mazo"]
    assert play(match, "quiero").to_move == [0]


def test_a_player_who_has_played_may_put_the_envido_first_for_a_partner_who_has_not():
    match = play(dealt(*PLAIN[:4]), "4o, truco")
    match.play("envido", 0)
    assert (match.to_move, match.may_move) == ([1], [3])


def test_the_falta_is_what_the_leader_lacks_whoever_wins_it():
    match = at_score(18, 8, PLAIN[1], THIRTY_THREE)
    assert play(match, "falta envido, quiero").scores == [18, 20]


@pytest.mark.parametrize(("leader", "scores"), [(14, [14, 30]), (16, [16, 22])])
def test_a_table_may_let_the_falta_win_the_game_in_malas(leader, scores):
    match = at_score(leader, 8, PLAIN[1], THIRTY_THREE, falta="match_in_malas")
    assert play(match, "falta envido, quiero").scores == scores


def test_at_29_all_the_mano_wins_a_tied_envido_and_the_match():
    match = play(at_score(29, 29, "7c 12c 4o", "7b 12b 1e"), "envido, quiero")
    assert (match.winners, match.view(0)["last"]["ending"]) == ([0], "tanto")


def spoken(match):
    said = [event for event in match.events(None) if event["type"] in ("declared", "conceded")]
    return [(event["seat"], event.get("points", "son buenas")) for event in said]


def test_the_mano_declares_first_whoever_called_and_son_buenas_shows_no_number():
    match = play(dealt(THIRTY_THREE, "7c 4c 1o"), "1b, envido, quiero")
    assert spoken(match) == [(0, 33), (1, "son buenas")]
    assert "31" not in json.dumps([match.view(0), match.events(0)])


def test_a_partner_stays_silent_until_overtaken_and_wins_a_tie_by_being_nearer_the_mano():
    match = play(dealt("5o 12o 4c", "4e 5c 6b", "7c 3c 1o", "7b 3b 1e"), "envido, quiero")
    assert spoken(match) == [(0, 25), (1, "son buenas"), (3, 30), (2, 30)]
    assert match.scores == [2, 0, 2, 0]
    match = play(dealt("5o 12o 4c", "4e 5c 6b", "7c 3c 1o", "7b 3e 1c"), "envido, quiero")
    assert spoken(match) == [(0, 25), (1, "son buenas"), (3, "son buenas")]


def test_only_the_winning_cards_are_shown_and_only_when_the_hand_ends():
    match = play(dealt(THIRTY_THREE, PLAIN[1]), "envido, quiero")
    assert "7e" not in json.dumps([match.view(1), match.events(1)])
    last = play(match, "mazo").view(1)["last"]
    assert last["shown"] == [["6e", "7e"], []]
    assert "1b" not in json.dumps(last)


def test_a_flor_declares_itself_and_cancels_the_envido():
    match = dealt(PLAIN[0], "1b 2b 3b", PLAIN[2], "1c 2c 3c")
    assert (match.scores, match.view(0)["flores"]) == ([0, 6, 0, 6], [1, 3])
    assert refusal(match, "envido") == "flor_cancels_envido"
    assert play(match, "mazo").scores == [0, 7, 0, 7]


@pytest.mark.parametrize(
    ("moves", "scores"),
    [
        ("con flor me achico", [4, 0]),
        ("contraflor, quiero", [0, 6]),
        ("contraflor, no quiero", [0, 4]),
        ("contraflor al resto, no quiero", [0, 4]),
        ("contraflor al resto, quiero", [0, 36]),
        ("contraflor, contraflor al resto, no quiero", [6, 0]),
        ("contraflor, contraflor al resto, quiero", [0, 36]),
        ("mazo", [5, 0]),
    ],
)
def test_a_flor_of_32_against_one_of_38(moves, scores):
    match = dealt("7o 5o 12o", "5b 6b 7b")
    assert match.legal_moves(1) == ["me achico", "contraflor", "contraflor al resto", "mazo"]
    assert play(match, moves).scores == scores


def test_the_tricks_are_played_after_a_contraflor():
    match = play(dealt("7o 5o 12o", "5b 6b 7b"), "contraflor, quiero, 7o, 5b, 12o, 6b")
    assert (match.scores, match.view(0)["last"]["shown"]) == ([1, 6], [[], ["5b", "6b", "7b"]])


def test_only_those_with_a_flor_answer_one_and_each_flor_counts():
    match = dealt(PLAIN[0], "1b 2b 3b", "1o 2o 3o", "1c 2c 3c", PLAIN[4], PLAIN[5])
    assert (match.to_move, match.may_move) == ([2], [])
    assert refusal(match, "quiero") == "answer_the_flor"
    assert play(match.clone(), "me achico").scores[:2] == [0, 7]
    assert play(match, "contraflor").may_move == [1]
    assert play(match, "quiero").scores[:2] == [0, 9]


def test_a_flor_can_end_the_match_in_the_deal():
    assert dealt("1b 2b 3b", PLAIN[0], target=3).winners == [0]


def test_what_may_be_said_and_by_whom_does_not_depend_on_the_cards():
    def offered(*hands):
        match, offers = dealt(*hands), []
        for move in ["truco", "envido", "real envido", "no quiero", "retruco", "quiero"]:
            play(match, move)
            calls = [[m for m in match.legal_moves(seat) if m[0].isalpha()] for seat in range(4)]
            offers.append((match.to_move, match.may_move, calls))
        return offers

    assert offered(*PLAIN[:4]) == offered("1e 1b 7e", "7o 6o 3c", "7c 6c 3b", "12o 11c 10b")


def count_of(cards, flor):
    pips = {
        suit: sorted(int(c[:-1]) % 10 * (len(c) == 2) for c in cards if c[-1] == suit)
        for suit in "oceb"
    }
    return max(20 + sum(p if flor else p[-2:]) if len(p) > 1 else sum(p) for p in pips.values())


def assert_samples_keep_what_was_said(match, seat, samples):
    view = match.view(seat)
    for seed in range(samples):
        held = match.game.views.exposed(match.seen_by(seat).sample(seed))["seats"]
        for other in view["in_hand"]:
            cards = {*held[other], *view["face_up"][other]}
            flor = other in view["flores"]
            assert len(cards) == 3
            assert (len({card[-1] for card in cards}) == 1) == flor
            assert view["declared"][other] in (None, count_of(cards, flor))
            if other in view["conceded"]:
                assert count_of(cards, flor) <= view["declared"][view["tanto"]["best"]]


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_sample_keeps_every_count_flor_and_silence_true(players):
    match = sobremesa.new("truco", players=players, seed=players, target=200)
    for _ in wander(match, players, 200):
        assert_samples_keep_what_was_said(match, match.to_move[0], 1)


@pytest.mark.parametrize(
    ("hands", "moves"),
    [
        (
            ["4o 5o 7o", "5b 6b 7b", "5e 6e 7e", "5c 6c 7c", "10o 11o 12o", "10b 11b 12b"],
            "contraflor",
        ),
        (
            ["10o 11o 12o", "10c 11c 1c", "2e 10e 11e", "4b 6b 7b", "5e 6e 7e", "5c 6c 7c"],
            "contraflor",
        ),
        (["10o 11c 12e", "1o 10c 11e", "7c 4c 1b", "7b 5b 2o", "7e 6e 3o", "7o 6o 3c"], "envido"),
    ],
)
def test_a_sample_is_found_when_almost_no_deal_fits(hands, moves):
    assert_samples_keep_what_was_said(play(dealt(*hands), f"{moves}, quiero"), 0, 2)
