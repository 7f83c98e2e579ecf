"""`sobremesa rules`: a game's page for players."""

from sobremesa.cli import arguments as take
from sobremesa.cli.terminal import console, show_json


def rules(game: take.GameName, as_json: take.Json = False, language: take.Language = None) -> None:
    """Show how a game is played. Into a file or a pipe, it writes Markdown."""
    chosen, tongue = take.game_named(game), take.spoken(language)
    page = chosen.page(tongue)
    if as_json:
        show_json({**chosen.describe(), "language": tongue, "markdown": page})
    else:
        show_page(page)


def show_page(page: str) -> None:
    out = console()
    if out.is_terminal:
        from rich.markdown import Markdown

        out.print(Markdown(page), width=min(out.width, 100))
    else:
        print(page, end="")
