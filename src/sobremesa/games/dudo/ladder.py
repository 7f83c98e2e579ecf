"""Which bid beats which: the ways in which tables rank aces among the other faces."""

from typing import Final

from mypy_extensions import i64

from sobremesa.engine.moves import Move
from sobremesa.games.dudo.moves import aces_bid, is_on_aces, plain_bid, quantity_of

HALF_UP: Final = 0
HALF_PLUS_ONE: Final = 1
ACES_HIGHEST: Final = 2
ACES_LOWEST: Final[i64] = 3
LADDERS: Final = ("half_up", "half_plus_one", "highest", "lowest")


def lowest_plain_over(bid: Move, ladder: i64) -> Move:
    """A larger quantity or a higher face; from aces, double and one more."""
    if not is_on_aces(bid):
        return bid + 1
    aces = quantity_of(bid)
    if ladder == ACES_HIGHEST:
        return plain_bid(aces + 1, 2)
    if ladder == ACES_LOWEST:
        return plain_bid(aces, 2)
    return plain_bid(2 * aces + 1, 2)


def lowest_aces_over(bid: Move, ladder: i64) -> Move:
    """More aces; from another face, half the quantity."""
    if is_on_aces(bid):
        return bid + 1
    quantity = quantity_of(bid)
    if ladder == HALF_UP:
        return aces_bid((quantity + 1) // 2)
    if ladder == HALF_PLUS_ONE:
        return aces_bid(quantity // 2 + 1)
    return aces_bid(quantity if ladder == ACES_HIGHEST else quantity + 1)
