"""Craps beside crapssim: the pass line with full odds, and a felt covered in bets."""

import crapssim
from crapssim.strategy import BetPassLine
from crapssim.strategy.odds import PassLineOddsMultiplier

import sobremesa
from benchmarks.timing import Row

CHIPS = 10**6  # nobody goes broke, so every shooter throws to a seven-out
SHOOTERS = 100
ROLLS_A_SHOOTER = 1671 / 196


def _ours(seed: int) -> float:
    table = {"bets": "full", "chips": CHIPS, "shooters": SHOOTERS}
    report = sobremesa.simulate("craps", ["pass-odds"], 500, seed=seed, workers=1, **table)
    return report.hands * ROLLS_A_SHOOTER


def _crapssim(seed: int) -> int:
    table = crapssim.Table(seed=seed)
    table.add_player(CHIPS, BetPassLine(10) + PassLineOddsMultiplier())
    table.run(max_rolls=10**6, max_shooter=SHOOTERS, verbose=False)
    return table.dice.n_rolls


def _covered(seed: int) -> int:
    """Eight seats bet on every bare spot before each roll, through Match and its views."""
    match = sobremesa.new("craps", players=8, seed=seed, bets="full", chips=CHIPS, shooters=2)
    while not match.is_over:
        seat = match.to_move[0]
        view = match.view(seat)
        for bet, amounts in view["offers"].items():
            if bet not in view["bets"][seat]:
                match.play(f"{bet} {amounts[0]}", seat)
        match.play("tirar" if seat == view["shooter"] else "listo", seat)
    return match.length


def rows() -> list[Row]:
    counted = "our rolls are counted as 1671/196 a shooter, their exact mean"
    return [
        Row("Craps in simulate", "rolls", _ours, "crapssim", _crapssim, 100, counted),
        Row("Craps through Match, a covered felt", "moves", _covered),
    ]
