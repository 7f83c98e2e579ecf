"""Burro's rollouts, in which one decision can bring many draws."""

from benchmarks.loops import rollout_row
from benchmarks.timing import Row


def rows() -> list[Row]:
    return [
        rollout_row("Burro rollouts", "burro"),
        rollout_row("Burro rollouts, eight seats", "burro", players=8),
    ]
