"""Blackjack's moves as numbers."""

from typing import Final

from mypy_extensions import i64

from sobremesa.engine.moves import Move

HIT: Final = 0
STAND: Final = 1
DOUBLE: Final = 2
SPLIT: Final = 3
SURRENDER: Final = 4
PLAYS: Final = 5  # those above are the ways to play a hand
INSURANCE: Final = 5
NO_INSURANCE: Final = 6
_BET: Final = 7


def bet_of(chips: i64) -> Move:
    return _BET + chips


def is_bet(move: Move) -> bool:
    return move >= _BET


def stake_of(move: Move) -> i64:
    return move - _BET
