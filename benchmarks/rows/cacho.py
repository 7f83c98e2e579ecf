"""Cacho beside OpenSpiel's `yacht`, a dice game with a sheet."""

from random import Random

import pyspiel

import sobremesa
from benchmarks.timing import Row

MATCHES = 10_000
PEER_GAMES = 100


def _ours(seed: int) -> int:
    return sobremesa.simulate("cacho", ["azar"], MATCHES, players=2, seed=seed, workers=1).matches


def _yacht(seed: int) -> int:
    """OpenSpiel plays each game in C++, between its own random bots."""
    game, random = pyspiel.load_game("yacht"), Random(seed)
    bots = [pyspiel.make_uniform_random_bot(seat, seed + seat) for seat in range(2)]
    for _ in range(PEER_GAMES):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, random.getrandbits(31))
    return PEER_GAMES


def rows() -> list[Row]:
    differs = "a different game: two sheets of 10 boxes against two of 12"
    return [Row("Cacho in simulate", "games", _ours, "OpenSpiel yacht", _yacht, 50, differs)]
