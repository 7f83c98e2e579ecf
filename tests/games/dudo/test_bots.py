import pytest

import sobremesa
from sobremesa.games.dudo.solve import solve
from tests.support.matches import play


@pytest.mark.parametrize("level", ["novato", "normal", "experto"])
@pytest.mark.parametrize("players", [2, 3])
def test_three_aces_in_hand_never_doubt_three_quinas(level, players):
    match = play(sobremesa.new("dudo", players=players, deal="22346 11123", seed=0), "3 quinas")
    for seed in range(3):
        assert sobremesa.bot(level, seed=seed, effort=60).choose(match.seen_by(1)) != "dudo"


@pytest.mark.parametrize("level", ["normal", "experto"])
@pytest.mark.parametrize("players", [2, 3])
def test_a_bid_that_cannot_be_true_is_doubted(level, players):
    match = sobremesa.new("dudo", players=players, deal="22346 22334", seed=0)
    play(match, f"{5 * players - 4} quinas")
    assert sobremesa.bot(level, seed=0, effort=100).choose(match.seen_by(1)) == "dudo"


@pytest.mark.parametrize(
    ("to_aces", "value"), [("highest", -7 / 258), ("lowest", -7 / 327), ("half_up", -1 / 18)]
)
def test_one_die_each_has_its_known_value(to_aces, value):
    solution = solve(to_aces=to_aces, within=5e-4)
    assert solution.exploitability <= 5e-4
    assert solution.value == pytest.approx(value, abs=solution.exploitability)


def test_too_many_dice_to_solve_are_refused():
    with pytest.raises(ValueError, match="at most 3 dice"):
        solve(dice=2)
