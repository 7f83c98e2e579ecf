"""What a simulation found."""

import os
from dataclasses import asdict, dataclass, field
from math import sqrt
from typing import Any, Final

from sobremesa.analysis.batches import Batch, Path, Plan
from sobremesa.analysis.entrants import BuiltIn
from sobremesa.analysis.intervals import Estimate, of_mean, of_rate
from sobremesa.bots.tally import LEAD, MEASURES, RUIN, SCORE, WHOLE_WIN, WINS

PERCENTILES: Final = (5, 25, 50, 75, 95)


@dataclass(frozen=True)
class Bands:
    """How a bot's score went through the traced matches. One that has ended keeps its last."""

    hands: list[int]
    percentiles: dict[int, list[int]]


@dataclass(frozen=True)
class Standing:
    """One bot's results, for each seat that it held."""

    name: str
    seats: int
    win_rate: Estimate
    score: Estimate
    lead: Estimate  # its score less the first bot's, on the same deals
    ruin: Estimate | None  # in games with chips: it ended unable to bet
    thinking: dict[str, float] | None  # the `effort` or `seconds` of an `experto`
    bands: Bands | None = field(repr=False)


@dataclass(frozen=True)
class Report:
    """Reports of the same run are equal, whoever played it and however long that took."""

    game: str
    revision: int
    players: int
    preset: str | None
    options: dict[str, Any]
    seed: int
    matches: int
    deals: int
    hands: int
    decisions: int
    bots: list[Standing]
    interrupted: bool = field(compare=False)

    def __getitem__(self, bot: int | str) -> Standing:
        """A bot's results, by its place in the list or by its name."""
        if isinstance(bot, int):
            return self.bots[bot]
        return {standing.name: standing for standing in reversed(self.bots)}[bot]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def plot(self, path: str | os.PathLike[str], language: str = "en") -> None:
        """Draw the results to a PNG, SVG or PDF file. It needs the `plot` extra."""
        from sobremesa.analysis.plots import draw

        draw(self, path, language)

    def __str__(self) -> str:
        width = max(len(bot.name) for bot in self.bots)
        lines = [f"{self.game}, {self.players} players, {self.matches:,} matches, seed {self.seed}"]
        lines += [
            f"{bot.name:{width}}  wins {bot.win_rate:.1%}  score {bot.score:.2f}"
            + (f"  ruin {bot.ruin:.1%}" if bot.ruin else "")
            for bot in self.bots
        ]
        return "\n".join([*lines, " ".join(f"{k}={v}" for k, v in self.options.items())])


def _mean_and_error(batch: Batch, place: int, unit: int, turns: int) -> tuple[float, float]:
    """The mean over matches, and its standard error with each deal as one cluster."""
    matches, total = batch.matches, batch.totals[place]
    short = matches % turns
    by_size = turns * total - (turns - short) * (batch.short_deal[place] if short else 0)
    sizes = matches // turns * turns**2 + short**2
    # The sum over deals of (its total - its matches * the mean) squared, times matches squared.
    spread = batch.squares[place] * matches**2 - 2 * total * by_size * matches + total**2 * sizes
    variance = spread * batch.deals / (max(batch.deals - 1, 1) * matches**4)
    return total / (matches * unit), sqrt(variance) / unit


def _bands(paths: list[Path]) -> Bands | None:
    if not paths:
        return None
    stride, longest = max(path.stride for path in paths), max(path.hands for path in paths)
    hands = list(range(0, longest + stride, stride))
    columns = [
        sorted(path.scores[min(hand // path.stride, len(path.scores) - 1)] for path in paths)
        for hand in hands
    ]
    ranks = {percent: len(paths) * percent // 100 for percent in PERCENTILES}
    return Bands(
        [*hands[:-1], longest],
        {percent: [column[rank] for column in columns] for percent, rank in ranks.items()},
    )


def _standing(plan: Plan, batch: Batch, bot: int) -> Standing:
    lineup, entrant = plan.lineup, plan.entrants[bot]

    def measured(measure: int, unit: int = 1) -> tuple[float, float, int]:
        place, turns = bot * MEASURES + measure, len(lineup.seatings)
        return *_mean_and_error(batch, place, unit * lineup.scale, turns), batch.deals

    thinking: dict[str, float] | None = None
    if isinstance(entrant, BuiltIn) and not entrant.is_quick:
        thinking = {"effort": entrant.effort} if entrant.effort else {"seconds": entrant.seconds}
    return Standing(
        entrant.name,
        lineup.seats[bot],
        of_rate(*measured(WINS, WHOLE_WIN)),
        of_mean(*measured(SCORE)),
        of_mean(*measured(LEAD)),
        of_rate(*measured(RUIN)) if plan.least_stake else None,
        thinking,
        _bands([path for path in batch.paths if path.bot == bot]),
    )


def report_of(plan: Plan, batch: Batch) -> Report:
    return Report(
        plan.game.id,
        plan.game.revision,
        plan.players,
        plan.preset,
        plan.options,
        plan.seed,
        batch.matches,
        batch.deals,
        batch.hands,
        batch.decisions,
        [_standing(plan, batch, bot) for bot in range(len(plan.entrants))],
        interrupted=batch.matches < plan.matches,
    )
