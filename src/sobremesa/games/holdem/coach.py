"""Reasons for Hold'em's moves: the chance of winning against the price."""

from sobremesa.bots.policy import Budget
from sobremesa.engine.bits import count
from sobremesa.engine.chance import Chance
from sobremesa.engine.events import Event
from sobremesa.games.holdem.bot import price
from sobremesa.games.holdem.expert import Experto
from sobremesa.games.holdem.moves import CALL, CHECK, FOLD, REBUY
from sobremesa.games.holdem.reading import outs
from sobremesa.games.holdem.rules import Holdem

_EFFORT = 500


def appraise(
    game: Holdem, seat: int, chance: Chance, budget: Budget, history: list[Event]
) -> dict[int, float]:
    return Experto(game.house).appraise(game, seat, chance, budget)


def reason(game: Holdem, seat: int, move: int, chance: Chance) -> tuple[str, dict[str, object]]:
    if move == REBUY:
        return "rebuy", {}
    expert = Experto(game.house)
    expert.appraise(game, seat, chance, Budget(0, _EFFORT))
    winning, needed = round(100 * expert.equity), round(100 * price(game, seat))
    draws = outs(game.holes[seat], game.board) if game.board else 0
    if move == FOLD:
        code = "fold" if winning < needed else "close_fold"
    elif move == CALL:
        code = "call" if winning >= needed else "close_call"
    elif move == CHECK:
        code = "check"
    elif expert.equity * int(count(game.live)) >= 1:
        code = "value"
    else:
        code = "semi_bluff" if draws else "bluff"
    return code, {"chance": winning, "needed": needed, "cost": game.to_call(seat), "outs": draws}
