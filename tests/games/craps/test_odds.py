from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import sobremesa
from sobremesa.games.craps.odds import edges
from tests.support.matches import play

ROLLS = [f"{one}{other}" for one, other in product(range(1, 7), repeat=2)]


def by_number(bet, fractions):
    pairs = zip([(4, 10), (5, 9), (6, 8)], fractions.split(), strict=True)
    return {f"{bet} {number}": edge for numbers, edge in pairs for number in numbers}


EDGES = {
    **dict.fromkeys(["pass", "come"], "7/495"),
    **dict.fromkeys(["dont-pass", "dont-come"], "3/220"),
    **dict.fromkeys(["odds pass", "odds dont-pass"], "0"),
    **by_number("odds come", "0 0 0"),
    **by_number("odds dont-come", "0 0 0"),
    **by_number("place", "1/15 1/25 1/66"),
    **by_number("buy", "1/21 1/21 1/21"),
    **by_number("lay", "1/41 1/31 1/25"),
    **dict.fromkeys(["big 6", "big 8", "hard 6", "hard 8"], "1/11"),
    **dict.fromkeys(
        ["hard 4", "hard 10", "any-craps", "three", "eleven", "hop 2 5", "c-and-e"], "1/9"
    ),
    **dict.fromkeys(["two", "twelve", "hop 3 3"], "5/36"),
    "field": "1/18",
    "any-seven": "1/6",
    "horn": "1/8",
    "world": "2/15",
    "pass with odds": "7/1870",
    "dont-pass with odds": "3/1100",
}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, EDGES),
        ({"field_12": 3}, {"field": "1/36"}),
        ({"commission": "on_win"}, by_number("buy", "1/60 1/50 1/44")),
        ({"commission": "on_win"}, by_number("lay", "1/60 1/50 1/44")),
        ({"max_odds": 1}, {"pass with odds": "7/825"}),
        ({"max_odds": 2}, {"pass with odds": "1/165"}),
    ],
)
def test_every_edge_comes_out_of_the_paytable(options, expected):
    found = edges(**options)
    assert {bet: str(found[bet]) for bet in expected} == expected


@cache
def decisions(line, point=""):
    """How a line bet ends in real matches: its chance by (fate, call), and its mean rolls."""
    ends, rolls, deciding = {}, Fraction(0), 0
    for roll in ROLLS:
        match = sobremesa.new("craps", seed=0, deal=point + roll)
        rolled = play(match, f"{line} 10" + ", tirar" * (2 if point else 1)).view(0)["roll"]
        if rolled["call"] == "no_decision":
            continue
        deciding += 1
        if rolled["call"] == "point_set":
            later, more = decisions(line, "".join(sorted(roll)))
        else:
            later, more = {(rolled["settled"][0][0]["fate"], rolled["call"]): Fraction(1)}, 0
        ends = {end: ends.get(end, 0) + later.get(end, 0) for end in ends | later}
        rolls += more
    return {end: ways / deciding for end, ways in ends.items()}, (rolls + 36) / deciding


def chance(line, of):
    return sum(share for end, share in decisions(line)[0].items() if of in end)


def test_how_often_the_line_bets_win():
    assert chance("pass", "won") == Fraction(244, 495)
    won, returned, lost = (chance("dont-pass", fate) for fate in ("won", "returned", "lost"))
    assert [1980 * share for share in (won, returned, lost)] == [949, 55, 976]
    assert (lost - won) / (lost + won) == Fraction(27, 1925)


def test_how_long_a_shooter_holds_the_dice():
    rolls, seven_out = decisions("pass")[1], chance("pass", "seven_out")
    assert (rolls, seven_out) == (Fraction(557, 165), Fraction(196, 495))
    assert rolls / seven_out == Fraction(1671, 196)


@pytest.mark.parametrize("commission", ["in_advance", "on_win"])
def test_the_least_stake_of_every_bet_loses_exactly_its_edge_at_a_real_table(commission):
    nets, costs = {}, {}
    for roll in ROLLS:
        match = sobremesa.new("craps", deal=f"23 {roll}", bets="full", commission=commission)
        play(match, "pass 10, dont-pass 10, tirar")
        for bet, amounts in match.view(0)["offers"].items():
            chips = match.scores[0]
            costs[bet] = chips - play(match, f"{bet} {amounts[0]}").scores[0]
        for settled in play(match, "tirar").view(0)["roll"]["settled"][0]:
            nets.setdefault(settled["bet"], []).append(settled["net"])
    del costs["come"], costs["dont-come"]  # they take more than one roll
    found = {bet: -Fraction(sum(nets[bet]), len(nets[bet]) * cost) for bet, cost in costs.items()}
    assert len(found) == 53
    assert found.items() <= edges(commission=commission).items()
