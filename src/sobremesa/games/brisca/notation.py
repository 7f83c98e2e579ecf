"""Brisca's moves in writing: `12o`, `acuse oros`, `cambiar`."""

from typing import final

from sobremesa.engine.cards import SPANISH, SPANISH_SUITS
from sobremesa.engine.moves import NO_MOVE, Move
from sobremesa.engine.notation import Notation
from sobremesa.games.brisca.moves import SWAP, acuse, is_card, suit_called


@final
class BriscaNotation(Notation):
    def __init__(self) -> None:
        super().__init__(SPANISH, "12o")

    def read(self, words: list[str]) -> Move:
        if len(words) == 1:
            return SWAP if words[0] == "cambiar" else SPANISH.card(words[0])
        suit = SPANISH.suit(words[-1])
        if words[0] == "acuse" and words[1:-1] in ([], ["en"], ["de"]) and suit >= 0:
            return acuse(suit)
        return NO_MOVE

    def write(self, move: Move) -> str:
        if is_card(move):
            return SPANISH.name(move)
        return "cambiar" if move == SWAP else f"acuse {SPANISH_SUITS[suit_called(move)]}"
