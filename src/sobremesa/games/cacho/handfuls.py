"""Every handful of up to five dice, numbered from the smallest, so that tables can be flat."""

from itertools import combinations, combinations_with_replacement
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.engine.dice import Dice, faces, one_die

Handful = i64

CUP: Final = 5
EMPTY: Final = 0
FIRST_HAND: Final = 210  # handfuls from here on have all five dice
HANDFULS: Final = 462

_FACES: Final = [
    shown for size in range(CUP + 1) for shown in combinations_with_replacement(range(1, 7), size)
]
_NUMBERS: Final = {shown: number for number, shown in enumerate(_FACES)}
_DICE: Final = vec[i64]([sum([one_die(face) for face in shown]) for shown in _FACES])
_WITH_DIE: Final = vec[i64](
    [_NUMBERS[tuple(sorted([*kept, face]))] for kept in _FACES[:FIRST_HAND] for face in range(1, 7)]
)


def _keeps_of(hand: tuple[int, ...]) -> vec[i64]:
    keeps = {_NUMBERS[kept] for size in range(CUP) for kept in combinations(hand, size)}
    return vec[i64](sorted(keeps))


_KEEPS: Final = vec[vec[i64]]([_keeps_of(hand) for hand in _FACES[FIRST_HAND:]])


def with_die(handful: Handful, face: i64) -> Handful:
    return _WITH_DIE[handful * 6 + face - 1]


def keeps_from(hand: Handful) -> vec[i64]:
    """All that can be kept from five dice, leaving at least one to throw."""
    return _KEEPS[hand - FIRST_HAND]


def dice_of(handful: Handful) -> Dice:
    return _DICE[handful]


def faces_of(handful: Handful) -> list[int]:
    return list(_FACES[handful])


def handful_of(dice: Dice) -> Handful:
    return _NUMBERS[tuple(faces(dice))]
