"""Hints during a match, and a review after it. Both judge by what the player could know."""

from sobremesa.coach.hints import Hint, hint
from sobremesa.coach.review import Moment, review

__all__ = ["Hint", "Moment", "hint", "review"]
