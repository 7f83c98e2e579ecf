"""Cards that add up to fifteen."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.engine.bits import bit, lowest, without_lowest
from sobremesa.engine.cards import SPANISH_40, Card, Cards, spanish_number
from sobremesa.engine.moves import Move, Moves
from sobremesa.games.escoba.moves import also_taking

FIFTEEN: Final = 15

_BY_CARD: Final = [n - 2 if n >= 10 else n for n in [spanish_number(card) for card in range(48)]]
_VALUES: Final = vec[i64](_BY_CARD)
_UP_TO: Final = vec[i64](
    [
        sum([1 << card for card, value in enumerate(_BY_CARD) if value <= most]) & SPANISH_40
        for most in range(FIFTEEN + 1)
    ]
)


def value_of(card: Card) -> i64:
    """As printed up to the 7; then the sota is 8, the caballo 9 and the rey 10."""
    return _VALUES[card]


def of_value(value: i64) -> Cards:
    """For a value from 1 to 15."""
    return _UP_TO[value] ^ _UP_TO[value - 1]


def total_of(cards: Cards) -> i64:
    total: i64 = 0
    while cards:
        total += value_of(lowest(cards))
        cards = without_lowest(cards)
    return total


def totals_within(cards: Cards) -> i64:
    """The set of totals below fifteen that some of these cards make, with 0 for none of them."""
    totals: i64 = 1
    while cards:
        totals = (totals | totals << value_of(lowest(cards))) & bit(FIFTEEN) - 1
        cards = without_lowest(cards)
    return totals


def list_captures(move: Move, table: Cards, short_by: i64, out: Moves) -> None:
    """Every way to take `short_by` more than `move` does, from the rest of the table."""
    exact, smaller = table & of_value(short_by), table & _UP_TO[short_by - 1]
    while exact:
        out.add(also_taking(move, bit(lowest(exact))))
        exact = without_lowest(exact)
    while without_lowest(smaller):
        card = lowest(smaller)
        smaller = without_lowest(smaller)
        left = short_by - value_of(card)
        if smaller & _UP_TO[left]:
            list_captures(also_taking(move, bit(card)), smaller, left, out)


def sweeps_in_opening(table: Cards) -> i64:
    """The four cards dealt face up are one escoba if they make fifteen, and two as two pairs."""
    total = total_of(table)
    if total == 2 * FIFTEEN:
        return 2 if without_lowest(table) & of_value(FIFTEEN - value_of(lowest(table))) else 0
    return 1 if total == FIFTEEN else 0
