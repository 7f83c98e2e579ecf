"""What Carioca shows."""

from typing import TypedDict

from sobremesa.games.carioca.rules import MOST_RESHUFFLES, Carioca
from sobremesa.games.melds.view import (
    RoundResult,
    TableView,
    census,
    exposed,
    round_result,
    table_view,
)

__all__ = ["census", "exposed", "refusal_facts", "result", "view"]


class ContractView(TypedDict):
    number: int
    trios: int
    escalas: int
    escalera: str | None  # sucia or real


class View(TableView):
    contract: ContractView
    just_down: bool  # the mover went down in this turn
    reshuffles_left: int
    hand_points: int | None


class Result(RoundResult):
    contract: int


def view(game: Carioca, seat: int) -> View:
    contract = game.contract
    return {
        **table_view(game, seat),
        "contract": {
            "number": contract.number,
            "trios": contract.trios,
            "escalas": contract.escalas,
            "escalera": contract.escalera or None,
        },
        "just_down": game.just_down,
        "reshuffles_left": MOST_RESHUFFLES - game.reshuffles,
        "hand_points": game.round_score(seat) if seat < game.players else None,
    }


def result(game: Carioca) -> Result:
    return {**round_result(game), "contract": game.contract.number}


def refusal_facts(game: Carioca, seat: int) -> dict[str, object]:
    return {"contract": game.contract.number, "count": game.shapes.escalera_jokers}
