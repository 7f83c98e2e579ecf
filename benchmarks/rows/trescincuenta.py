"""350, which has no peer."""

import sobremesa
from benchmarks.loops import through_state
from benchmarks.timing import Row

MATCHES = 20_000


def _simulated(seed: int) -> int:
    return sobremesa.simulate("350", ["normal"], MATCHES, seed=seed, workers=1).matches


def rows() -> list[Row]:
    return [
        Row("350 in simulate", "games", _simulated),
        Row("350 through state", "decisions", through_state("350", 1000)),
    ]
