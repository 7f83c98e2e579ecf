"""Why a move in Truco is good, in a player's terms."""

from sobremesa.bots.policy import Budget
from sobremesa.engine.bits import has, listed
from sobremesa.engine.cards import NO_CARD, SPANISH
from sobremesa.engine.chance import Chance
from sobremesa.engine.events import Event
from sobremesa.engine.state import NOBODY
from sobremesa.games.truco.cards import strength
from sobremesa.games.truco.expert import Experto
from sobremesa.games.truco.moves import ENVIDOS, MAZO, ME_ACHICO, NO_QUIERO, QUIERO, is_card
from sobremesa.games.truco.odds import counts_below, hand_chance, tanto_chance
from sobremesa.games.truco.rules import Truco
from sobremesa.games.truco.tricks import side_of


def reason(game: Truco, seat: int, move: int, chance: Chance) -> tuple[str, dict[str, object]]:
    if is_card(move):
        return _why_this_card(game, seat, move), {"card": SPANISH.name(move)}
    facts: dict[str, object] = {}
    if game.tanto.caller != NOBODY or has(ENVIDOS, move):
        bet, odds = "tanto", tanto_chance(game, seat, counts_below(game.flores() != 0))
        facts["points"] = game.tanto.count_of(seat, game.dealt[seat])
        facts["count"] = game.tanto.if_refused
    else:
        cards = listed(game.held(seat)) if has(game.tricks.waiting, seat) else [NO_CARD]
        bet, odds = "truco", max(hand_chance(game, seat, card) for card in cards)
        facts["count"] = game.stake
    facts["percent"] = round(100 * odds)
    if move in (NO_QUIERO, ME_ACHICO, MAZO):
        return f"{bet}_refuse", facts
    return f"{bet}_{'accept' if move == QUIERO else 'call' if odds >= 0.5 else 'bluff'}", facts


def _why_this_card(game: Truco, seat: int, card: int) -> str:
    tricks, levels = game.tricks, [strength(each) for each in listed(game.held(seat))]
    if len(levels) == 1:
        return "last_card"
    if tricks.ahead == NOBODY:
        return "lead_high" if strength(card) == max(levels) else "lead_low"
    if strength(card) > tricks.top:
        return "beat"
    if side_of(tricks.ahead) == side_of(seat) and not tricks.tied:
        return "partner_ahead"
    if strength(card) == tricks.top:
        return "parda"
    return "save" if max(levels) > tricks.top else "cannot_beat"


def appraise(
    game: Truco, seat: int, chance: Chance, budget: Budget, history: list[Event]
) -> dict[int, float]:
    expert = Experto(game.house)
    expert.recall(seat, history)
    worths = expert.appraise(game, seat, chance, budget)
    folded = game.copy_with(chance)
    folded.apply(seat, MAZO)
    return {**worths, MAZO: expert.worth(folded, seat)}
