"""What cards are worth: for you on the table, and against you in your hand."""

from typing import Final

from mypy_extensions import i64

from sobremesa.engine.cards import Card, english_rank

ALL_POINTS: Final = 880


def rank_points(rank: i64) -> i64:
    """The ace 20, two to seven 5, and eight to king 10."""
    return 20 if rank == 0 else 5 if rank < 7 else 10


def card_points(card: Card) -> i64:
    return rank_points(english_rank(card))


def hand_points(cards: list[int]) -> i64:
    return sum([card_points(card) for card in cards])
