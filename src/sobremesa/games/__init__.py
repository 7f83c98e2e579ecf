"""The list of games. Each is imported when it is first asked for."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Final

from sobremesa.engine.errors import unknown
from sobremesa.engine.game import Game

_FOLDERS: Final = {
    "carioca": "carioca",
    "rummy": "rummy",
    "nervioso": "nervioso",
    "poto-sucio": "poto_sucio",
    "brisca": "brisca",
    "escoba": "escoba",
    "truco": "truco",
    "burro": "burro",
    "monte": "monte",
    "dudo": "dudo",
    "350": "trescincuenta",
    "cacho": "cacho",
    "craps": "craps",
    "blackjack": "blackjack",
    "holdem": "holdem",
}


class _Games(Mapping[str, Game]):
    def __getitem__(self, game_id: str) -> Game:
        game: Game = import_module(f"{__name__}.{_FOLDERS[game_id]}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_FOLDERS)

    def __len__(self) -> int:
        return len(_FOLDERS)

    def __repr__(self) -> str:
        return f"<the games: {', '.join(self)}>"


GAMES: Final[Mapping[str, Game]] = _Games()


def find_game(game_id: object) -> Game:
    """A game by its id, or a ValueError that lists them."""
    if not isinstance(game_id, str) or game_id not in _FOLDERS:
        raise unknown("game", game_id, _FOLDERS)
    return GAMES[game_id]
