"""`sobremesa simulate`: many matches between bots."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

import sobremesa
from sobremesa.cli import arguments as take
from sobremesa.cli.terminal import complain, console, harmless, rule_set, show_json, table
from sobremesa.words import say

if TYPE_CHECKING:
    from sobremesa.analysis.intervals import Estimate
    from sobremesa.analysis.report import Report

_PLOTTED_MATCHES = 2000
_INTERRUPTED = 130


def simulate(
    game: take.GameName,
    bots: Annotated[
        str,
        Option(
            "--bots",
            "-b",
            help="With commas: azar, novato, normal, experto, a system, or module:Class.",
        ),
    ] = "normal,azar",
    matches: Annotated[int, Option("--matches", "-n", help="How many to play.")] = 1000,
    players: take.Players = None,
    preset: take.Preset = None,
    option: take.Options = None,
    seed: take.Seed = None,
    effort: take.Effort = None,
    seconds: take.Seconds = None,
    workers: Annotated[int | None, Option(help="Processes.", show_default="every core")] = None,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="A Dask scheduler to run the matches on.")
    ] = None,
    plot: Annotated[
        Path | None, Option(dir_okay=False, help="Draw the results to this PNG, SVG or PDF file.")
    ] = None,
    as_json: take.Json = False,
    language: take.Language = None,
) -> None:
    """Play many matches between bots, and report win rates and scores with 95% intervals."""
    rules, tongue = take.game_named(game), take.spoken(language)
    options = take.read_options(rules, option)
    if plot:
        from sobremesa.analysis.plots import check_can_draw

        check_can_draw(plot)
    with ExitStack() as stack:
        executor = None
        if cluster:
            from sobremesa.analysis.cluster import dask_executor

            executor, threads = stack.enter_context(dask_executor(cluster))
            workers = workers or threads
        report = sobremesa.simulate(
            rules.id,
            bots,
            matches,
            players=players,
            seed=seed,
            preset=preset,
            workers=workers,
            executor=executor,
            effort=effort,
            seconds=seconds,
            trace=_PLOTTED_MATCHES if plot else 0,
            progress=stack.enter_context(_progress_bar(matches)),
            **options,
        )
    if as_json:
        show_json(report.to_dict())
    else:
        _show(report, tongue)
    if plot:
        report.plot(plot, tongue)
    if report.interrupted:
        complain(say("cli.simulate.interrupted", tongue, done=report.matches, asked=matches))
        raise typer.Exit(_INTERRUPTED)


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    # It redraws with each batch: a thread of its own would be a hazard to forked workers.
    with Progress(
        *columns, console=console(True), transient=True, auto_refresh=False, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def _cell(estimate: "Estimate", style: str) -> str:
    mean, _, interval = format(estimate, style).partition(" ")
    return f"{mean}\n{interval}".strip()


def _show(report: "Report", language: str) -> None:
    word = partial(_word, language)
    has_chips, has_rivals = report.bots[0].ruin is not None, len(report.bots) > 1
    headings = [word("bot"), word("wins"), say(f"{report.game}.score", language)]
    headings += [word("lead", first=harmless(report.bots[0].name))] * has_rivals
    results = table(*headings, *[word("ruin")] * has_chips)
    for bot in report.bots:
        thinking = rule_set(bot.thinking or {})
        cells = [f"{harmless(bot.name)}\n{thinking}".strip()]
        cells += [_cell(bot.win_rate, ".1%"), _cell(bot.score, ".2f")]
        cells += ["" if bot is report.bots[0] else _cell(bot.lead, "+.2f")] * has_rivals
        results.add_row(*cells, *([_cell(bot.ruin, ".1%")] if bot.ruin else []))
    out = console()
    name = say(f"{report.game}.name", language)
    out.print(word("title", name=name, count=report.players, seed=report.seed), style="bold")
    counts = {key: f"{getattr(report, key):_}".replace("_", " ") for key in _COUNTS}
    out.print(word("counts", **counts), "", results, "", sep="\n", end="\n")
    out.print(word("intervals"), style="dim")
    rules = rule_set({"preset": report.preset, **report.options})
    out.print(word("rules", revision=report.revision, rules=rules), style="dim")


_COUNTS = ("matches", "deals", "hands", "decisions")


def _word(language: str, key: str, /, **params: object) -> str:
    return say(f"cli.simulate.{key}", language, names=(), **params)
