from itertools import permutations

import pytest

import sobremesa
from sobremesa.games.brisca.scoring import IN_THE_CARDS, card_points
from tests.support.matches import finish, play, refusal
from tests.support.spanish import DECK, NUMBERS, suit

BASTOS_BUT_TWO = "3b 4b 5b 6b 7b 10b 11b 12b"


def dealt(*hands, then="", **options):
    return sobremesa.new("brisca", len(hands), deal=" ".join([*hands, then]), seed=1, **options)


def legal(match):
    return set(match.legal_moves())


def test_you_must_beat_if_you_can_and_else_follow_suit():
    leader = f"12c 3c {BASTOS_BUT_TWO}"
    match = play(dealt(leader, "1c 5c 7o 1e 2e 3e 4e 5e 6e 7e", then="2o"), "12c")
    assert legal(match) == {"1c"}
    assert refusal(match, "5c") == "must_beat"
    assert refusal(match, "7o") == "must_follow"
    assert refusal(match, "12e") == "card_not_in_hand"

    match = play(
        dealt(f"3c 2c {BASTOS_BUT_TWO}", "12c 5c 1o 1e 2e 3e 4e 5e 6e 7e", then="2o"), "3c"
    )
    assert legal(match) == {"12c", "5c"}


def test_when_void_you_must_trump_unless_the_stock_frees_you():
    hands = "4e 1c 2c 3c 4c 5c 6c 7c 10c 11c", "2o 1o 1b 3b 4b 5b 6b 7b 10b 11b"
    match = play(dealt(*hands, then="5o"), "4e")
    assert legal(match) == {"2o", "1o"}
    assert refusal(match, "1b") == "must_trump"
    assert len(legal(play(dealt(*hands, then="5o", duties_with_stock=False), "4e"))) == 10


def of_four(first, second, third):
    """Oros are trumps. Hands are filled up with espadas and bastos, and the dealer has the rest."""
    named = " ".join([first, second, third, "12o"]).split()
    filler = [card for card in suit("e") + suit("b") + suit("c") if card not in named]
    third, second, first = (
        [*hand.split(), *(filler.pop(0) for _ in range(10 - len(hand.split())))]
        for hand in (third, second, first)
    )
    dealer = [card for card in DECK if card not in [*first, *second, *third, "12o"]]
    return [" ".join(hand) for hand in (first, second, third, [*dealer, "12o"])]


@pytest.mark.parametrize(
    ("held", "allowed"),
    [("1c 4c 6o", {"1c", "4c"}), ("4o 6o 1b", {"6o"}), ("4o 1b", None)],
)
def test_after_a_rival_has_trumped_your_partner(held, allowed):
    match = play(dealt(*of_four("10c", "5o", held)), "10c, 5o")
    assert legal(match) == (allowed or set(match.view(2)["hand"]))


def test_you_need_not_trump_a_partner_unless_the_house_says_so():
    hands = of_four("1c", "4c", "2o 3b")
    assert {"2o", "3b"} < legal(play(dealt(*hands), "1c, 4c"))
    assert legal(play(dealt(*hands, partner_exemption=False), "1c, 4c")) == {"2o"}


def test_you_must_beat_even_a_partner_in_the_suit_led():
    assert legal(play(dealt(*of_four("10c", "4c", "1c 2c")), "10c, 4c")) == {"1c"}


@pytest.mark.parametrize("second", [3, 2])
@pytest.mark.parametrize("trump", "oceb")
def test_every_pair_of_cards_under_every_trump(trump, second):
    order = [1, second, 12, 11, 10, 9, 8, 7, 6, 5, 4, 5 - second]
    deck = [card for letter in "oceb" for card in suit(letter, order)]
    for led, answer in permutations(deck, 2):
        turned = next(card for card in deck if card[-1] == trump and card not in (led, answer))
        spare = [card for card in deck if card not in (led, answer, turned)]
        deal = " ".join([led, *spare[:2], answer, *spare[2:16], turned])
        match = sobremesa.new("brisca", 6, preset="clasica", second_brisca=second, deal=deal)
        match.play(led)
        match.play(answer)
        same_suit = led[-1] == answer[-1]
        beats = deck.index(answer) < deck.index(led) if same_suit else answer[-1] == trump
        assert match.state.trick.winner == beats, (led, answer)


