"""What dice are worth in 350."""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

from sobremesa.engine.dice import ACE, Dice, checked_dice, one_die, showing

CUP: Final = 5
TARGET: Final = 350
BEST_THROW: Final = 1200


def _alone(face: i64) -> i64:
    return 100 if face == ACE else 50 if face == 5 else 0


def points_of(dice: Dice) -> i64:
    """Three alike score together; beyond that, only aces and fives count."""
    points: i64 = 0
    for face in range(1, 7):
        spare = showing(dice, face)
        if spare >= 3:
            points += 1000 if face == ACE else 100 * face
            spare -= 3
        points += spare * _alone(face)
    return points


def scoring_dice(dice: Dice) -> Dice:
    scoring: Dice = 0
    for face in range(1, 7):
        alike = showing(dice, face)
        if _alone(face):
            scoring += one_die(face) * alike
        elif alike >= 3:
            scoring += one_die(face) * 3
    return scoring


def dice_left(kept: Dice) -> i64:
    left: i64 = CUP
    for face in range(1, 7):
        left -= showing(kept, face)
    return left


def earns_second_throw(first_points: i64) -> bool:
    return 0 < first_points < TARGET


def turn_points(kept: Dice, thrown: Dice, pooled: bool) -> i64:
    return points_of(kept + thrown) if pooled else points_of(kept) + points_of(thrown)


def recorded(points: i64) -> i64:
    """What goes on the sheet for a turn that made these points."""
    return points if points >= TARGET else i64(0)


def throw_points(faces: Iterable[object]) -> int:
    """The points of one to five real dice, such as `[1, 1, 1, 5, 2]`."""
    return points_of(checked_dice(faces, 1, CUP))
