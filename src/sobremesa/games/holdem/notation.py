"""Hold'em's moves in writing: `fold`, `check`, `call`, `raise 300`, or `paso`, `subo a 300`..."""

from typing import Final, final

from sobremesa.engine.cards import ENGLISH
from sobremesa.engine.moves import NO_MOVE, Move
from sobremesa.engine.notation import Notation
from sobremesa.engine.text import NOT_A_NUMBER, amount
from sobremesa.games.holdem.moves import is_raise, raise_to, total_of

_SPELLINGS: Final = [
    ["fold", "me retiro", "retirarse", "me boto", "botarse", "no voy"],
    ["check", "paso", "pasar"],
    ["call", "pago", "pagar", "veo", "ver", "igualo", "igualar"],
    ["rebuy", "recompra", "recompro", "recomprar"],
    ["all in", "all-in", "allin", "el resto", "resto"],
]
_CALLS: Final = {word: move for move, words in enumerate(_SPELLINGS) for word in words}
_RAISES: Final = ("raise", "bet", "subo", "subir", "apuesto", "apostar")


@final
class HoldemNotation(Notation):
    def __init__(self) -> None:
        super().__init__(ENGLISH, "raise 300")

    def read(self, words: list[str]) -> Move:
        if words[0] not in _RAISES:
            return _CALLS.get(" ".join(words), NO_MOVE)
        total = amount(words[2:] if words[1:2] in (["to"], ["a"]) else words[1:])
        return NO_MOVE if total == NOT_A_NUMBER else raise_to(total)

    def write(self, move: Move) -> str:
        return f"raise {total_of(move)}" if is_raise(move) else _SPELLINGS[move][0]
