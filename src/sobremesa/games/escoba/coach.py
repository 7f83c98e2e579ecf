"""Escoba's advice: what a move takes, and how safe it leaves the table."""

from sobremesa.engine.bits import bit, count, has
from sobremesa.engine.cards import OROS, SPANISH, spanish_of_number, spanish_of_suit
from sobremesa.engine.chance import Chance
from sobremesa.games.escoba.bot import odds_of_escoba, table_after
from sobremesa.games.escoba.moves import played, taken
from sobremesa.games.escoba.rules import Escoba
from sobremesa.games.escoba.scoring import SEVEN_OF_OROS


def _prize(cards: int) -> str:
    if has(cards, SEVEN_OF_OROS):
        return "take_seven_of_oros"
    if cards & spanish_of_number(7):
        return "take_seven"
    return "take_oros" if cards & spanish_of_suit(OROS) else "take_cards"


def reason(game: Escoba, seat: int, move: int, chance: Chance) -> tuple[str, dict[str, object]]:
    table, cards = table_after(game, move), taken(move) | bit(played(move))
    if not table:
        return "escoba", {}
    odds = odds_of_escoba(game, seat, table, game.unseen_by(seat))
    facts: dict[str, object] = {
        "card": SPANISH.name(played(move)),
        "count": count(cards),
        "risk": "some" if odds else "none",
        "percent": round(100 * odds),
    }
    return _prize(cards) if taken(move) else "lay", facts
