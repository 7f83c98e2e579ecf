"""How each level of bot does against the next: `python -m benchmarks.strength [GAME...]`."""

import argparse
from typing import Any, NamedTuple

import sobremesa


class Trial(NamedTuple):
    game: str
    matches: int  # of experto against normal
    effort: int
    options: dict[str, Any]
    rivals: tuple[str, ...] = ("normal",)


# Nervioso, Poto sucio, Monte and Craps have no decision that skill can improve.
TRIALS = [
    Trial("carioca", 2000, 1, {}),
    Trial("rummy", 4000, 1, {}),
    Trial("brisca", 1000, 200, {}),
    Trial("escoba", 800, 500, {}),
    Trial("truco", 2000, 300, {}),
    Trial("burro", 8000, 500, {}),
    Trial("dudo", 300, 400, {}, ("normal", "likelier")),
    Trial("350", 200_000, 1, {}),
    Trial("cacho", 20_000, 1, {}),
    Trial("blackjack", 4000, 1, {}),
    Trial("holdem", 600, 200, {}, ("normal", "always-call", "always-shove", "tight")),
]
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
    rates = {rival: win_rate(trial, ["experto", rival], trial.matches) for rival in trial.rivals}
    panel = "; ".join(f"{rival} {rate}" for rival, rate in rates.items() if rival != "normal")
    cells = [table, *quick, rates["normal"], panel, f"{trial.matches:,}", trial.effort]
    return "| " + " | ".join(map(str, cells)) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(sobremesa.GAMES))
    games = parser.parse_args().games
    print(
        "| Table | normal v azar | normal v novato | experto v normal | experto v others"
        " | Matches | Effort |\n|---|--:|--:|--:|---|--:|--:|"
    )
    for trial in TRIALS:
        if trial.game in games:
            print(row(trial), flush=True)


if __name__ == "__main__":
    main()
