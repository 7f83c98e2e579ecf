"""`sobremesa games`: the list of games, or one game's house rules."""

from typing import Annotated, Any

from typer import Argument

from sobremesa.bots.levels import LEVELS
from sobremesa.cli import arguments as take
from sobremesa.cli.terminal import console, rule_set, show_json, table, written
from sobremesa.engine.game import Game
from sobremesa.games import GAMES
from sobremesa.words import say


def games(
    game: Annotated[
        str | None,
        Argument(autocompletion=take.game_ids, help="Show this game's options, presets and bots."),
    ] = None,
    as_json: take.Json = False,
    language: take.Language = None,
) -> None:
    """List the games, or one game's options, presets and bots."""
    tongue = take.spoken(language)
    if game is None and as_json:
        show_json([_described(each, tongue) for each in GAMES.values()])
    elif game is None:
        _show_all(tongue)
    elif as_json:
        show_json(_described(take.game_named(game), tongue))
    else:
        _show_one(take.game_named(game), tongue)


def _described(game: Game, language: str) -> dict[str, Any]:
    words = {key: say(f"{game.id}.{key}", language) for key in ("name", "tagline", "score")}
    return {**game.describe(), **words, "bots": [*LEVELS, *game.systems()]}


def _seats(seats: tuple[int, ...]) -> str:
    is_range = len(seats) > 2 and seats[-1] - seats[0] == len(seats) - 1
    return f"{seats[0]}-{seats[-1]}" if is_range else ", ".join(map(str, seats))


def _values(option: dict[str, Any]) -> str:
    if "choices" in option:
        return ", ".join(map(written, option["choices"]))
    span = f"{option['low']}..{option['high']}"
    is_list = option["kind"] in ("numbers", "per_seat")
    return ", ".join([span + " (a,b,...)" * is_list, *map(written, option.get("also", []))])


def _show_all(language: str) -> None:
    listing = table(*(say(f"cli.games.{key}", language) for key in ("game", "seats")), "", left=3)
    for game in GAMES.values():
        about = f"{say(f'{game.id}.name', language)}. {say(f'{game.id}.tagline', language)}"
        listing.add_row(game.id, _seats(game.seats), about)
    console().print(listing, "", say("cli.games.more", language), sep="\n")


def _show_one(game: Game, language: str) -> None:
    def heading(key: str) -> str:
        return say(f"cli.games.{key}", language)

    out, about = console(), _described(game, language)
    out.print(f"{about['name']}. {about['tagline']}", style="bold")
    out.print(f"{heading('seats')}: {_seats(game.seats)}\nBots: {', '.join(about['bots'])}\n")
    options = table(heading("option"), heading("values"), left=2)
    for name, option in about["options"].items():
        help_ = say(f"{game.id}.option.{name}.help", language)
        options.add_row(f"{name}={written(option['default'])}", f"{_values(option)}\n{help_}")
    out.print(options)
    if game.presets:
        presets = table(heading("preset"), heading("seats"), "", left=3)
        for name, preset in game.presets.items():
            help_ = say(f"{game.id}.preset.{name}.help", language)
            changes = rule_set(dict(preset.options))
            presets.add_row(name, _seats(game.seats_for(name)), f"{help_}\n{changes}".strip())
        out.print("", presets)
