"""Poto sucio has nothing to decide."""

from sobremesa.games.poto_sucio.bot import Normal

Experto = Normal
