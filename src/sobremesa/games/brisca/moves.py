"""Brisca's moves as numbers. Playing a card is that card's own number."""

from typing import Final

from mypy_extensions import i64

from sobremesa.engine.moves import Move

FIRST_ACUSE: Final = 48
SWAP: Final = FIRST_ACUSE + 4


def acuse(suit: i64) -> Move:
    return FIRST_ACUSE + suit


def is_card(move: Move) -> bool:
    return move < FIRST_ACUSE


def suit_called(move: Move) -> i64:
    return move - FIRST_ACUSE
