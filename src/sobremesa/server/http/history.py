"""A room's finished matches and standings. A running match is never among them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Raw
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sobremesa.server import jobs, limits
from sobremesa.server.features.ledger import Ledger
from sobremesa.server.features.matches import Detail, Summary
from sobremesa.server.http.responses import (
    download,
    existing_room,
    house_of,
    json,
    parameters,
    spreadsheet,
)
from sobremesa.server.refusal import Refusal
from sobremesa.server.spreadsheet import Cell
from sobremesa.server.store import FinishedMatch
from sobremesa.words import say

MATCHES_A_PAGE: Final = 50
STEPS_A_PAGE: Final = 100

Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Asked(msgspec.Struct):
    number: Count = 0
    before: Count = limits.MATCHES_IN_A_ROOM + 1
    start: Count = 0
    seat: Count | None = None
    language: Literal["es", "en"] = "es"


async def _finished(request: Request) -> tuple[FinishedMatch, Summary, Asked]:
    asked, room_id = parameters(request, Asked), await existing_room(request)
    stored = await house_of(request).store.finished_match(room_id, asked.number)
    if stored is None:
        raise Refusal("no_such_match")
    summary = msgspec.json.decode(stored.summary, type=Summary)
    if (asked.seat or 0) >= len(summary.names):
        raise Refusal("no_such_place")
    return stored, summary, asked


async def _replayed(request: Request, job: Callable[..., bytes | None], *args: Any) -> Response:
    answer = await house_of(request).thinkers.run(job, *args)
    if answer is None:
        raise Refusal("old_rules")
    return json(Raw(answer))


async def listing(request: Request) -> Response:
    before, room_id = parameters(request, Asked).before, await existing_room(request)
    summaries = await house_of(request).store.summaries(room_id, before, MATCHES_A_PAGE)
    return json([Raw(summary) for summary in summaries])


async def detail(request: Request) -> Response:
    stored, _, _ = await _finished(request)
    halves = [msgspec.json.decode(s, type=dict[str, Raw]) for s in (stored.summary, stored.detail)]
    return json(halves[0] | halves[1])


async def steps(request: Request) -> Response:
    stored, _, asked = await _finished(request)
    return await _replayed(
        request, jobs.steps, stored.record, asked.seat, asked.start, STEPS_A_PAGE
    )


async def review(request: Request) -> Response:
    stored, _, asked = await _finished(request)
    if asked.seat is None:
        raise Refusal("no_such_place")
    return await _replayed(request, jobs.review, stored.record, asked.seat)


async def record(request: Request) -> Response:
    stored, summary, _ = await _finished(request)
    name = f"{summary.game}-{summary.number}.jsonl"
    return download(stored.record.encode(), name, "application/jsonl")


async def sheet(request: Request) -> Response:
    stored, summary, asked = await _finished(request)
    hands = msgspec.json.decode(stored.detail, type=Detail).sheet
    rows: list[list[Cell]] = [[say("server.sheet.hand", asked.language), *summary.names]]
    rows += [[number, *scores] for number, scores in enumerate(hands, 1)]
    return spreadsheet(rows, f"{summary.game}-{summary.number}")


async def standings(request: Request) -> Response:
    language = parameters(request, Asked).language
    room = await house_of(request).current(request.path_params["room"])
    columns = ("name", "played", "won", "balance")
    rows: list[list[Cell]] = [[say(f"server.sheet.{column}", language) for column in columns]]
    rows += [[a.name, a.played, a.won, a.balance] for a in room.get(Ledger).standings()]
    return spreadsheet(rows, "sobremesa")


ROUTES: Final = [
    Route("/api/rooms/{room}/standings.csv", standings),
    Route("/api/rooms/{room}/matches", listing),
    Route("/api/rooms/{room}/matches/{number}", detail),
    Route("/api/rooms/{room}/matches/{number}/steps", steps),
    Route("/api/rooms/{room}/matches/{number}/review", review),
    Route("/api/rooms/{room}/matches/{number}/record", record),
    Route("/api/rooms/{room}/matches/{number}/sheet.csv", sheet),
]
