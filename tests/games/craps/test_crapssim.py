"""The same dice and bets leave the same bankroll as in crapssim."""

from random import Random

import crapssim
import pytest
from crapssim import bet as peer
from crapssim.strategy.tools import NullStrategy

import sobremesa

LINES = {
    "pass": peer.PassLine,
    "dont-pass": peer.DontPass,
    "come": peer.Come,
    "dont-come": peer.DontCome,
}
SIMPLE = LINES | {
    "field": peer.Field,
    "any-seven": peer.Any7,
    "any-craps": peer.AnyCraps,
    "horn": peer.Horn,
    "c-and-e": peer.CAndE,
    "world": peer.World,
    "two": peer.Two,
    "three": peer.Three,
    "eleven": peer.Yo,
    "twelve": peer.Boxcars,
    "big 6": peer.Big6,
    "big 8": peer.Big8,
}


def their_bet(name, amount, point):
    match name.split():
        case _ if name in SIMPLE:
            return SIMPLE[name](amount)
        case "odds", line, *number:
            return peer.Odds(LINES[line], int(number[0]) if number else point, amount)
        case "hop", one, other:
            return peer.Hop((int(one), int(other)), amount)
        case "lay", number:
            return peer.Lay(int(number), amount, always_working=True)
        case kind, number:
            return {"place": peer.Place, "buy": peer.Buy, "hard": peer.HardWay}[kind](
                int(number), amount
            )


@pytest.mark.parametrize(("commission", "field_12"), [("in_advance", 2), ("on_win", 3)])
def test_every_kind_of_bet_over_many_shooters(commission, field_12):
    random, made = Random(field_12), set()
    options = {"commission": commission, "field_12": field_12, "hardways_on_come_out": True}
    match = sobremesa.new("craps", seed=field_12, bets="full", chips=10**6, shooters=120, **options)
    table = crapssim.Table()
    table.settings["vig_paid_on_win"] = commission == "on_win"
    table.settings["field_payouts"][12] = field_12
    player = table.add_player(10**6, NullStrategy())

    def bet(name, amount):
        match.play(f"{name} {amount}")
        player.add_bet(their_bet(name, amount, table.point.number))
        made.add(name)

    while not match.is_over:
        if table.point.number is None:
            bet(random.choice(["pass", "dont-pass"]), 10)
        for name, amounts in match.view(0)["offers"].items():
            if random.random() < (0.4 if "come" in name or "odds" in name else 0.05):
                bet(name, random.choice(amounts))
        match.play("tirar")
        table.fixed_run([tuple(match.view(0)["roll"]["dice"])])
        assert match.scores[0] == pytest.approx(player.bankroll, abs=1e-6)
    assert len(made) == 69
