"""Craps has no skill to be expert in."""

from sobremesa.games.craps.bot import Normal

Experto = Normal
