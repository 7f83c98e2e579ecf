"""Nervioso's moves in writing: `tirar`, `tapar 310`, `esperar`."""

from typing import final

from sobremesa.engine.cards import ENGLISH
from sobremesa.engine.moves import Move
from sobremesa.engine.notation import Notation
from sobremesa.engine.race import read_race_move, write_race_move
from sobremesa.games.nervioso.moves import FLIP


@final
class NerviosoNotation(Notation):
    def __init__(self) -> None:
        super().__init__(ENGLISH, "tapar 310")

    def read(self, words: list[str]) -> Move:
        return FLIP if words == ["tirar"] else read_race_move(words)

    def write(self, move: Move) -> str:
        return "tirar" if move == FLIP else write_race_move(move)
