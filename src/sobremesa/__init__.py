"""Fifteen Chilean card and dice games, as a library."""

from sobremesa.bots.levels import LEVELS, Bot, bot
from sobremesa.engine.errors import IllegalMove, UnreadableMove
from sobremesa.engine.game import Game
from sobremesa.engine.match import Match
from sobremesa.engine.seen import Seen
from sobremesa.engine.state import State
from sobremesa.games import GAMES
from sobremesa.games.start import new, replay, replay_steps

__all__ = [
    "GAMES",
    "LEVELS",
    "Bot",
    "Game",
    "IllegalMove",
    "Match",
    "Seen",
    "State",
    "UnreadableMove",
    "bot",
    "new",
    "replay",
    "replay_steps",
]
