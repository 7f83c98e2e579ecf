"""Burro's moves as numbers. Playing a card is that card's own number."""

from typing import Final

from sobremesa.engine.cards import Card
from sobremesa.engine.moves import Move

FIRST_PASS: Final = 48


def passing(card: Card) -> Move:
    return FIRST_PASS + card


def is_card(move: Move) -> bool:
    return move < FIRST_PASS


def card_passed(move: Move) -> Card:
    return move - FIRST_PASS
