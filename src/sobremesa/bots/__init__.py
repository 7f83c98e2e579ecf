"""Bots for any game: their levels, and the search that they share."""
