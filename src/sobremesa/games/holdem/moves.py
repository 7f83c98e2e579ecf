"""Hold'em's moves as numbers."""

from typing import Final

from mypy_extensions import i64

from sobremesa.engine.moves import Move

FOLD: Final = 0
CHECK: Final = 1
CALL: Final = 2
REBUY: Final = 3
ALL_IN: Final = 4  # never listed: a raise of every chip, or a call if no more could be matched
RAISE: Final = 5


def raise_to(total: i64) -> Move:
    return RAISE + total


def is_raise(move: Move) -> bool:
    return move >= RAISE


def total_of(move: Move) -> i64:
    return move - RAISE
