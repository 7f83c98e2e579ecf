"""The ten contracts, and what the cards left in a hand cost."""

from typing import Final, final

from mypy_extensions import i64

from sobremesa.engine.cards import JOKER, Card, english_rank

JOKER_POINTS: Final = 40
ACE_POINTS: Final = 20


@final
class Contract:
    """What a round asks for. `escalera` is "sucia" or "real" in the last two, and else empty."""

    def __init__(self, number: i64, trios: i64, escalas: i64, escalera: str = "") -> None:
        self.number = number
        self.trios = trios
        self.escalas = escalas
        self.escalera = escalera
        self.is_escalera = escalera != ""
        self.is_real = escalera == "real"

    def __repr__(self) -> str:
        asks = self.escalera or f"{self.trios} trios, {self.escalas} escalas"
        return f"<Contract {self.number}: {asks}>"


CONTRACTS: Final = (
    Contract(1, trios=2, escalas=0),
    Contract(2, trios=1, escalas=1),
    Contract(3, trios=0, escalas=2),
    Contract(4, trios=3, escalas=0),
    Contract(5, trios=2, escalas=1),
    Contract(6, trios=1, escalas=2),
    Contract(7, trios=0, escalas=3),
    Contract(8, trios=4, escalas=0),
    Contract(9, trios=0, escalas=0, escalera="sucia"),
    Contract(10, trios=0, escalas=0, escalera="real"),
)


def card_points(card: Card, joker_points: i64 = JOKER_POINTS) -> i64:
    if card == JOKER:
        return joker_points
    rank = english_rank(card)
    if rank == 0:
        return ACE_POINTS
    return min(rank + 1, i64(10))


def hand_points(cards: list[int], joker_points: i64 = JOKER_POINTS) -> i64:
    return sum([card_points(card, joker_points) for card in cards])
