"""Blackjack's moves in writing: `bet 10`, `hit`, `stand`, or `carta`, `me planto`..."""

from typing import Final, final

from sobremesa.engine.cards import ENGLISH
from sobremesa.engine.moves import NO_MOVE, Move
from sobremesa.engine.notation import Notation
from sobremesa.engine.text import NOT_A_NUMBER, amount
from sobremesa.games.blackjack.moves import bet_of, is_bet, stake_of

_SPELLINGS: Final = [
    ["hit", "pedir", "pido", "carta", "otra"],
    ["stand", "plantarse", "me planto", "planto", "stay"],
    ["double", "double down", "doblar", "doblo"],
    ["split", "dividir", "divido", "abrir", "abro"],
    ["surrender", "rendirse", "me rindo"],
    ["insurance", "seguro"],
    ["no insurance", "no-insurance", "sin seguro", "no seguro"],
]
_PLAYS: Final = {word: move for move, words in enumerate(_SPELLINGS) for word in words}


@final
class BlackjackNotation(Notation):
    def __init__(self) -> None:
        super().__init__(ENGLISH, "bet 10")

    def read(self, words: list[str]) -> Move:
        if words[0] not in ("bet", "apostar", "apuesto"):
            return _PLAYS.get(" ".join(words), NO_MOVE)
        chips = amount(words[1:])
        return NO_MOVE if chips == NOT_A_NUMBER else bet_of(chips)

    def write(self, move: Move) -> str:
        return f"bet {stake_of(move)}" if is_bet(move) else _SPELLINGS[move][0]
