"""No card in Monte is better to back than another."""

from sobremesa.games.monte.bot import Normal

Experto = Normal
