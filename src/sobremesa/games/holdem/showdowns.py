"""Who wins over many boards, at a few nanoseconds a hand.

Each card has a key, and a hand's key is the sum of its cards': two base-5 counts of its ranks, and
a counter for each suit. Seven cards with no flush are known by their ranks alone, so `strength`
is asked once for each set of ranks and remembered.
"""

from itertools import combinations_with_replacement
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u64

from sobremesa.engine.bits import bit, count, field, listed, lowest, without_lowest, zeros
from sobremesa.engine.cards import ENGLISH_52, Cards, english_rank, english_suit
from sobremesa.engine.chance import Chance
from sobremesa.games.holdem.hands import KINDS, Strength, kind_of, strength

Key = i64

_LOW_RANKS: Final = 7
_LOW_BITS: Final = 17  # 5**7 fits
_HIGH_BITS: Final = 14  # 5**6 fits
_SUITS_AT: Final = 32
_NO_CARDS: Final = 0x3333 << 32  # each suit's counter starts at 3, so a fifth card makes it 8
_FLUSHES: Final = 0x8888 << 32
_CARD_AT: Final = 48
_FRACTION_BITS: Final = 57  # leaves room to multiply by the size of a deck
_MOST_TRIES: Final = 200_000


def _card_key(card: i64) -> Key:
    rank = int(english_rank(card))
    ranks: int = 5**rank if rank < _LOW_RANKS else 5 ** (rank - _LOW_RANKS) << _LOW_BITS
    return i64(ranks) + bit(_SUITS_AT + 4 * english_suit(card)) + (card << _CARD_AT)


def _rank_keys(ranks: int, cards: int) -> list[int]:
    """Every way to hold so many cards among so many ranks."""
    ways = combinations_with_replacement([5**rank for rank in range(ranks)], cards)
    return [sum(way) for way in ways if all(way[at] != way[at + 4] for at in range(cards - 4))]


@final
class _Tables:
    """The two halves of a key give a place among the 49,205 sets of seven ranks."""

    def __init__(self) -> None:
        self.keys = vec[i64]([_card_key(card) for card in range(52)])
        self.low = vec[i32]([0] * (1 << _LOW_BITS))
        self.high = vec[i32]([0] * (1 << _HIGH_BITS))
        size = 0
        for cards in range(8):
            lows = _rank_keys(_LOW_RANKS, cards)
            for place, key in enumerate(lows):
                self.low[key] = place
            for key in _rank_keys(13 - _LOW_RANKS, 7 - cards):
                self.high[key] = size
                size += len(lows)
        self.strengths = vec[i32]([0] * size)

    def key_of(self, cards: Cards) -> Key:
        key: Key = 0
        while cards:
            key += self.keys[lowest(cards)]
            cards = without_lowest(cards)
        return key

    def strength_of_seven(self, key: Key, cards: Cards) -> Strength:
        if key & _FLUSHES:
            return strength(cards)
        low, high = field(key, 0, _LOW_BITS), field(key, _LOW_BITS, _HIGH_BITS)
        place = i64(self.low[low] + self.high[high])
        known = i64(self.strengths[place])
        if not known:
            known = strength(cards)
            self.strengths[place] = i32(known)
        return known


_BUILT: Final[list[_Tables]] = []


def _tables() -> _Tables:
    if not _BUILT:
        _BUILT.append(_Tables())
    return _BUILT[0]


def _fraction(chance: Chance) -> i64:
    """Random bits enough for five draws, each of which takes the top of a product."""
    return i64(chance.word() << _FRACTION_BITS - 32 ^ chance.word())


