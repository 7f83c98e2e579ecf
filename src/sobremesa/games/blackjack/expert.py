"""Blackjack's strongest bot."""

from sobremesa.games.blackjack.bot import Normal

Experto = Normal
