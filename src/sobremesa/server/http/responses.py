"""The few kinds of answer that the routes give."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from typing import Any, Final, TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from sobremesa.server.house import House, checked_room_id
from sobremesa.server.refusal import Refusal, explain
from sobremesa.server.spreadsheet import Cell, to_csv

JSON: Final = "application/json"
PRIVATE: Final = {"cache-control": "no-store"}

_STATUS: Final = {
    **dict.fromkeys(("host_link_needed", "foreign_page"), 403),
    **dict.fromkeys(("no_such_room", "no_such_match", "no_such_page"), 404),
    "old_rules": 409,
    "message_too_long": 413,
    "too_fast": 429,
    **dict.fromkeys(("fault", "unreadable_room"), 500),
    **dict.fromkeys(("not_saved", "busy", "too_many_rooms"), 503),
}

Query = TypeVar("Query", bound=msgspec.Struct)


def house_of(request: Request) -> House:
    house: House = request.app.state.house
    return house


async def existing_room(request: Request) -> str:
    room_id = checked_room_id(request.path_params["room"])
    if not await house_of(request).store.has_room(room_id):
        raise Refusal("no_such_room")
    return room_id


def parameters(request: Request, kind: type[Query]) -> Query:
    """The path's and the query's parameters, checked against a struct."""
    try:
        return msgspec.convert({**request.query_params, **request.path_params}, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_message", reason=str(error)[:200]) from None


def json(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, PRIVATE, JSON)


def refused(refusal: Refusal) -> Response:
    return json({"error": explain(refusal)}, _STATUS.get(refusal.code, 400))


def revalidated(request: Request, body: bytes, media_type: str) -> Response:
    """Something that a browser may keep, and ask about again for the price of a header."""
    tag = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"etag": tag})
    return Response(body, headers={"etag": tag}, media_type=media_type)


def download(body: bytes, name: str, media_type: str) -> Response:
    """`name` goes into a header, so it must hold nothing that a person typed."""
    headers = {**PRIVATE, "content-disposition": f'attachment; filename="{name}"'}
    return Response(body, headers=headers, media_type=media_type)


def spreadsheet(rows: Iterable[Iterable[Cell]], name: str) -> Response:
    return download(to_csv(rows), f"{name}.csv", "text/csv")
