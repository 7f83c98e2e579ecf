"""Every game at its smallest and largest table, through each thing that users call.

`python -m benchmarks.interfaces [GAME...]` prints microseconds of CPU time a move, or a call.
"""

import argparse
import json
from collections.abc import Callable
from random import Random
from time import process_time

import sobremesa
from sobremesa import Match

SEED = 31_415
MOST_MOVES = 3000
MOMENTS = 40
SECONDS = 0.05


def cost(work: Callable[[], object], units: int) -> str:
    calls, started = 0, process_time()
    while not calls or process_time() - started < SECONDS:
        work()
        calls += 1
    micros = 1e6 * (process_time() - started) / calls / units
    return f"{micros:.2f}" if micros < 10 else f"{micros:.0f}"


def played(game: str, players: int) -> Match:
    match, bot = sobremesa.new(game, players, seed=SEED), sobremesa.bot("normal", seed=SEED)
    while not match.is_over and match.length < MOST_MOVES:
        match.play(bot.choose(match.seen_by(match.to_move[0])), match.to_move[0])
    return match


def costs(game: str, players: int) -> dict[str, str]:
    match = played(game, players)
    record, length = match.record(), match.length
    lines = [json.loads(line) for line in match.record_lines(1)]
    every = max(1, length // MOMENTS)
    steps = sobremesa.replay_steps(record)
    moments = [step.clone() for step in steps if step.to_move and step.length % every == 0]
    seen = [moment.seen_by(moment.to_move[0]) for moment in moments]

    def through_state() -> None:
        state, choice = moments[0].state, Random(SEED).choice
        for _ in range(1000):
            state = moments[0].state if state.is_over else state
            state.play(choice(state.legal_moves()))

    def through_match() -> None:
        again = sobremesa.new(game, players, seed=SEED)
        for line in lines:
            again.legal_moves(line["seat"])
            again.play(line["move"], line["seat"])

    def choosing(level: str) -> str:
        bot = sobremesa.bot(level, seed=SEED)
        return cost(lambda: [bot.choose(each) for each in seen], len(seen))

    def longest_thought() -> str:
        bot, longest = sobremesa.bot("experto", seed=SEED), 0.0
        for each in seen[:: max(1, len(seen) // 3)]:
            started = process_time()
            bot.choose(each)
            longest = max(longest, process_time() - started)
        return f"{longest:.2f}"

    return {
        "state": cost(through_state, 1000),
        "Match": cost(through_match, length),
        "view": cost(lambda: [moment.view(0) for moment in moments], len(moments)),
        "seen_by": cost(lambda: [moment.seen_by(0) for moment in moments], len(moments)),
        "record": cost(match.record, length),
        "replay": cost(lambda: sobremesa.replay(record), length),
        **{level: choosing(level) for level in ("azar", "novato", "normal")},
        "experto, longest (s)": longest_thought(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(sobremesa.GAMES))
    headed = False
    for game in parser.parse_args().games:
        seats = sobremesa.GAMES[game].seats
        for players in seats[0], seats[-1]:
            row = costs(game, players)
            if not headed:
                print(f"| Game | Seats | {' | '.join(row)} |\n|---|{'--:|' * (len(row) + 1)}")
                headed = True
            print(f"| {game} | {players} | {' | '.join(row.values())} |", flush=True)


if __name__ == "__main__":
    main()
