"""Dudo with one die each, solved beside OpenSpiel's CFR+."""

import pyspiel

from benchmarks.timing import Row, Work
from sobremesa.games.dudo.solve import solve

SOLVED_WITHIN = 0.001


def our_solve(seed: int) -> int:
    solve(preset="liars-dice", within=SOLVED_WITHIN)
    return 1


def spiel_iterations_needed() -> int:
    """Found beforehand, so that the peer is not charged for measuring its exploitability."""
    game = pyspiel.load_game("liars_dice")
    solver, iterations = pyspiel.CFRPlusSolver(game), 0
    while pyspiel.exploitability(game, solver.average_policy()) > SOLVED_WITHIN:
        for _ in range(10):
            solver.evaluate_and_update_policy()
        iterations += 10
    return iterations


def spiel_solve(iterations: int) -> Work:
    def work(seed: int) -> int:
        solver = pyspiel.CFRPlusSolver(pyspiel.load_game("liars_dice"))
        for _ in range(iterations):
            solver.evaluate_and_update_policy()
        return 1

    return work


def rows() -> list[Row]:
    return [
        Row(
            "Dudo, one die each, to exploitability 0.001",
            "solves",
            our_solve,
            "OpenSpiel CFR+",
            spiel_solve(spiel_iterations_needed()),
            target=50,
            differs="Ours walks all deals at once. One run each",
            repeats=1,
        )
    ]
