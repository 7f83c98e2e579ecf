"""The strongest bot."""

from sobremesa.games.carioca.bot import Normal

Experto = Normal
