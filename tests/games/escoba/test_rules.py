from itertools import combinations

import pytest

import sobremesa
from sobremesa.engine.cards import SPANISH
from sobremesa.games.escoba.scoring import item_winners, match_winner, on_the_scale
from tests.support.matches import finish, play, refusal
from tests.support.spanish import DECK


def dealt(hand, table, rival="12e 12b 11e", **options):
    return sobremesa.new("escoba", deal=f"{hand} {rival} {table}", seed=1, **options)


def pile(cards):
    return sum(1 << SPANISH.card(card) for card in cards.split())


def value(card):
    number = int(card[:-1])
    return number - 2 if number > 7 else number


def test_the_player_chooses_the_capture():
    match = dealt("10c 11o 11c", "1o 2c 4e 7b")
    assert {m for m in match.legal_moves() if m.startswith("10c")} == {"10c 7b", "10c 1o 2c 4e"}
    assert play(match.clone(), "10c 7b").view(0)["table"] == ["1o", "2c", "4e"]
    match.play("sota de copas 4e, 1o, 2c")
    assert (match.view(0)["table"], match.view(0)["escobas"]) == (["7b"], [0, 0])
    assert match.events(1)[-1]["move"] == "10c 1o 2c 4e"


def test_a_card_that_can_capture_must_and_the_sum_must_be_fifteen():
    match = dealt("10c 11o 11c", "1o 2c 4e 7b")
    assert refusal(match, "10c") == "must_capture"
    assert refusal(match, "10c 4e") == "not_fifteen"
    assert refusal(match, "10c 7o") == "not_on_the_table"
    assert refusal(match, "10o 7b") == "card_not_in_hand"
    assert refusal(match, "11o 2c 2c 2c") == "unreadable"


def test_emptying_the_table_is_an_escoba_that_scores_when_the_deal_ends():
    match = play(dealt("1b 11o 11c", "3o 5c 10o 6c", rival="7e 12b 11e"), "1b 10o 6c, 7e 3o 5c")
    assert (match.view(0)["escobas"], match.scores) == ([0, 1], [0, 0])
    assert match.view(0)["last_play"] == {
        "seat": 1,
        "card": "7e",
        "taken": ["3o", "5c"],
        "escoba": True,
    }


def test_a_card_that_makes_nothing_stays_even_if_another_could_capture():
    match = play(dealt("2b 5e 11o", "12o 11c 12c 11b"), "2b")
    assert "2b" in match.view(0)["table"]


@pytest.mark.parametrize(
    ("table", "escobas"), [("1o 2c 5e 7b", 1), ("7o 10c 6e 11b", 2), ("12o 12c 6e 4b", 0)]
)
def test_the_opening_table_may_be_the_dealers(table, escobas):
    view = dealt("1c 1e 1b", table).view(0)
    assert view["escobas"] == [0, escobas]
    assert len(view["table"]) == (0 if escobas else 4)


def test_the_primera_by_the_scale_and_by_sevens():
    piles = [pile("7o 7c 7e 12b"), pile("6o 6c 6e 7b")]
    assert [on_the_scale(cards) for cards in piles] == [73, 75]
    assert item_winners(piles)["primera"] == 1
    assert item_winners(piles, "sevens")["primera"] == 0
    assert item_winners([pile("7o 7c 7e"), pile("12o 12c 12e 12b")])["primera"] == 1
    assert item_winners([pile("7o 7c 6o 6c 1o"), pile("7e 7b 6e 6b")], "sevens")["primera"] == 0


def test_a_tie_gives_an_item_to_nobody():
    ours = "7o 7c 7e 12b 1o 2o 3o 4o 1c 2c 3c 4c 5c 10c 11c 12c 1e 2e 3e 4e 5e 10e"
    theirs = " ".join(card for card in DECK if card not in ours.split())
    items = item_winners([pile(ours), pile(theirs)])
    assert items == {"cartas": 0, "oros": None, "siete_de_oro": 0, "primera": 1}
    assert item_winners([pile("1o 2o"), pile("3o 4o"), pile("5o")])["oros"] is None
    assert item_winners([pile("1o"), pile("3o"), pile("4o 5o")])["oros"] == 2


def test_a_tie_at_the_top_means_another_deal():
    assert [match_winner(totals, 15) for totals in ([14, 9], [16, 16], [15, 17])] == [None, None, 1]


@pytest.mark.parametrize("primera", ["scale", "sevens"])
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_a_whole_match_adds_up(players, primera):
    match = finish(sobremesa.new("escoba", players, seed=3, target=11, primera=primera))
    results = [event["result"] for event in match.events(0) if event["type"] == "result"]
    assert match.length == 36 * len(results)
    totals = [0] * len(results[0]["tallies"])
    for result in results:
        assert match_winner(totals, 11) is None
        assert sum(map(value, result["leftovers"])) % 15 == 10
        assert sum(tally["cartas"] for tally in result["tallies"]) == 40
        for side, tally in enumerate(result["tallies"]):
            totals[side] += tally["escobas"] + list(result["items"].values()).count(side)
    assert match.scores == [totals[side] for side in match.sides]
    assert match.winners == [seat for seat in range(players) if match.scores[seat] == max(totals)]
    assert max(totals) >= 11


def test_the_leftovers_go_to_the_last_to_capture_and_are_no_escoba():
    match = sobremesa.new("escoba", seed=4)
    while not match.hand:
        match.play(match.legal_moves()[0])
    events, result = match.events(None), match.view(0)["last"]
    captures = [event for event in events if " " in event.get("move", "")]
    assert result["last_to_take"] == captures[-1]["seat"]
    sweeps = sum(event["type"] == "escoba" for event in events)
    assert sum(tally["escobas"] for tally in result["tallies"]) == sweeps
    assert match.to_move == [1]


def test_a_table_of_sixteen_lists_every_capture_once_and_every_bot_answers():
    evens = "2o 2c 2e 4o 4c 4e 6o 6c 6e 10o 10c 10e 12o 12c 12e 2b"
    match = sobremesa.new("escoba", deal=f"{evens} 1o 1c 3o", seed=1)
    for _ in range(12):
        match.play(match.legal_moves()[0])
    table, listed = match.view(0)["table"], match.legal_moves()
    expected = [
        {card, *taken}
        for card in ["1o", "1c", "3o"]
        for size in range(1, 7)
        for taken in combinations(table, size)
        if value(card) + sum(map(value, taken)) == 15
    ]
    assert len(table) == 16
    assert sorted(sorted(move.split()) for move in listed) == sorted(map(sorted, expected))
    for level in sobremesa.LEVELS:
        assert sobremesa.bot(level, seed=1, effort=10).choose(match.seen_by(0)) in listed
