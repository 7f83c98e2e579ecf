import pytest

import sobremesa
from sobremesa.games.trescincuenta.scoring import throw_points
from tests.support.matches import play, refusal

NOTHING = "23466"


def turn(deal, moves, **options):
    return play(sobremesa.new("350", seed=1, deal=deal, **options), moves)


@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ("11152", 1050),
        ("44442", 400),
        ("66666", 600),
        ("55551", 650),
        ("11111", 1200),
        (NOTHING, 0),
    ],
)
def test_350_or_nothing_ends_the_turn_at_once(dice, points):
    match = turn(dice, "tirar")
    assert (match.scores, match.to_move) == ([points, 0], [1])


def test_three_trenes_kept_need_only_a_five():
    match = turn("33326 54", "tirar")
    assert (match.scores, match.legal_moves()) == ([0, 0], ["tirar", "guardar"])
    assert (match.view(1)["scoring"], match.view(1)["idle"]) == ([3, 3, 3], [2, 6])
    assert play(match, "guardar").scores == [350, 0]


@pytest.mark.parametrize(("second_throw", "points"), [("separate", 0), ("pooled", 1000)])
def test_a_third_ace_joins_two_kept_only_when_throws_are_pooled(second_throw, points):
    match = turn("11234 146", "tirar, guardar", second_throw=second_throw)
    assert (match.scores, match.to_move) == ([points, 0], [1])


def test_the_fourth_tonto_is_thrown_again():
    match = turn("22221 5", "tirar")
    assert (match.view(0)["points"], match.view(0)["idle"]) == (300, [2])
    assert play(match, "guardar").scores == [350, 0]


def test_throwing_all_five_gives_up_the_points():
    assert turn("33326 12346", "tirar, tirar").scores == [0, 0]


def test_there_must_be_points_to_keep_and_a_die_to_throw():
    match = sobremesa.new("350", deal="22255")
    assert refusal(match, "guardar") == "throw_first"
    assert play(match, "tirar").legal_moves() == ["tirar"]
    assert refusal(match, "guardar") == "no_dice_left"


def test_the_leader_who_fails_to_confirm_loses_everything():
    match = turn(f"11111 44423 11111 {NOTHING} 33326 24 33354", "tirar," * 3 + "tirar", rounds=2)
    assert match.scores == [2400, 400]
    assert play(match, "tirar, guardar").scores == [0, 400]
    assert match.view(0)["last"]["lost"] == 2400
    assert (play(match, "tirar").scores, match.winners) == ([0, 750], [1])


def test_equal_leaders_share_the_win():
    assert turn(f"44423 {NOTHING} 44426", "tirar, tirar, tirar", players=3, rounds=0).winners == [
        0,
        2,
    ]


def test_it_is_a_draw_when_nobody_confirms():
    match = turn("11111" + NOTHING * 3, "tirar, tirar, tirar, tirar", rounds=1)
    assert (match.scores, match.winners) == ([0, 0], [0, 1])


def test_a_repeated_confirmation_gives_the_points_back():
    deal = "11111" + NOTHING * 3 + "44423 66623"
    match = turn(deal, "tirar, tirar, tirar, tirar", rounds=1, all_fail="repeat")
    assert match.scores == [1200, 0]
    assert (play(match, "tirar, tirar").scores, match.winners) == ([1600, 600], [0])


def test_the_confirmation_is_repeated_ten_times_at_most():
    match = turn(NOTHING * 22, "tirar," * 20 + "tirar", rounds=0, all_fail="repeat")
    assert not match.is_over
    assert play(match, "tirar").winners == [0, 1]


def test_real_dice_can_be_scored():
    assert [throw_points([1, 1, 1, 5, 2]), throw_points([5, 4])] == [1050, 50]
    with pytest.raises(ValueError, match="7 is not a die's face"):
        throw_points([1, 7])
    with pytest.raises(ValueError, match="1 to 5 dice, not 6"):
        throw_points([1] * 6)