@final
class Showdowns:
    """`won` counts, for each set of players, the deals in which just they had the best hand."""

    def __init__(self, ranges: list[list[int]], board: Cards) -> None:
        """Each player holds one of a list of pairs of cards, none of them on the board."""
        self.players: i64 = len(ranges)
        self.won = zeros(bit(self.players))
        self._tables = tables = _tables()
        self._board = board
        self._board_key = _NO_CARDS + tables.key_of(board)
        self._holes = vec[i64]([hands[0] for hands in ranges])
        self._keys = vec[i64]([tables.key_of(hands[0]) for hands in ranges])
        self._known: Cards = board | sum([hands[0] for hands in ranges if len(hands) == 1])
        self._deck = vec[i64]([tables.keys[card] for card in listed(ENGLISH_52 ^ self._known)])
        # Those who may hold anything draw last, and so can draw again alone without any bias.
        self._drawers = vec[i64]()
        self._ranges: list[vec[i64]] = []
        for _, player in sorted([(len(hands), at) for at, hands in enumerate(ranges)]):
            if len(ranges[player]) > 1:
                self._drawers = append(self._drawers, player)
                self._ranges.append(vec[i64]([h for h in ranges[player] if not h & self._known]))
        unseen = len(self._deck)
        self._any_two: i64 = unseen * (unseen - 1) // 2

    def _judge(self, key: Key, board: Cards) -> None:
        best: Strength = 0
        winners: i64 = 0
        for player in range(self.players):
            hand = self._tables.strength_of_seven(
                key + self._keys[player], board | self._holes[player]
            )
            # Arithmetic in place of branches, which would be mispredicted half of the time.
            winners = winners * i64(hand <= best) | i64(hand >= best) << player
            best = max(best, hand)
        self.won[winners] += 1

    def every_board(self) -> None:
        """For players whose cards are all known."""
        self._boards_from(0, 5 - count(self._board), self._board_key, self._board)

    def _boards_from(self, start: i64, missing: i64, key: Key, board: Cards) -> None:
        if not missing:
            self._judge(key, board)
            return
        for at in range(start, len(self._deck)):
            card = self._deck[at]
            self._boards_from(at + 1, missing - 1, key + card, board | bit(card >> _CARD_AT))

    def sample(self, deals: i64, seed: u64) -> None:
        chance, deck = Chance(seed), self._deck
        to_come, size = 5 - count(self._board), len(deck)
        for _ in range(deals):
            held = self._deal_ranges(chance) if len(self._drawers) else i64(0)
            key, board, fraction = self._board_key, self._board, _fraction(chance)
            left, missing = size, to_come
            while missing:
                fraction *= left
                at, fraction = fraction >> _FRACTION_BITS, field(fraction, 0, _FRACTION_BITS)
                left -= 1
                card = deck[at]
                deck[at] = deck[left]
                deck[left] = card
                if held & bit(card >> _CARD_AT):
                    fraction = _fraction(chance)
                else:
                    key, board, missing = key + card, board | bit(card >> _CARD_AT), missing - 1
            self._judge(key, board)

    def _deal_ranges(self, chance: Chance) -> Cards:
        held: Cards = 0
        at: i64 = 0
        for _ in range(_MOST_TRIES):
            hands = self._ranges[at]
            if not len(hands):
                break
            hole = hands[chance.below(len(hands))]
            if not hole & held:
                player = self._drawers[at]
                self._holes[player], self._keys[player] = hole, self._tables.key_of(hole)
                held, at = held | hole, at + 1
                if at == len(self._drawers):
                    return held
            elif len(hands) < self._any_two:
                held, at = 0, 0
        raise ValueError("these hands cannot be dealt together: they need the same cards")


def count_kinds(size: i64) -> dict[str, int]:
    """How many of all the hands of so many cards are of each kind."""
    found = zeros(len(KINDS))
    _count_from(0, size, 0, found)
    return {kind: found[at] for at, kind in enumerate(KINDS)}


def _count_from(start: i64, missing: i64, cards: Cards, found: vec[i64]) -> None:
    for card in range(start, 52):
        if missing > 1:
            _count_from(card + 1, missing - 1, cards | bit(card), found)
        else:
            found[kind_of(strength(cards | bit(card)))] += 1