PAIRS = "1c 11o 12o 11e 12e 11b 12b 7o 2o 3c", "2c 4c 5c 1e 2e 3e 1b 2b 3b 4b"


def test_the_forty_is_called_first_and_each_trick_allows_one_acuse():
    match = dealt(*PAIRS, then="5o 4e 5e 6e 7e")
    assert refusal(match, "acuse oros") == "acuse_not_now"
    play(match, "1c, 2c")
    assert refusal(match, "acuse espadas") == "forty_first"
    assert refusal(match, "acuse copas") == "no_pair"
    play(match, "acuse oros")
    assert match.view(1)["points"] == [51, 0]
    assert match.view(1)["shown"] == [["11o", "12o"], []]
    assert refusal(match, "acuse espadas") == "acuse_not_now"
    play(match, "3c, 4c")
    assert refusal(match, "acuse oros") == "already_called"
    assert {"acuse espadas", "acuse bastos"} < legal(match)
    assert play(match, "¡Acuse en Bastos!").view(1)["points"] == [81, 0]


def test_both_swaps_in_one_turn():
    match = dealt("1c 7o 2o 11o 3c 4e 5e 6e 7e 10e", PAIRS[1], then="12o 5b 6b")
    assert refusal(match, "cambiar") == "swap_needs_a_trick"
    view = play(match, "1c, 2c, cambiar, cambiar").view(0)
    assert {"12o", "7o"} < set(view["hand"])
    assert view["turned"] == "2o"
    assert refusal(match, "cambiar") == "wrong_card_to_swap"
    assert refusal(match, "acuse oros") == "acuse_not_now"
    assert "acuse oros" in legal(play(match, "3c, 4c"))


def test_a_follower_may_swap_and_the_house_may_forbid_it():
    hands = "1c 7o 4e 5e 6e 7e 10e 3c 6c 7c", PAIRS[1]
    match = play(dealt(*hands, then="1o 5b 6b 7b 10b"), "1c, 2c, 4e, 1e, 2b")
    assert "1o" in play(match, "cambiar").view(0)["hand"]
    assert refusal(play(dealt(*hands, then="1o", swap=False), "1c, 2c"), "cambiar") == "no_swap"


def test_in_the_portena_the_two_counts_ten_and_the_three_swaps():
    match = dealt("2c 3o 4e", "12c 1e 1b", then="6o 5b 6b", form="clasica", second_brisca=2)
    assert play(match, "2c, 12c, cambiar").view(0)["points"] == [14, 0]
    assert match.view(0)["turned"] == "3o"
    assert sobremesa.new("brisca", preset="portena").options["second_brisca"] == 2


def test_the_winner_draws_first_and_the_loser_of_the_tenth_trick_gets_the_turned_card():
    match = play(dealt(*reversed(PAIRS), then="5o 4e 5e", swap=False), "2c, 3c")
    assert "4e" in match.view(1)["hand"] and "5e" in match.view(0)["hand"]
    while match.view(0)["turned"]:
        match.play(match.legal_moves()[0])
    assert match.length == 20
    assert "5o" in match.view(None)["shown"][1 - match.to_move[0]]


def test_partners_may_call_until_the_lead_whatever_they_hold():
    for held, calls in [("2c 11b 12b", ["acuse bastos"]), ("2c 11b", [])]:
        hands = of_four("1o 12e", "4c", held)
        match = dealt(*hands)
        assert match.view(0)["shown"][3] == ["12o"]
        for _ in range(4):
            match.play("1o" if match.length == 0 else match.legal_moves()[0])
        assert (match.to_move, match.may_move) == ([0], [2])
        assert match.legal_moves(2) == calls
        assert refusal(match, "11b", 2) == "not_your_turn"
        assert sobremesa.bot("normal").cut_in(match.seen_by(2)) == (calls[0] if calls else None)
        assert play(match, "12e").may_move == []


