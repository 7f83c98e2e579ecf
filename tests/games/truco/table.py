"""Ways to set up a hand of Truco."""

import sobremesa
from tests.support.matches import play

PLAIN = ["4o 5c 6e", "4c 5e 6b", "4e 5b 6o", "4b 5o 6c", "10o 11c 12e", "10c 11e 12b"]


def dealt(*hands, **options):
    return sobremesa.new("truco", players=len(hands), seed=1, deal=" / ".join(hands), **options)


def at_score(ours, theirs, *hands, **options):
    """Two players, with seat 0 as mano. The points come from folds, in an even number of hands."""
    gifts = [0] * (ours // 2) + [1] * (theirs // 2)
    plan = [(side, 2) for side in gifts] + [
        (side, 1) for side in (0, 1) if (ours, theirs)[side] % 2
    ]
    if len(plan) % 2:
        plan[:1] = [(plan[0][0], 1)] * 2
    deals = PLAIN[:2] * len(plan) + list(hands or PLAIN[:2])
    match = sobremesa.new("truco", seed=1, deal=" ".join(deals), **options)
    for side, points in plan:
        give(match, side, points)
    assert (match.scores, match.view(0)["mano"]) == ([ours, theirs], 0)
    return match


def give(match, side, points):
    """The other side folds a hand that is worth one or two."""
    if points == 2:
        play(match, "truco, quiero")
    elif match.to_move[0] % 2 != side:
        return play(match, f"{match.legal_moves()[0]}, truco, mazo")
    if match.to_move[0] % 2 == side:
        match.play(match.legal_moves()[0])
    return play(match, "mazo")
