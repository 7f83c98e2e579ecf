"""Cards that add up to fifteen."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.engine.bits import bit, field, lowest, without_lowest
from sobremesa.engine.cards import OROS, Card, Cards, spanish_card, spanish_of_number
from sobremesa.engine.moves import Move, Moves
from sobremesa.games.escoba.moves import also_taking

FIFTEEN: Final = 15
_NOTHING_MISSING: Final = 1  # the set whose largest gap is 0

_VALUES: Final = vec[i64]([n - 2 if n >= 10 else n for n in list(range(1, 13)) * 4])


def value_of(card: Card) -> i64:
    """As printed up to the 7; then the sota is 8, the caballo 9 and the rey 10."""
    return _VALUES[card]


def of_values(values: i64) -> Cards:
    """Every card whose value is in a set."""
    pips, figures = field(values, 1, 7), field(values, 8, 3)
    return (pips | figures << spanish_card(10, OROS)) * spanish_of_number(1)


def total_of(cards: Cards) -> i64:
    total: i64 = 0
    while cards:
        total += value_of(lowest(cards))
        cards = without_lowest(cards)
    return total


def with_card(gaps: i64, card: Card) -> i64:
    return gaps | gaps >> value_of(card)


def gaps_of(cards: Cards) -> i64:
    """The set of amounts by which some of these cards, or none of them, fall short of fifteen."""
    gaps = bit(FIFTEEN)
    while cards:
        gaps = with_card(gaps, lowest(cards))
        cards = without_lowest(cards)
    return gaps


def list_captures(move: Move, table: Cards, gaps: i64, out: Moves) -> None:
    """Every way to complete `move` from the table. `gaps` has had the move's cards taken off."""
    table &= of_values(gaps)
    while table:
        card = lowest(table)
        table = without_lowest(table)
        left = gaps >> value_of(card)
        if left == _NOTHING_MISSING:
            out.add(also_taking(move, bit(card)))
        elif table & of_values(left):
            list_captures(also_taking(move, bit(card)), table, left, out)


def sweeps_in_opening(table: Cards) -> i64:
    """The four cards dealt face up are one escoba if they make fifteen, and two as two pairs."""
    total = total_of(table)
    if total == 2 * FIFTEEN:
        return 2 if without_lowest(table) & of_values(bit(FIFTEEN - value_of(lowest(table)))) else 0
    return 1 if total == FIFTEEN else 0
