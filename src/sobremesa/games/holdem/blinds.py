"""The button and the forced bets, as they move round the table and grow."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from sobremesa.engine.bits import count, highest, next_after
from sobremesa.engine.state import NOBODY, Seats

HANDS_A_LEVEL: Final = 10


@final
@mypyc_attr(acyclic=True)
class Blinds:
    def __init__(self, small: i64, big: i64, ante: i64) -> None:
        self.small = small
        self.big = big
        self.ante = ante
        self.button: i64 = NOBODY
        self.small_seat: i64 = NOBODY
        self.big_seat: i64 = NOBODY

    def move(self, seated: Seats) -> None:
        """Heads-up the button posts the small blind, and the big blind always changes hands."""
        if count(seated) == 2:
            self.big_seat = next_after(seated, self.big_seat)
            self.button = self.small_seat = next_after(seated, self.big_seat)
        else:
            self.button = highest(seated) if self.button < 0 else next_after(seated, self.button)
            self.small_seat = next_after(seated, self.button)
            self.big_seat = next_after(seated, self.small_seat)

    def double(self) -> None:
        self.small *= 2
        self.big *= 2
        self.ante *= 2

    def copy_from(self, other: "Blinds") -> None:
        self.small, self.big, self.ante = other.small, other.big, other.ante
        self.button, self.small_seat = other.button, other.small_seat
        self.big_seat = other.big_seat
