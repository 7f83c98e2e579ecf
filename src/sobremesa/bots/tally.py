"""What a run of matches adds up to.

Every sum is a whole number, so batches can be cut anywhere and still give the same total.
"""

from math import lcm
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.engine.bits import bit, count, fill, has, zeros
from sobremesa.engine.state import State

WHOLE_WIN: Final = 2520  # any number of sides up to ten can share it evenly

# What is measured for each bot.
WINS: Final = 0
SCORE: Final = 1
LEAD: Final = 2  # its score less the first bot's
RUIN: Final = 3
MEASURES: Final = 4


@final
class Lineup:
    """Which bot sits where. Each deal is played once in each seating."""

    def __init__(self, bots: int, players: int) -> None:
        order = [seat % bots for seat in range(players)]
        self.bots: i64 = bots
        self.seats = [order.count(bot) for bot in range(bots)]
        turns = players if players % bots else bots
        self.seatings = [order[turn:] + order[:turn] for turn in range(turns)]
        if bots > 2:  # or the same bot would always play after the weakest
            self.seatings += [seating[::-1] for seating in self.seatings]
        # A bot's seats are averaged; counting in parts of this keeps the average whole.
        self.scale: int = lcm(*self.seats)


@final
class Tally:
    """For each measure of each bot, the sums that its mean and its spread over deals need."""

    def __init__(self, lineup: Lineup, sides: list[int], least_stake: i64) -> None:
        self.matches: i64 = 0
        self.deals: i64 = 0
        self.hands: i64 = 0
        self.decisions: i64 = 0
        size = lineup.bots * MEASURES
        self.totals = [0] * size
        self.squares = [0] * size
        self._deal = zeros(size)
        self._bots = lineup.bots
        self._weights = vec[i64]([lineup.scale // seats for seats in lineup.seats])
        self._sides = vec[i64](sides)
        self._least_stake = least_stake

    def add_match(self, state: State, seating: list[int]) -> None:
        winning_sides: i64 = 0
        for seat in range(state.players):
            if has(state.winning, seat):
                winning_sides |= bit(self._sides[seat])
        share = WHOLE_WIN // max(count(winning_sides), 1)
        deal = self._deal
        for seat in range(state.players):
            bot: i64 = seating[seat]
            score, weight, row = state.score(seat), self._weights[bot], bot * MEASURES
            deal[row + SCORE] += weight * score
            if has(state.winning, seat):
                deal[row + WINS] += weight * share
            if score < self._least_stake:
                deal[row + RUIN] += weight
        self.matches += 1

    def end_deal(self) -> None:
        """Matches that share a deal are not independent, so they count as one observation."""
        deal = self._deal
        for bot in range(self._bots):
            deal[bot * MEASURES + LEAD] = deal[bot * MEASURES + SCORE] - deal[SCORE]
        for place in range(len(deal)):
            if deal[place]:
                value = int(deal[place])  # a square can outgrow 64 bits
                self.totals[place] += value
                self.squares[place] += value * value
        fill(deal, 0)
        self.deals += 1
