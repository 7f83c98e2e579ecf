"""How each level of bot does against the next: `python -m benchmarks.strength [GAME...]`."""

import argparse
from time import perf_counter
from typing import Any, NamedTuple

import sobremesa


class Trial(NamedTuple):
    game: str
    matches: int  # of experto against normal
    effort: int
    options: dict[str, Any]
    rivals: tuple[str, ...] = ("normal",)


TRIALS: list[Trial] = []
QUICK_MATCHES = 2000
SEED = 20_270_102  # no bot was tuned on it


def win_rate(trial: Trial, bots: list[str], matches: int) -> str:
    report = sobremesa.simulate(
        trial.game, bots, matches, seed=SEED, effort=trial.effort, **trial.options
    )
    rate = report[0].win_rate
    digits = 1 if rate.high - rate.low > 0.005 else 2
    return f"{rate.mean:.{digits}%} ({100 * rate.low:.{digits}f}-{100 * rate.high:.{digits}f})"


def row(trial: Trial) -> str:
    table = ", ".join([trial.game, *[f"{name}={value}" for name, value in trial.options.items()]])
    quick = [win_rate(trial, ["normal", rival], QUICK_MATCHES) for rival in ("azar", "novato")]
    started = perf_counter()
    rates = {rival: win_rate(trial, ["experto", rival], trial.matches) for rival in trial.rivals}
    seconds = perf_counter() - started
    panel = "; ".join(f"{rival} {rate}" for rival, rate in rates.items() if rival != "normal")
    cells = [table, *quick, rates["normal"], panel, f"{trial.matches:,}", trial.effort]
    return "| " + " | ".join(map(str, [*cells, f"{seconds:.0f}"])) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(sobremesa.GAMES))
    games = parser.parse_args().games
    print(
        "| Table | normal v azar | normal v novato | experto v normal | experto v others"
        " | Matches | Effort | Seconds |\n|---|--:|--:|--:|---|--:|--:|--:|"
    )
    for trial in TRIALS:
        if trial.game in games:
            print(row(trial), flush=True)


if __name__ == "__main__":
    main()
