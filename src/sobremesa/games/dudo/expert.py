"""Dudo's strongest bot."""

from sobremesa.games.dudo.bot import Normal

Experto = Normal
