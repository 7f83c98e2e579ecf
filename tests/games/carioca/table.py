"""Setting a Carioca table up for a story."""

import sobremesa
from tests.support.matches import play

SPARE = "Ac 3c 6c 9c Qc 2s 5s 8s Js Ah Th Kh 2d Jd Qd Td 9d 3s 6s Ks 4s Qh Jh 2h"


def table(hand, rival="", then="", contract=1, **options):
    """Seat 0 is dealt all but the last card of `hand`, and has drawn that one.

    Short hands are filled with cards that are not otherwise named. `then` are the next draws.
    """
    named = f"{hand} {rival} {then}".split()
    spare = [card for card in SPARE.split() * 2 if card not in named]

    def filled(cards, size):
        return [spare.pop(0) for _ in range(size - len(cards.split()))] + cards.split()

    *dealt, drawn = filled(hand, 13)
    deal = [*dealt, *filled(rival, 12), spare.pop(0), drawn, then]
    options.setdefault("contracts", [contract])
    return play(sobremesa.new("carioca", seed=0, deal=" ".join(deal), **options), "mazo")


def pass_a_lap(match, discard):
    """Seat 0 discards, its rival throws what it draws, and seat 0 draws from the stock."""
    play(match, f"botar {discard}, mazo")
    return play(match, f"botar {match.view(1)['drawn']}, mazo")


def melds(match):
    return [" ".join(meld["cards"]) for meld in match.view()["melds"]]


def starting(match, verb):
    return [move for move in match.legal_moves() if move.startswith(verb)]
