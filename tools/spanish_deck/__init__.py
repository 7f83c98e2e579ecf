"""Draws the Spanish deck, the card back and the app icon as self-contained SVG files."""
