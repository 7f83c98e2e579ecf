from itertools import permutations

import pytest

import sobremesa
from sobremesa.engine.cards import SPANISH, SPANISH_40
from tests.games.truco.table import PLAIN, at_score, dealt, give
from tests.support.matches import play, refusal

ORDER = ["1e", "1b", "7e", "7o", "3", "2", "1o 1c", "12", "11", "10", "7c 7b", "6", "5", "4"]


def place(card):
    return next(at for at, cards in enumerate(ORDER) if {card, card[:-1]} & set(cards.split()))


def test_every_pair_of_cards_is_ranked_as_the_table_says():
    deck = SPANISH.names_of(SPANISH_40)
    for one, other in permutations(deck, 2):
        spare = [card for card in deck[:6] if card not in (one, other)]
        match = dealt(" ".join([one, *spare[:2]]), other, flor=False)
        trick = play(match, f"{one}, {other}").view(0)["tricks"][0]
        expected = None if place(one) == place(other) else int(place(other) < place(one))
        assert (trick["taker"], trick["parda"]) == (expected, expected is None)


CARDS = {"A": ("3", "4"), "B": ("5", "2"), "P": ("12", "12")}


@pytest.mark.parametrize(
    ("tricks", "winner"),
    [
        *[(tricks, 0) for tricks in ["AA", "AP", "PA", "ABA", "BAA", "ABP", "PPA", "PPP"]],
        *[(tricks, 1) for tricks in ["BB", "BP", "PB", "BAB", "ABB", "BAP", "PPB"]],
    ],
)
def test_who_the_tricks_give_the_hand_to(tricks, winner):
    hands, pardas = [[], []], iter(["12", "11", "10"])
    for trick, suit in zip(tricks.ljust(3, "P"), "oce", strict=True):
        numbers = [next(pardas)] * 2 if trick == "P" else CARDS[trick]
        hands[0].append(numbers[0] + suit)
        hands[1].append(numbers[1] + ("b" if trick == "P" else suit))
    match = dealt(*map(" ".join, hands), flor=False)
    for _ in range(2 * len(tricks)):
        assert match.hand == 0
        match.play(hands[match.to_move[0]].pop(0))
    assert (match.scores[winner], match.scores[1 - winner]) == (1, 0)


def test_a_parda_and_then_a_two_win_the_hand():
    assert play(dealt("3o 12e 4b", "3c 2b 4o"), "3o, 3c, 12e, 2b").scores == [0, 1]


def test_after_a_parda_the_same_player_leads_and_of_two_partners_the_first_takes_it():
    hands = "4o 5c 6e", "3o 5e 6b", "4e 5b 6o", "3c 5o 6c"
    assert play(dealt(*hands), "4o, 3o, 4e, 3c").to_move == [1]
    hands = "4o 5c 6e", "3o 5e 6b", "3e 5b 6o", "3c 5o 6c"
    assert play(dealt(*hands), "4o, 3o, 3e, 3c").to_move == [0]


