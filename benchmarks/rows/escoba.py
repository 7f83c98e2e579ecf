"""Escoba's rollouts, and listing the captures on a crowded table."""

import sobremesa
from benchmarks.loops import rollout_row
from benchmarks.timing import Row

# Even cards never make fifteen, so all of these stay on the table.
EVENS = "2o 2c 2e 4o 4c 4e 6o 6c 6e 10o 10c 10e 12o 12c 12e 2b"
LISTINGS = 200


def crowded_table(seed: int) -> int:
    cards = EVENS.split()
    match = sobremesa.new("escoba", deal=f"{EVENS} 1o 1c 3o", seed=seed)
    for _ in range(len(cards) - 4):
        match.play(match.legal_moves()[0])
    state = match.state
    for _ in range(LISTINGS):
        state.legal_moves()
    return LISTINGS


def rows() -> list[Row]:
    return [
        rollout_row("Escoba rollouts", "escoba"),
        Row("Escoba, listing every capture from 16 cards", "listings", crowded_table),
    ]
