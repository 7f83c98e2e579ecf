"""What a room does by itself: bots, races, the turn clock and an absent host.

After each change the director lists what the room now waits for. Each wait has a key. A timer
starts when its key appears and is cancelled when it goes, so after a restart or an outage every
wait starts afresh. Waits depend on public facts only: no pause gives away a hand.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from sobremesa import Match
from sobremesa.server.features import automatic
from sobremesa.server.refusal import Refusal, report
from sobremesa.server.state import People, Reading, Sitting, Table
from sobremesa.server.thinking import THINKING_LEVEL

if TYPE_CHECKING:
    from sobremesa.server.room import Action, Room

# Seconds, at pace 1.
BOT_PAUSE: Final = 1.2
BOT_PAUSE_AMONG_MANY: Final = 0.6
BOT_PAUSE_FOR_A_PERSON: Final = 3.0
CUT_IN_PAUSE: Final = 0.5
READING_TIME: Final = 10.0

RACE_MARGIN: Final = 0.15
RETRY_PAUSE: Final = 1.0
FOLLOWER_PAUSE: Final = 1.5

Key = tuple[Any, ...]


class Wait(NamedTuple):
    key: Key
    seconds: float
    action: Action
    prepare: Callable[[], Awaitable[Action]] | None = None
    """Works out a better action while the time passes."""


class Timer(NamedTuple):
    started: float
    seconds: float
    task: asyncio.Task[None]


class Director:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.timers: dict[Key, Timer] = {}
        self.waiting_for: list[int] = []
        self.race: Timer | None = None
        self.clock: Timer | None = None
        self._let_pass: set[Key] = set()

    def review(self) -> bool:
        """Match the timers to the room as it stands. Says whether a race has just opened."""
        self.waiting_for = []
        waits = {wait.key: wait for wait in self._waits()}
        if not (waits or self.timers):
            self.race = self.clock = None
            return False
        for key in self.timers.keys() - waits.keys():
            self.timers.pop(key).task.cancel()
        for key in waits.keys() - self.timers.keys():
            wait = waits[key]
            task = self.room.house.spawn(self._run(wait))
            self.timers[key] = Timer(time.monotonic(), wait.seconds, task)
        by_kind = {key[0]: timer for key, timer in self.timers.items()}
        before, self.race, self.clock = self.race, by_kind.get("race"), by_kind.get("clock")
        return self.race is not None and self.race is not before

    def restart_clock(self) -> None:
        """Time lost to an outage is not the player's."""
        for key in [key for key in self.timers if key[0] == "clock"]:
            self.timers.pop(key).task.cancel()

    def stop(self) -> None:
        while self.timers:
            self.timers.popitem()[1].task.cancel()

    def _waits(self) -> Iterator[Wait]:
        room = self.room
        if not room.clients:
            return
        settings, online = room.house.settings, room.presence.online
        people = room.get(People)
        if people.away_host in online:
            yield Wait(("host", people.away_host), 0, automatic.welcome_host_back)
        elif online and people.host not in online:
            yield Wait(("host",), settings.host_absence, automatic.replace_absent_host)
        sitting, match = room.get(Sitting), room.match
        if match is None or sitting.status != "playing":
            return
        self.waiting_for = _waiting_for(match, sitting, online)
        turn = (sitting.number, match.decision)
        if room.get(Reading).seats:
            end = partial(automatic.end_reading, match.hand)
            yield Wait(("reading", sitting.number, match.hand), READING_TIME * settings.pace, end)
        elif match.window == "race":
            lag = max(
                *(online.get(player.person, 0.0) for player in sitting.players),
                *(client.lag for client in room.clients if client.seat is not None),
            )
            seconds = settings.race_ms / 1000 + lag + RACE_MARGIN
            yield Wait(("race", *turn), seconds, partial(automatic.close_race, turn))
        else:
            if clock := room.get(Table).clock:
                yield from self._clock_wait(sitting, turn, clock)
            if any(player.played_by_bot for player in sitting.players):
                yield from self._bot_wait(match, sitting, turn)

    def _clock_wait(self, sitting: Sitting, turn: tuple[int, int], clock: int) -> Iterator[Wait]:
        if any(not sitting.players[seat].played_by_bot for seat in self.waiting_for):
            yield Wait(("clock", *turn, clock), clock, partial(automatic.time_out, turn))

    def _bot_wait(self, match: Match, sitting: Sitting, turn: tuple[int, int]) -> Iterator[Wait]:
        players, pace = sitting.players, self.room.house.settings.pace
        self._let_pass = {key for key in self._let_pass if key[1:3] == turn}
        cutters = [seat for seat in match.may_move if players[seat].played_by_bot]
        if cutters and match.window != "call" and ("cut_in", *turn) not in self._let_pass:
            yield Wait(("cut_in", *turn), CUT_IN_PAUSE * pace, partial(automatic.cut_in, turn))
            return
        seat = next((seat for seat in self.waiting_for if players[seat].played_by_bot), None)
        if seat is None:
            return
        if len(cutters) < len(match.may_move) and match.window != "bets":
            pause = BOT_PAUSE_FOR_A_PERSON
        else:
            pause = BOT_PAUSE_AMONG_MANY if match.window in ("bets", "secret") else BOT_PAUSE
        quick = partial(automatic.move_bot, turn, seat, None)
        thinks = players[seat].bot == THINKING_LEVEL
        think = partial(self._think, turn, seat) if thinks else None
        yield Wait(("bot", *turn, seat), pause * pace, quick, think)

    async def _think(self, turn: tuple[int, int], seat: int) -> Action:
        record = "\n".join(self.room.record)
        move = await self.room.house.thinkers.choose(record, seat)
        return partial(automatic.move_bot, turn, seat, move)

    async def _run(self, wait: Wait) -> None:
        room = self.room
        due = time.monotonic() + wait.seconds
        action = await wait.prepare() if wait.prepare else wait.action
        await asyncio.sleep(due - time.monotonic())
        if not room.presence.leads(room.house.peers.name):
            await asyncio.sleep(FOLLOWER_PAUSE)
        # Cancelling a timer must not interrupt its commit.
        while not await asyncio.shield(room.house.spawn(self._act(action))):
            await asyncio.sleep(RETRY_PAUSE)
        async with room.lock:
            # The key outlived its action: the same bot bets again, or nobody cut in.
            del self.timers[wait.key]
            self._let_pass.add(wait.key)
            self.review()

    async def _act(self, action: Action) -> bool:
        try:
            await self.room.perform(action)
        except Refusal:
            return False
        except Exception as error:
            report("moving by itself", error)
            return False
        return True


def _waiting_for(match: Match, sitting: Sitting, online: dict[int, float]) -> list[int]:
    """In a call, a bot leaves the answer to a partner who is a person."""
    to_move = list(match.to_move)
    if match.window == "call" and sitting.players[to_move[0]].played_by_bot:
        partners = [
            seat
            for seat in match.may_move
            if not sitting.players[seat].played_by_bot and sitting.players[seat].person in online
        ]
        return partners or to_move
    return to_move