@pytest.mark.parametrize(
    ("moves", "scores"),
    [
        ("truco, no quiero", [1, 0]),
        ("truco, quiero retruco, no quiero", [0, 2]),
        ("truco, quiero retruco, quiero vale cuatro, no quiero", [3, 0]),
        ("truco, quiero, 1e, 4c, 1b, 5e", [2, 0]),
        ("truco, quiero, 1e, retruco, quiero, 4c, 1b, 5e", [3, 0]),
        ("truco, retruco, quiero, 1e, 4c, vale cuatro, quiero, 1b, 5e", [4, 0]),
        ("mazo", [0, 2]),
        ("1e, me voy al mazo", [1, 0]),
        ("truco, mazo", [1, 0]),
        ("truco, retruco, mazo", [0, 2]),
        ("truco, quiero, mazo", [0, 2]),
        ("envido, no quiero, mazo", [1, 1]),
        ("envido, real envido, mazo", [0, 3]),
        ("truco, envido, mazo", [0, 2]),
    ],
)
def test_what_a_hand_is_worth(moves, scores):
    match = play(dealt("1e 1b 4o", PLAIN[1]), moves)
    assert (match.scores, match.hand, match.view(0)["mano"]) == (scores, 1, 1)


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        ("4o", "1e", "card_not_in_hand"),
        ("4o", "8o", "card_not_in_hand"),
        ("4o", "quiero", "nothing_to_answer"),
        ("4o", "retruco", "truco_out_of_order"),
        ("4o", "contraflor", "no_flor_to_answer"),
        ("truco", "4c", "answer_first"),
        ("truco", "vale cuatro", "truco_out_of_order"),
        ("truco, quiero", "retruco", "not_your_raise"),
        ("truco, retruco, vale cuatro", "me achico", "no_flor_to_answer"),
        ("truco, retruco, vale cuatro, quiero, 4o", "vale cuatro", "truco_out_of_order"),
        ("envido", "truco", "answer_the_call"),
    ],
)
def test_a_wrong_move_says_why(moves, move, code):
    assert refusal(play(dealt(*PLAIN[:2]), moves), move) == code


def test_any_rival_may_answer_and_the_first_answer_closes_the_call():
    match = play(dealt(*PLAIN), "4o, truco")
    assert (match.window, match.to_move, match.may_move) == ("call", [2], [0, 4])
    assert refusal(match, "quiero", 3) == "not_your_turn"
    match.play("quiero", 0)
    assert (match.window, match.to_move, match.may_move) == ("", [1], [])
    assert refusal(match, "no quiero", 2) == "not_your_turn"


def test_one_players_mazo_folds_the_side():
    assert play(dealt(*PLAIN[:4]), "4o, 4c, mazo").scores == [0, 1, 0, 1]


def test_the_best_of_three_starts_each_game_from_nothing():
    match = at_score(14, 2, target=15, games_to_win=2)
    give(match, 0, 1)
    assert (match.view(0)["last"]["points"], match.view(0)["games"]) == ([15, 2], [1, 0])
    assert match.scores == [0, 0]


def until(match, points):
    while max(match.scores) < points:
        give(match, 0, 1)
    return match


def test_pica_pica_is_three_duels_from_one_deal_between_rounds_of_all_six():
    match, hands = until(sobremesa.new("truco", players=6, seed=1, flor=False), 5), []
    for _ in range(5):
        hands.append((match.view(0)["mano"], match.view(0)["in_hand"], match.view(1)["hand"]))
        play(match, "truco, no quiero")
    assert [hand[:2] for hand in hands] == [
        (5, [2, 5]),
        (0, [0, 3]),
        (1, [1, 4]),
        (0, [0, 1, 2, 3, 4, 5]),
        (1, [1, 4]),
    ]
    assert hands[0][2] == hands[1][2] == hands[2][2] != hands[3][2]


def test_in_a_duel_only_the_rival_answers_and_the_falta_is_six():
    match = until(sobremesa.new("truco", players=6, seed=1, flor=False), 5)
    match.play("falta envido")
    assert (match.to_move, match.may_move) == ([2], [])
    assert sum(play(match, "quiero").scores[:2]) == 5 + 6


@pytest.mark.parametrize(
    ("options", "last"), [({}, 24), ({"target": 15}, 0), ({"pica_pica": False}, 0)]
)
def test_pica_pica_starts_only_until_five_from_the_target(options, last):
    match, starts = sobremesa.new("truco", players=6, seed=1, flor=False, **options), [0]
    while not match.is_over:
        if match.view(0)["duel"] == 1:
            starts.append(match.scores[0])
        give(match, 0, 1)
    assert starts == [0, *range(5, last + 1, 4)]


def test_going_to_the_baraja_is_going_to_the_mazo():
    match = sobremesa.new("truco", seed=1, flor=False)
    match.play("irse a baraja")
    assert match.scores == [0, 2]
