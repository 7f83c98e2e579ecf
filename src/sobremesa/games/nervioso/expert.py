"""Nervioso's quickest bot: a sharp person's reflexes, and no better."""

from typing import final

from sobremesa.engine.state import House
from sobremesa.games.nervioso.bot import Normal


@final
class Experto(Normal):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.reaction_ms, self.jumpy, self.dozy = 520, 0.003, 0.01
