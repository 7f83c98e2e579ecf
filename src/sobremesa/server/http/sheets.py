"""The kinds of score sheet, and the sheets of a room's notebook."""

from __future__ import annotations

from typing import Final

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sobremesa.games.sheets import kinds
from sobremesa.server.features.notebook.pages import table
from sobremesa.server.features.notebook.state import Notebook, Sheet
from sobremesa.server.http.history import MATCHES_A_PAGE, Asked
from sobremesa.server.http.responses import (
    JSON,
    existing_room,
    house_of,
    json,
    parameters,
    revalidated,
    spreadsheet,
)
from sobremesa.server.refusal import Refusal
from sobremesa.server.store import schema


def described(request: Request) -> Response:
    about = {
        game: {
            "seats": list(kind.seats),
            "options": {name: option.describe() for name, option in kind.options.items()},
        }
        for game, kind in kinds().items()
    }
    return revalidated(request, msgspec.json.encode(about), JSON)


async def listing(request: Request) -> Response:
    before, room_id = parameters(request, Asked).before, await existing_room(request)
    kept = await house_of(request).store.summaries(room_id, before, MATCHES_A_PAGE, schema.sheets)
    return json([msgspec.Raw(summary) for summary in kept])


async def csv(request: Request) -> Response:
    asked, house = parameters(request, Asked), house_of(request)
    room = await house.current(request.path_params["room"])
    sheet = room.get(Notebook).sheet
    if sheet is None or sheet.number != asked.number:
        if (stored := await house.store.kept_sheet(room.id, asked.number)) is None:
            raise Refusal("no_such_page")
        sheet = msgspec.json.decode(stored, type=Sheet)
    return spreadsheet(table(sheet, asked.language), f"cuaderno-{sheet.number}-{sheet.game}")


ROUTES: Final = [
    Route("/api/sheets", described),
    Route("/api/rooms/{room}/sheets", listing),
    Route("/api/rooms/{room}/sheets/{number}/sheet.csv", csv),
]
