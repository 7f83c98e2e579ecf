"""Nervioso's one move of its own. The slaps are the engine's."""

from typing import Final

FLIP: Final = 0
