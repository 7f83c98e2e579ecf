"""Truco's strongest bot."""

from sobremesa.games.truco.bot import Normal

Experto = Normal