def test_a_tie_at_85_goes_to_whoever_took_the_last_trick():
    hands = "1o 3o 12o 11o 1c 2c 4c 5c 6c 7c", "2b 4b 5b 10c 12e 3c 12c 11c 1e 3e"
    draws = "2e 11e 4e 1b 5e 3b 6e 12b 2o 7e 4o 10e 5o 6b 6o 7b 7o 10b 11b"
    match = dealt(*hands, then=f"10o {draws}", duties_with_stock=False)
    play(match, "1o, 2b, acuse oros, 3o, 4b, 12o, 10c, 1c, 5b")
    play(match, "2c, 3c, 12c, 4c, 11c, 5c, 1e, 2e, 3e, 4e, 12e, 11o")
    while not match.hand:
        match.play(match.legal_moves()[0])
    result = match.view(0)["last"]
    parts = [
        [tally[part] for part in ("cards", "acuses", "last_trick")] for tally in result["tallies"]
    ]
    assert parts == [[45, 40, 0], [75, 0, 10]]
    assert (match.scores, result["tie_break"]) == ([0, 1], "later_trick")


def test_classic_any_card_may_be_played_and_the_three_takes_27():
    hands = "12c 2b 4b", "3c 5b 6b", "1e 4c 5o", "10c 7b 10b"
    match = play(dealt(*hands, then="2o", preset="clasica"), "12c, 3c, 1e, 10c")
    assert (match.to_move, match.may_move) == ([1], [])
    assert match.view(0)["points"] == [0, 27]
    assert refusal(match, "acuse oros") == "no_acuses"


def test_classic_ties_go_to_more_cards_and_then_to_the_later_trick():
    breaks = set()
    for seed in range(1500):
        state = sobremesa.new("brisca", preset="clasica", games_to_win=1, seed=seed).state
        while not state.is_over:
            state.play(state.legal_moves()[0])
        result = sobremesa.GAMES["brisca"].views.result(state)
        won, lost = (result["tallies"][side] for side in (state.winners[0], 1 - state.winners[0]))
        if result["tie_break"] == "more_cards":
            assert won["total"] == 60 and won["tricks"] > lost["tricks"]
        elif result["tie_break"]:
            assert (won["tricks"], result["last_trick"]["winner"]) == (10, state.winners[0])
        else:
            assert won["total"] > 60
        breaks.add(result["tie_break"])
        if len(breaks) == 3:
            return
    pytest.fail(f"only {breaks} came up")


@pytest.mark.parametrize(
    ("preset", "players", "hand", "stock"),
    [(None, 2, 10, 19), (None, 4, 10, 0), (None, 6, 8, 0), ("clasica", 3, 3, 29)],
)
def test_each_table_deals_and_scores_every_point(preset, players, hand, stock):
    match = sobremesa.new("brisca", players, preset=preset, seed=2)
    view = match.view(0)
    assert (len(view["hand"]), view["stock"], view["dealer"]) == (hand, stock, players - 1)
    results = [e["result"] for e in finish(match).events(0) if e["type"] == "result"]
    for result in results:
        assert sum(tally["cards"] for tally in result["tallies"]) == IN_THE_CARDS
        assert sum(tally["last_trick"] for tally in result["tallies"]) == (0 if preset else 10)
        for tally in result["tallies"]:
            assert tally["total"] == tally["cards"] + tally["acuses"] + tally["last_trick"]
    assert match.winners == results[-1]["tallies"][results[-1]["winner"]]["seats"]
    assert max(match.scores) == (2 if preset else 3)
    dealers = [event["dealer"] for event in match.events(0) if event["type"] == "dealt"]
    assert dealers[:2] == [players - 1, 0]


def test_three_play_only_the_classic_form():
    with pytest.raises(ValueError, match="2 or 4 or 6"):
        sobremesa.new("brisca", 3)
    with pytest.raises(ValueError, match="only form 'clasica'"):
        sobremesa.new("brisca", 3, preset="clasica", form="chilena")


def test_card_points_for_a_score_sheet():
    assert card_points(NUMBERS * 4) == card_points(NUMBERS * 4, second_brisca=2) == 120
    assert (card_points([3, 2, 2]), card_points([3, 2, 2], second_brisca=2)) == (10, 20)
