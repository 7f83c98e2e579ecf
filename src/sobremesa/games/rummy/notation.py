"""Reading a lay-down as people write it: cards in any order, with or without slashes."""

from typing import Final, final

from sobremesa.engine.cards import JOKER, english_rank
from sobremesa.games.melds.meld import NO_MELD, Meld
from sobremesa.games.melds.notation import MeldNotation, trio_of

SMALLEST_TRIO: Final = 3


@final
class RummyNotation(MeldNotation):
    def __init__(self) -> None:
        super().__init__("rummy", "bajar Ah As Ad / 4c 4d 4h")

    def melds_of(self, cards: list[int]) -> list[Meld]:
        if JOKER in cards:
            raise self.no_meld("no_jokers", cards)
        by_rank: dict[int, list[int]] = {}
        for card in cards:
            by_rank.setdefault(english_rank(card), []).append(card)
        if any(len(alike) < SMALLEST_TRIO for alike in by_rank.values()):
            raise self.no_meld("too_few_cards" if len(by_rank) == 1 else "mixed_ranks", cards)
        melds = [trio_of(alike) for alike in by_rank.values()]
        if NO_MELD in melds:
            raise self.no_meld("cards_not_in_hand", cards)
        return melds
