"""Monte's moves in writing: `apostar 7b 20` and `listo`."""

from typing import final

from sobremesa.engine.cards import NO_CARD, SPANISH
from sobremesa.engine.moves import NO_MOVE, Move
from sobremesa.engine.notation import Notation
from sobremesa.engine.text import NOT_A_NUMBER, amount
from sobremesa.games.monte.moves import LISTO, bet, card_of, stake_of


@final
class MonteNotation(Notation):
    def __init__(self) -> None:
        super().__init__(SPANISH, "apostar 7b 20")

    def read(self, words: list[str]) -> Move:
        if words in (["listo"], ["lista"], ["paso"]):
            return LISTO
        if len(words) < 3 or words[0] != "apostar":
            return NO_MOVE
        card, stake = SPANISH.card(words[1]), amount(words[2:])
        return NO_MOVE if card == NO_CARD or stake == NOT_A_NUMBER else bet(card, stake)

    def write(self, move: Move) -> str:
        if move == LISTO:
            return "listo"
        return f"apostar {SPANISH.name(card_of(move))} {stake_of(move)}"
