"""Truco beside OpenSpiel's nearest trick-taking games."""

from benchmarks.loops import our_rollouts, spiel_rollouts
from benchmarks.searches import search_row
from benchmarks.timing import Row


def rows() -> list[Row]:
    return [
        Row(
            "Truco rollouts",
            "decisions",
            our_rollouts("truco", per_decision=True, players=2),
            "OpenSpiel oh_hell",
            spiel_rollouts("oh_hell", per_decision=True),
            target=2,
            differs="A different game; a random hand of Truco is about three decisions long",
        ),
        search_row("Truco search", "truco", players=2),
    ]
