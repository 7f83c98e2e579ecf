"""Escoba's moves as numbers: the card played, and the set of table cards that it takes."""

from typing import Final

from sobremesa.engine.bits import field
from sobremesa.engine.cards import Card, Cards
from sobremesa.engine.moves import Move

_CARD_BITS: Final = 6


def play(card: Card, cards_taken: Cards) -> Move:
    return cards_taken << _CARD_BITS | card


def also_taking(move: Move, cards: Cards) -> Move:
    return move | cards << _CARD_BITS


def played(move: Move) -> Card:
    return field(move, 0, _CARD_BITS)


def taken(move: Move) -> Cards:
    return move >> _CARD_BITS
