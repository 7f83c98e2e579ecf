"""The adapters, and what `simulate` adds to the matches themselves."""

from random import Random

import pyspiel
import rlcard

import sobremesa
from benchmarks.timing import Row, Work
from sobremesa.adapters import openspiel
from sobremesa.adapters.encodings import encoded_games
from sobremesa.adapters.pettingzoo import env

STEPS = 5000


def pettingzoo_steps(game: str, **options: object) -> Work:
    """Every step builds an observation and a mask. An episode's closing steps do not count."""
    table = env(game, **options)

    def steps(seed: int) -> int:
        choice, made = Random(seed).choice, 0
        table.reset(seed=seed)
        while made < STEPS:
            for _ in table.agent_iter():
                seen, _, terminated, _, _ = table.last()
                made += not terminated
                table.step(None if terminated else choice(seen["action_mask"].nonzero()[0]))
            table.reset()
        return made

    return steps


def rlcard_steps(seed: int) -> int:
    table = rlcard.make("no-limit-holdem", config={"seed": seed})
    choice, made = Random(seed).choice, 0
    while made < STEPS:
        state, _ = table.reset()
        while not table.is_over():
            state, _ = table.step(choice(list(state["legal_actions"])))
            made += 1
        table.get_payoffs()
    return made


def openspiel_actions(name: str) -> Work:
    game = pyspiel.load_game(name)

    def actions(seed: int) -> int:
        choice, state = Random(seed).choice, game.new_initial_state()
        for _ in range(STEPS // 5):
            state = game.new_initial_state() if state.is_terminal() else state
            state.apply_action(choice(state.legal_actions()))
        return STEPS // 5

    return actions


class FirstMove:
    def choose(self, seen):
        return seen.legal_moves()[0]


def simulated(bots: list[object], matches: int) -> Work:
    return lambda seed: sobremesa.simulate("dudo", bots, matches, seed=seed, workers=1).decisions


def rows() -> list[Row]:
    holdem = pettingzoo_steps("holdem", hands=1, stacks=100, blinds=(1, 2))
    differs = (
        "both play one hand an episode; ours has one more size of raise, and a larger observation"
    )
    return [
        Row("PettingZoo, Hold'em", "steps", holdem, "RLCard", rlcard_steps, 4, differs),
        *[
            Row(f"PettingZoo, {game.id}", "steps", pettingzoo_steps(game.id), repeats=1)
            for game in encoded_games()
        ],
        *[
            Row(f"OpenSpiel, {name}", "actions", openspiel_actions(name), repeats=1)
            for name in openspiel.NAMES[::4]
        ],
        Row("Dudo in simulate, normal", "decisions", simulated(["normal"], 5000)),
        Row("Dudo in simulate, a Python class", "decisions", simulated([FirstMove], 20)),
    ]
