"""The tables that the adapters are tried at."""

import pytest

from sobremesa.adapters.encodings import encoded_games

# Options that shorten a match, wherever a game has them.
BRIEF = {"hands": 4, "rounds": 2, "games_to_win": 1, "shooters": 2}
# Options that bring in moves which the usual rules lack.
UNUSUAL = {
    "dudo": {"grillo": True, "paso": True, "view": "abierto"},
    "carioca": {"contracts": [2, 9], "joker_swap": True, "layoff_same_turn": True},
    "cacho": {"doble_generala": True},
    "craps": {"bets": "full", "shooters": 1, "chips": 60},
    "blackjack": {"surrender": True, "decks": 1, "rounds": 30, "chips": 35},
    "holdem": {"format": "cash", "hands": 10, "ante": 1},
}


def brief(game):
    return {name: value for name, value in BRIEF.items() if name in game.options}


def encoded_tables():
    """Each game and preset at its smallest and largest table, and under unusual rules."""
    found = []
    for game in encoded_games():
        for preset in [None, *game.presets]:
            seats = game.seats_for(preset)
            found += [(game, preset, n, brief(game)) for n in sorted({seats[0], seats[-1]})]
        if game.id in UNUSUAL:
            found.append((game, None, 3, {**brief(game), **UNUSUAL[game.id]}))
    return [pytest.param(*table, id=f"{table[0].id}-{table[1]}-{table[2]}") for table in found]
