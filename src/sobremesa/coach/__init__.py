"""Hints during a match, and a review after it."""
