"""What the score sheets of Carioca and Rummy share."""

from typing import Final

from sobremesa.engine.cards import ENGLISH, english_card

# Suits score alike, so one card stands for each rank.
RANKS: Final = {
    ENGLISH.names[card]: card for card in (english_card(rank, rank % 4) for rank in range(13))
}
OF_A_RANK: Final = 12  # a large table adds a third pack
