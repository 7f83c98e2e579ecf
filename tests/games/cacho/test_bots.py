from collections import Counter
from itertools import product

import pytest

import sobremesa
from sobremesa import coach
from sobremesa.engine.dice import checked_dice
from sobremesa.games.cacho.odds import best_keep, sheet_value
from sobremesa.games.cacho.plans import plans_for
from sobremesa.games.cacho.scoring import Scoring, box_points, poker_rank
from tests.support.matches import play


@pytest.mark.parametrize(
    ("options", "mean"),
    [({"escalera_with_ace": True}, 151.8990), ({"served_bonus": 0}, 147.4393), ({}, 149.1133)],
)
def test_the_best_mean_of_a_whole_sheet(options, mean):
    assert round(sheet_value(served_generala="scores", **options), 4) == mean


def test_the_chance_of_five_alike_in_three_throws():
    assert round(sheet_value(["generala"]) / 50, 6) == 0.046029


def test_the_hands_of_one_throw():
    throws = list(product(range(1, 7), repeat=5))
    hands = Counter(poker_rank(checked_dice(throw, 5, 5))[0] for throw in throws)
    assert [hands[kind] for kind in range(7)] == [720, 3600, 1800, 1200, 300, 150, 6]
    assert sum(box_points("escalera", throw) > 0 for throw in throws) == 240


def test_alone_the_expert_always_makes_the_move_of_best_mean():
    match, bot = sobremesa.new("cacho", seed=3), sobremesa.bot("experto", effort=1)
    while not match.is_over:
        view, move = match.view(0), bot.choose(match.seen_by(0))
        if view["throws"]:
            best = best_keep(view["kept"] + view["thrown"], view["throws"], view["would_score"])
            assert best["choices"][move] == pytest.approx(max(best["choices"].values()))
        match.play(move)
    assert match.hand == 10


def test_a_forecast_of_a_rivals_points_has_the_sheets_mean():
    spread = list(plans_for(Scoring(False, 5))[0].forecast(0b1100100000).spread)
    assert sum(spread) == pytest.approx(1)
    mean = sum(points * chance for points, chance in enumerate(spread))
    assert mean == pytest.approx(sheet_value(["6", "poker", "generala"]))


def test_far_behind_the_expert_breaks_a_served_full_to_try_for_the_generala():
    """The rival has 45 with a turn left, so a full of 35 wins only with a generala after it."""
    spare = ["1", "2", "3", "4", "5", "6", "escalera"]
    dice = {box: "66554" if box in "123" else "11223" for box in spare}
    deal = "".join(dice[box] * 2 for box in spare) + "11223 11223" + "66662 22233"
    match = sobremesa.new("cacho", players=2, seed=1, deal=deal)
    for box in spare:
        play(match, f"tirar, anotar {box}, tirar, anotar {box}")
    play(match, "tirar, anotar generala, tirar, anotar poker, tirar, anotar poker, tirar")
    assert match.scores == [45, 0]
    assert sobremesa.bot("normal").choose(match.seen_by(1)) == "anotar full"
    assert sobremesa.bot("experto", effort=1).choose(match.seen_by(1)) == "guardar 2 2 2"


@pytest.mark.parametrize("level", ["normal", "experto"])
@pytest.mark.parametrize(("rival", "move"), [("66543", "anotar"), ("66655", "guardar 2 2 2")])
def test_in_poker_the_last_player_stands_only_on_a_winning_hand(level, rival, move):
    match = sobremesa.new("cacho", players=2, preset="poker", deal=f"{rival} 22233")
    assert sobremesa.bot(level).choose(play(match, "tirar, anotar, tirar").seen_by(1)) == move


def test_a_hint_names_the_box_to_go_for():
    advice = coach.hint(play(sobremesa.new("cacho", deal="66612"), "tirar").seen_by(0), effort=1)
    assert advice.move == "guardar 6 6 6"
    assert "go for Four alike" in advice.reason()
    assert "40 points or more there 31%" in advice.reason()


def test_the_odds_refuse_what_is_not_a_position():
    with pytest.raises(ValueError, match="throws must be"):
        best_keep([1, 2, 3, 4, 5], 4)
    with pytest.raises(ValueError, match="unknown box 'doble'"):
        best_keep([1, 2, 3, 4, 5], 1, ["doble"])
