"""Hold'em's strongest bot."""

from sobremesa.games.holdem.bot import Normal

Experto = Normal
