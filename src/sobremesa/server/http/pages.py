"""What is the same for everyone: the client's files, its words and the games' descriptions."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Final

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

import sobremesa
from sobremesa import GAMES, words
from sobremesa.server.http.responses import JSON, revalidated
from sobremesa.server.refusal import Refusal

WEB: Final = Path(sobremesa.__file__).parent / "web"


def _language(request: Request) -> str:
    language: str = request.path_params["language"]
    if language not in words.LANGUAGES:
        raise Refusal("no_such_page")
    return language


async def catalogue(request: Request) -> Response:
    return revalidated(request, msgspec.json.encode(words.catalogue(_language(request))), JSON)


def games(request: Request) -> Response:
    described = {game_id: GAMES[game_id].describe() for game_id in GAMES}
    return revalidated(request, msgspec.json.encode(described), JSON)


@cache
def _rule_page(game_id: str, language: str) -> bytes:
    from markdown_it import MarkdownIt

    # This preset has tables and lets no raw HTML through.
    html: str = MarkdownIt("js-default").render(GAMES[game_id].page(language))
    # The content security policy forbids the style attribute that aligns a column.
    return html.replace(' style="text-align:', ' class="align-').encode()


def rules(request: Request) -> Response:
    game_id = request.path_params["game"]
    if game_id not in GAMES:
        raise Refusal("no_such_page")
    return revalidated(request, _rule_page(game_id, _language(request)), "text/html")


async def nothing(_: Request) -> Response:
    raise Refusal("no_such_page")


async def page(request: Request) -> Response:
    return revalidated(request, (WEB / "index.html").read_bytes(), "text/html")


ROUTES: Final = [
    Route("/api/words/{language}", catalogue),
    Route("/api/games", games),
    Route("/api/games/{game}/rules/{language}", rules),
    Route("/api/{rest:path}", nothing),
    Mount("/static", StaticFiles(directory=WEB)),
    Route("/{rest:path}", page),
]
