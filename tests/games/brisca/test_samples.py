"""A sample is a deal in which everything that was played could have been played."""

from collections import Counter

import pytest

import sobremesa
from tests.support.matches import play, wander
from tests.support.spanish import hands_of, sampled_hands, suit


def dealt(deal, players=2):
    return sobremesa.new("brisca", players, deal=deal, seed=1)


def test_a_void_binds_the_cards_held_then_and_not_those_drawn_since():
    match = dealt("4e 1c 2c 3c 4c 5c 6c 7c 10c 11c  12c 2b 1b 3b 4b 5b 6b 7b 10b 11b  5o 12b 1e")
    hands = sampled_hands(play(match, "4e, 2b"), 0, 1)
    assert {len(hand & {*suit("e"), *suit("o")}) for hand in hands} == {1}
    assert any("1o" in hand for hand in hands)


def test_acuses_and_swapped_cards_stay_where_they_were_seen():
    match = dealt("1c 11e 12e 7o 3c 4b 5b 6b 7b 10b  2c 4c 5c 1e 2e 3e 1b 2b 3b 4e  1o 6c 7c")
    hands = sampled_hands(play(match, "1c, 2c, acuse espadas, cambiar"), 1, 0, 400)
    assert set.intersection(*hands) == {"11e", "12e", "1o"}
    assert any("11o" in hand for hand in hands)
    assert not any({"11o", "12o"} < hand for hand in hands), "the forty would have come first"


@pytest.mark.parametrize("players", [4, 6])
@pytest.mark.parametrize("seed", range(4))
def test_with_no_stock_every_sample_replays_the_whole_juego(players, seed):
    options = {"games_to_win": 1, "partner_exemption": seed < 3}
    match = sobremesa.new("brisca", players, seed=seed, **options)
    [shown] = match.view(None)["shown"][-1]
    for _ in wander(match, seed, 60):
        moves = [event for event in match.events(None) if event["type"] == "move"]
        hands = hands_of(match.seen_by(match.length % players).sample(seed), match)
        for move in moves:
            if not move["move"].startswith("acuse"):
                hands[move["seat"]].add(move["move"])
        deal = [card for hand in hands for card in sorted(hand, key=lambda card: card == shown)]
        assert deal[-1] == shown
        again = sobremesa.new("brisca", players, deal=" ".join(deal), **options)
        for move in moves:
            again.play(move["move"], move["seat"])


def test_seats_that_showed_the_same_void_are_dealt_alike():
    hands = [
        "1c 2c 3c 4c 5c 6c 1o 2o 3o 4o",
        "1e 2e 3e 4e 5e 1b 2b 3b 4b 5b",
        "7c 10c 11c 12c 5o 6o 7o 10o 11o 12o",
        "6e 7e 10e 11e 12e 6b 7b 10b 11b 12b",
    ]
    match = play(dealt(" ".join(hands), 4), "1o, 1b, 5o, 6b, 2e, 7c, 6e, 1c")
    seen = match.seen_by(0)
    holders = Counter(
        next(seat for seat, hand in enumerate(hands_of(seen.sample(n), match)) if "3e" in hand)
        for n in range(600)
    )
    assert set(holders) == {1, 3}
    assert 270 < holders[1] < 370  # eight places against seven, beside the dealer's shown card
