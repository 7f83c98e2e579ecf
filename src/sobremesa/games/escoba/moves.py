"""Escoba's moves as numbers: the card played, and the set of table cards that it takes."""

from sobremesa.engine.bits import field
from sobremesa.engine.cards import CARD_BITS, Card, Cards
from sobremesa.engine.moves import Move


def play(card: Card, cards_taken: Cards) -> Move:
    return cards_taken << CARD_BITS | card


def also_taking(move: Move, cards: Cards) -> Move:
    return move | cards << CARD_BITS


def played(move: Move) -> Card:
    return field(move, 0, CARD_BITS)


def taken(move: Move) -> Cards:
    return move >> CARD_BITS
