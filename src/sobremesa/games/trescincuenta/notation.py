"""350's moves in writing."""

from typing import Final, final

from sobremesa.engine.moves import NO_MOVE, Move
from sobremesa.engine.notation import Notation
from sobremesa.games.trescincuenta.moves import KEEP, THROW

_MOVES: Final = {"tirar": THROW, "lanzar": THROW, "guardar": KEEP, "mantener": KEEP}


@final
class TresCincuentaNotation(Notation):
    def __init__(self) -> None:
        super().__init__(None, "tirar")

    def read(self, words: list[str]) -> Move:
        return _MOVES.get(" ".join(words), NO_MOVE)

    def write(self, move: Move) -> str:
        return "guardar" if move == KEEP else "tirar"
