"""One socket's life: the hello, and then its commands, one at a time."""

from __future__ import annotations

import asyncio
import re
import time
from typing import Final

from starlette.types import Receive, Scope, Send

from sobremesa import IllegalMove
from sobremesa.server import limits, protocol
from sobremesa.server.client import Client
from sobremesa.server.features.play import Move
from sobremesa.server.house import House
from sobremesa.server.refusal import Refusal, explain, report
from sobremesa.server.room import Room
from sobremesa.server.text import hash_token
from sobremesa.server.wire import wire_of

_PATH: Final = re.compile(r"/api/rooms/([^/]+)/socket")


async def serve_socket(house: House, scope: Scope, receive: Receive, send: Send) -> None:
    client = Client(wire_of(scope))
    await receive()
    path = _PATH.fullmatch(scope["path"])
    if path is None or house.sockets >= limits.SOCKETS:
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    house.sockets += 1
    try:
        await _attend(house, path[1], client, receive)
    except Refusal as refusal:
        client.close(refusal)
    except Exception as error:
        report("serving a socket", error)
        client.close(Refusal("fault"))
    finally:
        house.sockets -= 1


async def _attend(house: House, room_id: str, client: Client, receive: Receive) -> None:
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            hello = await _next_message(receive)
    except TimeoutError:
        raise Refusal("silent") from None
    if hello is None:
        return
    token = protocol.read(protocol.HELLO, hello).token
    client.token = token and hash_token(room_id, token)
    room = house.room(room_id)
    try:
        await room.enter(client)
        while (message := await _next_message(receive)) is not None and not client.closed:
            client.heard_at = time.monotonic()
            await _handle(room, client, message)
    finally:
        await room.leave(client)


async def _next_message(receive: Receive) -> str | bytes | None:
    event = await receive()
    if event["type"] != "websocket.receive":
        return None
    return event.get("text") or event.get("bytes") or ""


async def _handle(room: Room, client: Client, message: str | bytes) -> None:
    try:
        if not client.allowance.spend():
            await asyncio.sleep(1 / limits.COMMANDS_A_SECOND)
            raise Refusal("too_fast")
        command = protocol.read(protocol.MESSAGE, message)
        if isinstance(command, protocol.Pong):
            client.pong(command.n)
            return
        later = await room.perform(command.run, client, command.id)
        if later is not None:
            client.send({"reply": {"id": command.id, "result": await later()}})
        elif isinstance(command, Move):
            client.allowance.refund()  # The rules already bound how many moves there can be.
    except (Refusal, IllegalMove) as refusal:
        client.send({"reply": {"id": protocol.id_in(message), "error": explain(refusal)}})
    except Exception as error:
        report("carrying out a command", error)
        client.send({"reply": {"id": protocol.id_in(message), "error": explain(Refusal("fault"))}})
