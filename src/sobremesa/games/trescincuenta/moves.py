"""The two moves of 350."""

from typing import Final

THROW: Final = 0  # all five dice
KEEP: Final = 1  # keep the points, and throw the rest
