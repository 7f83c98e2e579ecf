"""Dudo's advice, in plain odds."""

from sobremesa.bots.policy import Budget
from sobremesa.engine.chance import Chance
from sobremesa.engine.events import Event
from sobremesa.engine.race import is_race_move
from sobremesa.engine.state import NOBODY
from sobremesa.games.dudo.moves import CALZO, DUDO, PASO, face_of, is_bid, quantity_of
from sobremesa.games.dudo.odds import bid_odds
from sobremesa.games.dudo.reading import Reading
from sobremesa.games.dudo.rules import Dudo
from sobremesa.games.dudo.table import BIDDING


def reason(game: Dudo, seat: int, move: int, chance: Chance) -> tuple[str, dict[str, object]]:
    if is_race_move(move):
        return "grab", {}
    if game.phase != BIDDING:
        return "obligo", {}
    if move == PASO:
        return "paso", {}
    if move == DUDO and game.passer != NOBODY:
        return "doubt_pass", {}
    bid = move if is_bid(move) else game.bid
    true, exact = bid_odds(game, seat, bid)
    percent = round(100 * (exact if move == CALZO else true))
    facts: dict[str, object] = {"count": quantity_of(bid), "face": face_of(bid), "percent": percent}
    if is_bid(move):
        return "bid" if percent >= 50 else "bluff", facts
    return "doubt" if move == DUDO else "calzo", facts


def appraise(
    game: Dudo, seat: int, chance: Chance, budget: Budget, history: list[Event]
) -> dict[int, float]:
    if game.phase != BIDDING:
        return {}
    return Reading(game, seat, history).worth_of_calls(game.in_play)
