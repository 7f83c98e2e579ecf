"""The server's health, creating a room, and a room's QR code."""

from __future__ import annotations

import io
from typing import Final

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sobremesa import LEVELS
from sobremesa.server import limits
from sobremesa.server.features.chat import PHRASES
from sobremesa.server.http.responses import PRIVATE, existing_room, house_of, json
from sobremesa.server.protocol import read
from sobremesa.server.refusal import Refusal
from sobremesa.server.text import Token


class NewRoom(msgspec.Struct, forbid_unknown_fields=True):
    token: Token
    name: str | None = None


_NEW_ROOM: Final = msgspec.json.Decoder(NewRoom)


def _host_key(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


async def health(request: Request) -> Response:
    await house_of(request).store.check()
    return json({"status": "ok"})


async def about(request: Request) -> Response:
    house = house_of(request)
    return json(
        {
            "open": house.settings.open_rooms,
            "may_create": house.settings.open_rooms or house.is_host_key(_host_key(request)),
            "url": house.settings.url,
            "levels": LEVELS,
            "phrases": PHRASES,
            "limits": {
                "name": limits.NAME_CHARACTERS,
                "chat": limits.CHAT_CHARACTERS,
                "seats": limits.SEATS,
            },
        }
    )


async def create(request: Request) -> Response:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.MESSAGE_BYTES:
            raise Refusal("message_too_long", most=limits.MESSAGE_BYTES)
    wanted, house = read(_NEW_ROOM, body), house_of(request)
    room_id = await house.create_room(wanted.token, wanted.name, _host_key(request))
    return json({"id": room_id, "link": house.link_to(room_id)}, 201)


async def qr_code(request: Request) -> Response:
    link = house_of(request).link_to(await existing_room(request))
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", omitsize=True, light="#fff", border=2)
    return Response(picture.getvalue(), headers=PRIVATE, media_type="image/svg+xml")


ROUTES: Final = [
    Route("/healthz", health),
    Route("/api/server", about),
    Route("/api/rooms", create, methods=["POST"]),
    Route("/api/rooms/{room}/qr.svg", qr_code),
]
