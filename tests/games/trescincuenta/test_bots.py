from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import sobremesa
from sobremesa import coach
from sobremesa.games.trescincuenta.odds import best_keep, best_turn
from tests.support.matches import play


@cache
def throws(dice):
    shown = Counter("".join(sorted(throw)) for throw in product("123456", repeat=dice))
    return [(throw, Fraction(ways, 6**dice)) for throw, ways in shown.items()]


def normal_over_every_throw(**options):
    """The chance of scoring and the mean score of a first turn, from real matches."""
    bot, second_throws = sobremesa.bot("normal"), {}

    def played(deal, moves):
        return play(sobremesa.new("350", seed=0, deal=deal, **options), moves)

    endings = Counter()
    for first, chance in throws(5):
        match = played(first, "tirar")
        if match.to_move == [1]:
            endings[match.scores[0]] += chance
            continue
        move = bot.choose(match.seen_by(0))
        kept = tuple(match.view(0)["scoring"]) if move == "guardar" else ()
        if kept not in second_throws:
            second_throws[kept] = Counter()
            for second, then in throws(5 - len(kept)):
                second_throws[kept][played(first + second, f"tirar, {move}").scores[0]] += then
        endings.update({points: chance * then for points, then in second_throws[kept].items()})
    return {"chance": 1 - endings[0], "mean": sum(p * chance for p, chance in endings.items())}


@pytest.mark.parametrize(
    ("second_throw", "chance", "mean"),
    [
        ("separate", "2403451/7558272", "5680753825/30233088"),
        ("pooled", "2835841/7558272", "7975459825/30233088"),
    ],
)
def test_normal_plays_for_the_best_mean_and_confirms_with_the_best_chance(
    second_throw, chance, mean
):
    ordinary = normal_over_every_throw(second_throw=second_throw)
    confirming = normal_over_every_throw(second_throw=second_throw, rounds=0)
    assert (confirming["chance"], ordinary["mean"]) == (Fraction(chance), Fraction(mean))
    assert best_turn(second_throw=second_throw) == ordinary
    assert best_turn(second_throw=second_throw, confirming=True) == confirming


def test_each_aim_costs_a_little_of_the_other():
    assert best_turn()["chance"] == Fraction(2371651, 7558272)
    assert round(float(best_turn(confirming=True)["mean"]), 4) == 186.8978


def test_most_first_throws_earn_a_second():
    kinds = Counter()
    for throw, chance in throws(5):
        points = best_keep(map(int, throw))["points"]
        kinds[(points > 0) + (points >= 350)] += chance * 7776
    assert kinds == {0: 600, 1: 5872, 2: 1304}


@pytest.mark.parametrize(
    ("dice", "chance", "mean", "for_points", "to_confirm"),
    [
        ("33326", "5/9", "650/3", "guardar", "guardar"),
        ("11553", "1/3", "125", "guardar", "guardar"),
        ("12224", "1/3", "125", "guardar", "guardar"),
        ("11534", "1/3", "1100/9", "guardar", "guardar"),
        ("11234", "2/9", "3325/36", "tirar", "guardar"),
        ("22253", "1/6", "175/3", "tirar", "tirar"),
    ],
)
def test_what_is_worth_keeping(dice, chance, mean, for_points, to_confirm):
    advice = best_keep(map(int, dice))
    assert advice["choices"] == {
        "guardar": {"chance": Fraction(chance), "mean": Fraction(mean)},
        "tirar": {"chance": Fraction(163, 972), "mean": Fraction(409525, 3888)},
    }
    assert advice["move"] == for_points
    assert best_keep(map(int, dice), confirming=True)["move"] == to_confirm


def test_the_expert_gives_up_a_likely_350_that_would_not_win():
    match = play(sobremesa.new("350", rounds=0, deal="66623 33326"), "tirar, tirar")
    assert sobremesa.bot("normal").choose(match.seen_by(1)) == "guardar"
    advice = coach.hint(match.seen_by(1))
    assert (advice.move, advice.key) == ("tirar", "350.hint.need_more")


def test_the_expert_only_wants_to_confirm_when_its_rival_has_failed():
    match = play(sobremesa.new("350", rounds=0, deal="23466 11234"), "tirar, tirar")
    assert sobremesa.bot("experto").choose(match.seen_by(1)) == "guardar"
