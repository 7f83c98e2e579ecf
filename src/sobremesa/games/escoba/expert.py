"""Escoba's strongest bot."""

from sobremesa.games.escoba.bot import Normal

Experto = Normal
