import pytest

import sobremesa
from tests.support.matches import finish, play, refusal, wander
from tests.support.spanish import DECK, hands_of, sampled_hands, suit


def dealt(*hands, stock="", **options):
    return sobremesa.new("burro", len(hands), deal=" ".join([*hands, stock]), seed=1, **options)


def test_a_void_player_draws_until_the_suit_comes_and_plays_it():
    match = play(dealt("5c 1o 3o 4o", "1e 2e 3e 4e", stock="2o 12e 11c"), "5c")
    assert match.legal_moves() == ["11c"]
    assert refusal(match, "2o") == "must_follow"
    assert refusal(match, "1c") == "card_not_in_hand"
    assert play(match, "11c").view(0)["hand_sizes"] == [3, 6]
    assert {"type": "drew", "seat": 1, "count": 3} in match.events(0)
    assert "12e" not in str(match.events(0))


@pytest.mark.parametrize(("order", "winner"), [("natural", 1), ("brisca", 2)])
def test_the_highest_card_leads_next_and_nobody_has_to_beat(order, winner):
    match = play(dealt("5c 1o 2o 3o", "11c 2c 1e 2e", "1c 1b 2b 3b", order=order), "5c")
    assert match.legal_moves() == ["2c", "11c"]
    assert play(match, "11c, 1c").to_move == [winner]


def test_with_the_stock_gone_a_void_player_passes():
    bastos = suit("b")
    others = [card for card in DECK if card not in bastos]
    hands = [[*bastos[at * 2 : at * 2 + 2], *others[at * 2 : at * 2 + 2]] for at in range(5)]
    hands += [others[at : at + 4] for at in (10, 14, 18)]
    match = play(dealt(*map(" ".join, hands)), "1b, 4b, 5b, 7b, 11b")
    assert [event["seat"] for event in match.events(0) if event["type"] == "passed"] == [5, 6, 7]
    assert (match.to_move, match.view(0)["stock"]) == ([4], 0)
    assert match.view(0)["hand_sizes"][5:] == [12, 4, 4]


def test_the_last_card_saves_you_even_in_mid_trick():
    match = play(dealt("12o 12c 1e", "1o 1c 12e", hand=3), "12o, 1o, 12c, 1c, 1e")
    assert (match.is_over, match.winners, match.scores) == (True, [0], [0, 1])
    assert match.view(0)["last"]["cards"] == ["12e"]


def test_when_the_winner_is_out_the_next_player_with_cards_leads():
    hands = "12o 12c 12e", "1o 1c 1b", "2o 2c 2b"
    match = dealt(*hands, stock="3b 1e 4b 2e", hand=3)
    assert play(match, "12o, 1o, 2o, 12c, 1c, 2c, 12e, 1e, 2e").to_move == [1]


def test_five_letters_lose_and_the_lead_goes_round():
    match = finish(sobremesa.new("burro", 3, letters=5, seed=1))
    assert match.winners == [seat for seat in range(3) if match.scores[seat] < 5]
    assert len(match.winners) == 2
    assert [e["seat"] for e in match.events(0) if e["type"] == "dealt"][:4] == [0, 1, 2, 0]


def test_each_form_keeps_to_its_own_moves_and_seats():
    assert refusal(sobremesa.new("burro"), "pasar 5o") == "only_in_chancho"
    with pytest.raises(ValueError, match="needs 3 players"):
        sobremesa.new("burro", 2, form="chancho")
    with pytest.raises(ValueError, match="at most 8"):
        sobremesa.new("burro", 9, preset="chancho", form="burro")


def test_a_sample_remembers_who_drew_for_a_suit():
    match = play(dealt("5c 1o 3o 4o", "1e 2e 3e 4e", stock="2o 12e 11c"), "5c")
    assert {len(hand & {*suit("c")}) for hand in sampled_hands(match, 0, 1)} == {1}
    assert {len(hand & {*suit("c")}) for hand in sampled_hands(play(match, "11c"), 0, 1)} == {0}


@pytest.mark.parametrize("players", [2, 5, 8])
def test_in_every_sample_the_player_in_turn_can_play_and_those_who_passed_could_not(players):
    match = sobremesa.new("burro", players, seed=players)
    for _ in wander(match, 1, 200):
        world = match.seen_by(match.length % players).sample(seed=1)
        assert world.legal_moves()
        led = None
        for event in match.events(None):
            led = event["move"][-1] if event["type"] == "move" else led
            if event["type"] == "passed":
                assert not hands_of(world, match)[event["seat"]] & {*suit(led)}
