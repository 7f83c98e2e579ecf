"""Truco's moves in writing: `1e`, `real envido`, `quiero retruco`..."""

from typing import Final, final

from sobremesa.engine.cards import NO_CARD, SPANISH
from sobremesa.engine.moves import NO_MOVE, Move
from sobremesa.engine.notation import Notation
from sobremesa.games.truco.moves import ENVIDO, is_card

# In the order of their numbers, each with its proper spelling first.
_SPELLINGS: Final = [
    ["envido", "el envido esta primero"],
    ["real envido"],
    ["falta envido"],
    ["truco"],
    ["retruco", "quiero retruco"],
    ["vale cuatro", "vale 4", "quiero vale cuatro", "quiero vale 4"],
    ["me achico", "con flor me achico"],
    ["contraflor"],
    ["contraflor al resto", "al resto"],
    ["quiero", "con flor quiero"],
    ["no quiero"],
    ["mazo", "al mazo", "me voy al mazo", "me voy a baraja", "irse a baraja"],
]
_CALLS: Final = {
    spelling.replace(" ", ""): call
    for call, spellings in enumerate(_SPELLINGS, ENVIDO)
    for spelling in spellings
}


@final
class TrucoNotation(Notation):
    def __init__(self) -> None:
        super().__init__(SPANISH, "1e")

    def read(self, words: list[str]) -> Move:
        card = SPANISH.card(words[0]) if len(words) == 1 else NO_CARD
        return _CALLS.get("".join(words).replace("-", ""), NO_MOVE) if card == NO_CARD else card

    def write(self, move: Move) -> str:
        return SPANISH.name(move) if is_card(move) else _SPELLINGS[move - ENVIDO][0]
