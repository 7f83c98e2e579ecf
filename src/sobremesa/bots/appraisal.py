"""What each of a seat's moves is worth, in any game."""

from mypy_extensions import i64, u64

from sobremesa.bots.playout import play_hand
from sobremesa.bots.policy import Budget, Policy
from sobremesa.engine.chance import Chance
from sobremesa.engine.state import State


def by_playing_out(
    start: State, seat: i64, moves: list[int], policy: Policy, chance: Chance, budget: Budget
) -> dict[int, float]:
    """Each move's mean payoff when `policy` finishes the hand. All are tried on the same deals."""
    luck = Chance(0)
    world, trial = start.copy_with(chance), start.copy_with(luck)
    totals = [0.0] * len(moves)
    deals: i64 = 0
    while budget.allows_more(deals * len(moves)):
        world.redeal(seat, chance)
        seed: u64 = chance.word()
        for index, move in enumerate(moves):
            luck.restart(seed)
            trial.copy_from(world)
            trial.apply(seat, move)
            play_hand(trial, policy, luck)
            totals[index] += trial.payoff(seat)
        deals += 1
    return {move: total / float(deals) for move, total in zip(moves, totals, strict=True)}
