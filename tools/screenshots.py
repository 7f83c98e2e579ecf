"""Take the pictures in docs/pictures/ from real matches: `make screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image

import sobremesa
from tests.support.browser import Party, chromium
from tests.support.screenshot import reach
from tests.support.server import Server

PICTURES = Path(__file__).parents[1] / "docs/pictures"
IN_THE_README = ["front", "dudo", "carioca", "truco"]
GAP = 12


def photograph(party: Party, game: str) -> Image.Image:
    """The front page, or a table of four on the player's second turn."""
    if game == "front":
        phone = party.phone(f"/#host={party.server.host_key}")
        phone.page.wait_for_load_state("networkidle")
    else:
        [phone] = party.match(game, bots=3)
        reach(party, phone, 1, "turn")
    phone.resize("phone")
    picture = Image.open(io.BytesIO(phone.page.screenshot()))
    party.lose(phone)
    return picture


def save_sheet(pictures: list[Image.Image], across: int, name: str) -> None:
    width, height = (side + GAP for side in pictures[0].size)
    down = -(-len(pictures) // across)
    sheet = Image.new("RGBA", (across * width - GAP, down * height - GAP))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % across * width, number // across * height))
    sheet.save(PICTURES / name, quality=88)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--pace", "0") as server,
        chromium() as browser,
        Party(browser, server) as party,
    ):
        pictures = {name: photograph(party, name) for name in ["front", *sobremesa.GAMES]}
    PICTURES.mkdir(exist_ok=True)
    save_sheet([pictures[name] for name in IN_THE_README], 4, "table.webp")
    save_sheet([pictures[game] for game in sobremesa.GAMES], 5, "games.webp")


if __name__ == "__main__":
    main()
