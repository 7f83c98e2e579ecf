"""The rules of Dudo."""

from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from sobremesa.engine.bits import bit, copy_items, count, fill, has, lowest, next_after, nth, zeros
from sobremesa.engine.chance import Chance
from sobremesa.engine.dice import ACE, Dice, faces, roll, showing
from sobremesa.engine.moves import NO_MOVE, Move, Moves
from sobremesa.engine.options import each_seat
from sobremesa.engine.race import Race, is_race_move, list_race_moves
from sobremesa.engine.state import LEGAL, NOBODY, RACE, House, Seats, State
from sobremesa.games.dudo.ladder import ACES_LOWEST, LADDERS, lowest_aces_over, lowest_plain_over
from sobremesa.games.dudo.moves import (
    ANSWER_HECKLE,
    CALZO,
    DUDO,
    HECKLE,
    NO_OBLIGO,
    OBLIGO,
    PASO,
    aces_bid,
    bid_of,
    face_of,
    is_bid,
    is_on_aces,
    plain_bid,
    quantity_of,
)
from sobremesa.games.dudo.notation import DudoNotation

FULL_CUP: Final = 5
LAST_ROUND_WITH_CALZO: Final = 200  # calzos could otherwise prolong a match for ever
ROLLS_PER_FALLEN_DIE: Final = 12

BIDDING: Final = 0
ASKING_OBLIGO: Final = 1
CHASING_A_DIE: Final = 2


@final
class DudoHouse(House):
    def __init__(self, players: i64, options: dict[str, Any]) -> None:
        super().__init__(players, options, DudoNotation())
        self.dice = vec[i64](each_seat(options["dice"], players))
        self.dice_at_start: i64 = sum(list(self.dice))
        self.rounds: i64 = options["rounds"] or 0
        self.abierto: bool = options["view"] == "abierto"
        self.ladder: i64 = LADDERS.index(options["to_aces"])
        # The most dice that a player may hold and still open on aces.
        self.ace_opener: i64 = {"free": FULL_CUP, "one_die_only": 1, "never": 0}[
            options["open_with_aces"]
        ]
        self.siciliana: bool = options["siciliana"]
        self.calzo: bool = options["calzo_when"] != "never"
        self.calzo_on_opening: bool = options["calzo_on_opening"]
        self.calzo_needs_half: bool = options["calzo_when"].startswith("half")
        self.calzo_needs_three: bool = options["calzo_when"] == "half_and_three_players"
        self.obligar: bool = options["obligar"] != "never"
        self.obligo_abierto: bool = options["obligar"] == "abierto"
        self.palifico: bool = options["obligar"] == "palifico"
        self.paso: bool = options["paso"]
        self.grillo: bool = options["grillo"]
        self.molestoso: bool = options["molestoso"]

    def new_state(self, chance: Chance) -> State:
        return Dudo(self, chance)


