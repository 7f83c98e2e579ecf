"""What a bot has noticed of its rivals, and an ordinary player who shares those habits."""

from typing import Final, cast, final

from mypy_extensions import i64

from sobremesa.engine.bits import has
from sobremesa.engine.chance import Chance
from sobremesa.engine.events import Event
from sobremesa.engine.moves import Move
from sobremesa.engine.state import CALL, NOBODY, House, State
from sobremesa.games.truco.bot import Normal
from sobremesa.games.truco.moves import ENVIDO, NO_QUIERO, QUIERO, raise_from
from sobremesa.games.truco.rules import Truco
from sobremesa.games.truco.tricks import side_of

# An ordinary player's habits, and how many observations they count for against a rival's own.
_USUAL_REFUSALS: Final = 0.5  # of the calls that it hears
_USUAL_CALLS: Final = 0.3  # of its moves
_PRIOR_ANSWERS: Final = 2.0
_PRIOR_MOVES: Final = 6.0
_BETS: Final = ("envido", "real envido", "falta envido", "truco", "retruco", "vale cuatro")


@final
class Habits(Normal):
    """Plays one side as `Normal` does, and the other as it has been seen to."""

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.rivals: i64 = NOBODY
        self.stubborn = 0.0  # how often they accept what an ordinary player refuses
        self.brash = 0.0  # how often they call where an ordinary player does not

    def observe(self, rivals: i64, history: list[Event]) -> None:
        asked = refused = moves = calls = 0.0
        was_asked = False
        for event in history:
            if event["type"] == "move":
                is_theirs, move = side_of(event["seat"]) == rivals, event["move"]
                if is_theirs:
                    moves += 1.0
                    calls += float(move in _BETS)
                    asked += float(was_asked)
                    refused += float(was_asked and move in ("no quiero", "mazo"))
                was_asked = not is_theirs and move in _BETS
        refusals = (refused + _USUAL_REFUSALS * _PRIOR_ANSWERS) / (asked + _PRIOR_ANSWERS)
        calling = (calls + _USUAL_CALLS * _PRIOR_MOVES) / (moves + _PRIOR_MOVES)
        self.rivals = rivals
        self.stubborn = max(1.0 - refusals / _USUAL_REFUSALS, 0.0)
        self.brash = min(max(calling / _USUAL_CALLS - 1.1, 0.0), 0.9)

    def choose(self, state: State, seat: i64, chance: Chance) -> Move:
        move = super().choose(state, seat, chance)
        if side_of(seat) != self.rivals:
            return move
        game = cast(Truco, state)
        if game.window == CALL:
            return i64(QUIERO) if move == NO_QUIERO and chance.fraction() < self.stubborn else move
        if chance.fraction() < self.brash:
            allowed, higher = game.allowed(seat), raise_from(game.stake)
            if has(allowed, ENVIDO):
                return ENVIDO
            if has(allowed, higher):
                return higher
        return move
