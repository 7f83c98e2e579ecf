"""Carioca and Rummy beside OpenSpiel's `gin_rummy`, its only game of melds."""

from benchmarks.loops import spiel_loop, through_state
from benchmarks.timing import Row

PEER = "gin_rummy"


def rows() -> list[Row]:
    return [
        Row(
            f"{game.capitalize()} through state",
            "decisions",
            through_state(game, matches),
            f"OpenSpiel {PEER}",
            spiel_loop(PEER, 10),
            target=20,
            differs="a different game",
        )
        for game, matches in [("carioca", 2), ("rummy", 50)]
    ]
