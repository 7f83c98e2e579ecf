"""The strongest bot."""

from sobremesa.games.rummy.bot import Normal

Experto = Normal
