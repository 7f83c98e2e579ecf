"""A pool of cards from several packs, where a set of bits will not do."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from sobremesa.engine.bits import lowest, without_lowest, zeros
from sobremesa.engine.cards import Card, Cards


@final
@mypyc_attr(acyclic=True)
class Pile:
    """Cards in no order that matters: chance picks among them at each draw."""

    def __init__(self, capacity: i64) -> None:
        self.cards = zeros(capacity)
        self.size: i64 = 0

    def add(self, card: Card) -> None:
        self.cards[self.size] = card
        self.size += 1

    def add_all(self, cards: Cards) -> None:
        while cards:
            self.add(lowest(cards))
            cards = without_lowest(cards)

    def take_at(self, index: i64) -> Card:
        """Remove a card. It stays just past the end, so growing `size` brings it back."""
        cards, last = self.cards, self.size - 1
        card = cards[index]
        cards[index] = cards[last]
        cards[last] = card
        self.size = last
        return card

    def find(self, card: Card) -> i64:
        """Where a copy of the card is, or -1."""
        for index in range(self.size):
            if self.cards[index] == card:
                return index
        return -1

    def listed(self) -> list[int]:
        return sorted([self.cards[index] for index in range(self.size)])

    def copy_from(self, other: "Pile") -> None:
        mine, theirs = self.cards, other.cards
        for index in range(other.size):
            mine[index] = theirs[index]
        self.size = other.size