def is_true_pass(cup: Dice) -> bool:
    """Five different faces, five alike, or a full house."""
    kinds: i64 = 0
    most: i64 = 0
    for face in range(1, 7):
        kinds += 1 if showing(cup, face) else 0
        most = max(most, showing(cup, face))
    return kinds == 5 or kinds == 1 or (kinds == 2 and most == 3)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Dudo(State):
    def __init__(self, house: DudoHouse, chance: Chance) -> None:
        super().__init__(house, chance)
        self.rules = house
        self.dice = house.dice[:]
        self.cups = zeros(house.players)
        self.said = zeros(house.players)  # each seat's last bid or paso of this round
        self.live: Seats = house.everyone
        self.in_play = house.dice_at_start
        self.round: i64 = 0
        self.phase: i64 = BIDDING
        self.opener: i64 = 0
        self.bid: Move = NO_MOVE
        self.bidder: i64 = NOBODY
        self.bids: i64 = 0
        self.passer: i64 = NOBODY  # whoever has just passed
        self.passed: Seats = 0
        self.obliger: i64 = NOBODY
        self.just_down_to_one: Seats = 0
        self.cannot_oblige: Seats = i64(0) if house.obligar else house.everyone
        self.heckled = False
        self.answered_heckle: Seats = 0
        self.dropper: i64 = NOBODY  # whose die is on the floor
        self.race: Race | None = Race(house.players) if house.grillo else None
        # How the round ended: who called what, and who gained or lost how many dice.
        self.call: Move = NO_MOVE
        self.caller: i64 = NOBODY
        self.judged: i64 = NOBODY
        self.change: i64 = 0
        self.call_was_right = False

    # Starting a round: perhaps a die falls, perhaps someone obliges, and then everybody rolls.

    def deal(self) -> None:
        self.round += 1
        self.obliger, self.heckled, self.answered_heckle = NOBODY, False, 0
        self.clear_bids()
        fill(self.cups, 0)
        race = self.race
        if race is not None and self.holding(2, FULL_CUP) and self.a_die_falls():
            self.drop_die(race)
        else:
            self.offer_obligo()

    def clear_bids(self) -> None:
        self.bid, self.bidder, self.bids = NO_MOVE, NOBODY, 0
        self.passer, self.passed = NOBODY, 0
        fill(self.said, NO_MOVE)

    def holding(self, fewest: i64, most: i64) -> Seats:
        seats: Seats = 0
        for seat in range(self.players):
            if fewest <= self.dice[seat] <= most:
                seats |= bit(seat)
        return seats

    def a_die_falls(self) -> bool:
        return self.chance.pick(ROLLS_PER_FALLEN_DIE) == 0

    def drop_die(self, race: Race) -> None:
        cups = self.holding(2, FULL_CUP)
        self.phase, self.dropper = CHASING_A_DIE, nth(cups, self.chance.pick(count(cups)))
        race.start()
        self.open_window(RACE, self.holding(0, FULL_CUP - 1) | bit(self.dropper))
        if self.narrating:
            self.tell("die_fell", seat=self.dropper)

    def chase_die(self, seat: i64, move: Move) -> None:
        """The fastest hand owns the die, and with no hand it is lost."""
        race = cast(Race, self.race)
        race.answer(seat, move)
        if not self.was_last_to_answer(seat):
            return
        finder = race.fastest(self.chance)
        if finder != self.dropper:
            self.lose_dice(self.dropper, 1)
            if finder != NOBODY:
                if not has(self.live, finder):
                    self.cannot_oblige |= bit(finder)
                self.gain_dice(finder, 1)
        if self.narrating:
            kind = "die_lost" if finder == NOBODY else "die_grabbed"
            winner = None if finder == NOBODY else finder
            self.tell(kind, seat=winner, owner=self.dropper, reactions=race.reactions())
        self.dropper = NOBODY
        self.offer_obligo()

    def offer_obligo(self) -> None:
        entitled = self.just_down_to_one & ~self.cannot_oblige
        if entitled and not self.rules.palifico:
            self.phase = ASKING_OBLIGO
            self.give_turn(lowest(entitled))
        elif entitled and count(self.live) > 2:
            self.oblige(lowest(entitled))
        else:
            self.roll_cups()

    def oblige(self, seat: i64) -> None:
        self.obliger = self.opener = seat
        self.cannot_oblige |= bit(seat)
        if self.narrating and self.rules.palifico:
            self.tell("palifico", seat=seat)
        self.roll_cups()

    def roll_cups(self) -> None:
        self.phase, self.just_down_to_one = BIDDING, 0
        for seat in range(self.players):
            self.cups[seat] = roll(self.dice[seat], self.chance)
        self.give_turn(self.opener)
        if self.narrating:
            self.tell("rolled", round=self.round, opener=self.opener)
            for seat in range(self.players):
                if has(self.live, seat):
                    self.tell_only(
                        self.who_sees(seat), "cup", seat=seat, dice=faces(self.cups[seat])
                    )

    def who_sees(self, owner: i64) -> Seats:
        """The seats that may look at a cup."""
        obliged = self.obliger != NOBODY
        if self.rules.obligo_abierto if obliged else self.rules.abierto:
            return self.live & ~bit(owner)
        if obliged and not self.rules.palifico and owner != self.obliger:
            return 0
        return bit(owner)

    # What may be said

    def aces_are_wild(self) -> bool:
        return self.obliger == NOBODY

    def face_is_locked(self, seat: i64) -> bool:
        if self.obliger == NOBODY or self.bids == 0:
            return False
        return self.rules.palifico or seat != self.obliger

    def ladder(self) -> i64:
        return self.rules.ladder if self.obliger == NOBODY else ACES_LOWEST

    def lowest_plain(self) -> Move:
        return lowest_plain_over(self.bid, self.ladder()) if self.bids else plain_bid(1, 2)

    def lowest_aces(self, seat: i64) -> Move:
        """Past the top of the ladder when the seat may not open on aces."""
        if self.bids:
            return lowest_aces_over(self.bid, self.ladder())
        may_open = self.dice[seat] <= self.rules.ace_opener or self.obliger != NOBODY
        return aces_bid(1) if may_open else aces_bid(self.in_play + 1)

    def lowest_quantity(self, seat: i64, face: i64) -> i64:
        """The fewest of this face that the seat may bid; more than are in play if it may not."""
        if self.face_is_locked(seat) and face != face_of(self.bid):
            return self.in_play + 1
        if face == ACE:
            return quantity_of(self.lowest_aces(seat))
        floor = self.lowest_plain()
        return quantity_of(floor) + (1 if face < face_of(floor) else 0)

    def bid_refusal(self, seat: i64, bid: Move) -> str:
        if quantity_of(bid) > self.in_play:
            return "not_that_many_dice"
        if self.face_is_locked(seat) and face_of(bid) != face_of(self.bid):
            return "face_locked"
        if bid < (self.lowest_aces(seat) if is_on_aces(bid) else self.lowest_plain()):
            return "bid_too_low" if self.bids else "no_opening_on_aces"
        return LEGAL

    def calzo_refusal(self, seat: i64) -> str:
        rules = self.rules
        if not rules.calzo or self.round > LAST_ROUND_WITH_CALZO:
            return "no_calzo"
        if self.obliger != NOBODY:
            return "not_in_obligo"
        if self.passer != NOBODY:
            return "calzo_after_paso"
        if self.bids == 1 and not rules.calzo_on_opening:
            return "calzo_on_opening"
        if rules.calzo_needs_three and count(self.live) < 3:
            return "calzo_needs_three"
        excused = self.dice[seat] == 1 and not rules.calzo_needs_three
        if rules.calzo_needs_half and 2 * self.in_play < rules.dice_at_start and not excused:
            return "calzo_needs_half"
        return LEGAL

    def paso_refusal(self, seat: i64) -> str:
        if not self.rules.paso:
            return "no_paso"
        if self.obliger != NOBODY:
            return "not_in_obligo"
        if self.dice[seat] != FULL_CUP:
            return "paso_needs_five"
        if has(self.passed, seat):
            return "already_passed"
        return "paso_after_paso" if self.passer != NOBODY else LEGAL

    def heckle_refusal(self, seat: i64, move: Move) -> str:
        if not self.rules.molestoso:
            return "no_molestoso"
        if move == HECKLE:
            return "not_a_molestoso" if has(self.live, seat) else LEGAL
        can_fall_for_it = self.heckled and has(self.live & ~self.answered_heckle, seat)
        return LEGAL if can_fall_for_it else "nothing_to_answer"

    def is_aside(self, move: Move) -> bool:
        return move == HECKLE or move == ANSWER_HECKLE

    def refusal(self, seat: i64, move: Move) -> str:
        if self.is_aside(move):
            return self.heckle_refusal(seat, move)
        if is_race_move(move):
            return LEGAL if self.phase == CHASING_A_DIE else "no_race"
        if self.phase == CHASING_A_DIE:
            return "die_on_the_floor"
        if move == OBLIGO or move == NO_OBLIGO:
            return LEGAL if self.phase == ASKING_OBLIGO else "cannot_oblige"
        if self.phase == ASKING_OBLIGO:
            return "obligo_first"
        if is_bid(move):
            return self.bid_refusal(seat, move)
        if self.bids == 0:
            return "opener_must_bid"
        if move == DUDO:
            return LEGAL
        return self.calzo_refusal(seat) if move == CALZO else self.paso_refusal(seat)

    def list_moves(self, seat: i64, out: Moves) -> None:
        if self.phase == CHASING_A_DIE:
            list_race_moves(out)
            return
        if self.phase == ASKING_OBLIGO:
            out.add(OBLIGO)
            out.add(NO_OBLIGO)
            return
        if self.face_is_locked(seat):
            for quantity in range(quantity_of(self.bid) + 1, self.in_play + 1):
                out.add(bid_of(quantity, face_of(self.bid)))
        else:
            out.add_run(self.lowest_plain(), plain_bid(self.in_play, 6) + 1)
            out.add_run(self.lowest_aces(seat), aces_bid(self.in_play) + 1)
        if self.bids:
            out.add(DUDO)
            if self.rules.calzo and not self.calzo_refusal(seat):
                out.add(CALZO)
            if self.rules.paso and not self.paso_refusal(seat):
                out.add(PASO)

    # Saying it

    def apply(self, seat: i64, move: Move) -> None:
        if is_race_move(move):
            self.chase_die(seat, move)
        elif is_bid(move):
            self.bid, self.bidder, self.passer = move, seat, NOBODY
            self.bids += 1
            self.hand_on(seat, move)
        elif move == DUDO:
            self.doubt(seat)
        elif move == CALZO:
            self.calzar(seat)
        elif move == PASO:
            self.passer = seat
            self.passed |= bit(seat)
            self.hand_on(seat, move)
        elif move == OBLIGO:
            self.oblige(seat)
        elif move == NO_OBLIGO:
            self.just_down_to_one &= ~bit(seat)
            self.offer_obligo()
        elif move == HECKLE:
            self.heckled = True
        else:
            self.answered_heckle |= bit(seat)

    def hand_on(self, seat: i64, said: Move) -> None:
        self.said[seat] = said
        self.give_turn(next_after(self.live, seat))

    def matching(self, dice: Dice, face: i64) -> i64:
        """How many of these dice count toward a bid on `face`."""
        if face != ACE and self.aces_are_wild():
            return showing(dice, face) + showing(dice, ACE)
        return showing(dice, face)

    def found(self) -> i64:
        """How many dice on the table count toward the standing bid."""
        table: Dice = 0
        for seat in range(self.players):
            table += self.cups[seat]
        return self.matching(table, face_of(self.bid))

    def doubt_stake(self) -> i64:
        return 2 if self.rules.siciliana and self.bids == 1 and self.passer == NOBODY else 1

    def doubt(self, seat: i64) -> None:
        if self.passer != NOBODY:
            doubted, right = self.passer, not is_true_pass(self.cups[self.passer])
        else:
            doubted, right = self.bidder, self.found() < quantity_of(self.bid)
        self.call, self.caller, self.call_was_right = DUDO, seat, right
        self.judged = doubted if right else seat
        self.change = -self.lose_dice(self.judged, self.doubt_stake())
        self.end_round()

    def calzar(self, seat: i64) -> None:
        stake: i64 = 2 if self.bids == 1 else 1
        self.call, self.caller, self.judged = CALZO, seat, seat
        self.call_was_right = self.found() == quantity_of(self.bid)
        if self.call_was_right:
            self.change = max(i64(0), min(stake, self.rules.dice[seat] - self.dice[seat]))
            self.gain_dice(seat, self.change)
        else:
            self.change = -self.lose_dice(seat, stake)
        self.end_round()

    def lose_dice(self, seat: i64, stake: i64) -> i64:
        """Returns how many the seat had to give."""
        lost = min(stake, self.dice[seat])
        left = self.dice[seat] - lost
        self.dice[seat] = left
        self.in_play -= lost
        self.just_down_to_one &= ~bit(seat)
        if left == 1:
            self.just_down_to_one |= bit(seat)
        elif left == 0:
            self.live &= ~bit(seat)
        return lost

    def gain_dice(self, seat: i64, gained: i64) -> None:
        self.dice[seat] += gained
        self.in_play += gained
        self.live |= bit(seat)
        self.just_down_to_one &= ~bit(seat)

    def charge_for_answering(self) -> None:
        """Answering a molestoso costs a die, though never the last one on the table."""
        for seat in range(self.players):
            if has(self.answered_heckle & self.live, seat) and self.live != bit(seat):
                self.lose_dice(seat, 1)
            else:
                self.answered_heckle &= ~bit(seat)

    def end_round(self) -> None:
        if self.answered_heckle:
            self.charge_for_answering()
        judged = self.judged
        self.opener = judged if has(self.live, judged) else next_after(self.live, judged)
        if count(self.live) == 1 or self.round == self.rules.rounds:
            self.end_match(self.who_lost_fewest())
        else:
            self.end_hand()

    def who_lost_fewest(self) -> Seats:
        seats: Seats = 0
        fewest: i64 = FULL_CUP
        for seat in range(self.players):
            lost = self.rules.dice[seat] - self.dice[seat]
            if has(self.live, seat) and lost < fewest:
                seats, fewest = bit(seat), lost
            elif has(self.live, seat) and lost == fewest:
                seats |= bit(seat)
        return seats

    # For scores and search

    def score(self, seat: i64) -> i64:
        return self.dice[seat]

    def payoff(self, seat: i64) -> float:
        """1 or -1 for whoever was judged; the others still in share the opposite."""
        outcome = 1.0 if self.call == CALZO and self.call_was_right else -1.0
        if seat == self.judged:
            return outcome
        others = self.live & ~bit(self.judged)
        return -outcome / float(count(others)) if has(others, seat) else 0.0

    def redeal(self, seat: i64, chance: Chance) -> None:
        race = self.race
        if race is not None and self.phase == CHASING_A_DIE:
            race.redeal(seat, chance)
        if self.phase == BIDDING and not self.hand_over:
            for owner in range(self.players):
                if not has(self.who_sees(owner), seat):
                    self.cups[owner] = roll(self.dice[owner], chance)

    def copy_from(self, other: State) -> None:
        super().copy_from(other)
        game = cast(Dudo, other)
        copy_items(self.dice, game.dice)
        copy_items(self.cups, game.cups)
        copy_items(self.said, game.said)
        self.live, self.in_play, self.round = game.live, game.in_play, game.round
        self.phase, self.opener, self.dropper = game.phase, game.opener, game.dropper
        self.bid, self.bidder, self.bids = game.bid, game.bidder, game.bids
        self.passer, self.passed, self.obliger = game.passer, game.passed, game.obliger
        self.just_down_to_one, self.cannot_oblige = game.just_down_to_one, game.cannot_oblige
        self.heckled, self.answered_heckle = game.heckled, game.answered_heckle
        self.call, self.caller, self.call_was_right = game.call, game.caller, game.call_was_right
        self.judged, self.change = game.judged, game.change
        if self.race is not None and game.race is not None:
            self.race.copy_from(game.race)

    def twin(self) -> "Dudo":
        return cast(Dudo, self.copy_with(self.chance))
