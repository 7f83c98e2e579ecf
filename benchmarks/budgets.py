"""What people wait for, by the wall clock: `python -m benchmarks.budgets`."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from statistics import median
from time import perf_counter, sleep

import sobremesa
from benchmarks.server.runs import start_up
from tests.support.browser import Party, chromium
from tests.support.phones import new_room
from tests.support.server import Server

# Lighthouse's "slow 4G" and its slow phone.
SLOW_NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
SLOW_CPU = 4
COMMANDS = [
    "--version",
    "games",
    "rules dudo",
    "odds dudo 5 trenes --cup 33156 --dice 15",
    "odds craps",
    "odds blackjack",
    "odds holdem AsKs QhQd",
    "odds 350 11523",
    "odds cacho 33561",
    "solve dudo",
]
FIRST_MATCH = (
    "from time import perf_counter as now; t = now(); "
    "import sobremesa; sobremesa.new({!r}); print(now() - t)"
)


def seconds(work: Callable[[], object], repeats: int = 5) -> float:
    def once() -> float:
        started = perf_counter()
        work()
        return perf_counter() - started

    return median(once() for _ in range(repeats))


def python(*arguments: str) -> str:
    return subprocess.check_output([sys.executable, *arguments], text=True)


def speed_up_on_two_cores(game: str, matches: int) -> float:
    def run(workers: int) -> float:
        return seconds(lambda: sobremesa.simulate(game, ["normal"], matches, workers=workers), 3)

    return run(1) / run(2)


def first_page() -> tuple[float, float]:
    """Kilobytes on the wire, and seconds until the name can be typed, on a slow phone."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        chromium() as browser,
        Party(browser, server) as party,
    ):
        page, sizes = party.phone(None).page, []
        devtools = page.context.new_cdp_session(page)
        devtools.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_NETWORK})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOW_CPU})
        started = perf_counter()
        page.goto(f"/#host={server.host_key}", wait_until="commit")
        page.wait_for_selector("input")
        usable = perf_counter() - started
        page.wait_for_load_state("networkidle")
        return sum(sizes) / 1000, usable


def replies_beside_thinking_bots() -> list[float]:
    """Seconds to acknowledge each chat line, while five experts play Burro without a pause."""
    with tempfile.TemporaryDirectory() as folder, Server(folder, "--pace", "0") as server:
        host, taken = new_room(server), []
        host.do("stand")
        host.do("set_table", game="burro", options={"letters": 5})
        for _ in range(5):
            host.do("add_bot", level="experto")
        host.do("start")
        for _ in range(200):
            taken.append(seconds(lambda: host.do("chat", text="hola"), 1))
            sleep(0.1)
        if host.match["status"] != "playing":
            raise RuntimeError("the bots stopped thinking before the run ended")
        return taken


def rows() -> Iterator[tuple[str, str, str]]:
    imports = {
        game: median(float(python("-c", FIRST_MATCH.format(game))) for _ in range(5))
        for game in sobremesa.GAMES
    }
    slowest = max(imports, key=imports.__getitem__)
    name = f"`import sobremesa` and one `new`, for the slowest game ({slowest})"
    yield name, f"{1000 * imports[slowest]:.0f} ms", "50 ms"
    first, later = start_up()
    yield "The server ready: a new data folder; after that", f"{first:.2f} s; {later:.2f} s", "1 s"
    kilobytes, usable = first_page()
    yield "The first page, compressed", f"{kilobytes:.0f} KB", "300 KB"
    yield "The first page usable, on slow 4G and a quarter of the CPU", f"{usable:.1f} s", ""
    replies = replies_beside_thinking_bots()
    both = f"{1000 * median(replies):.1f} ms; {1000 * max(replies):.0f} ms"
    yield "A reply in a room with five thinking bots: median; worst of 200", both, ""
    for game, matches in ("dudo", 400_000), ("brisca", 100_000):
        ratio = speed_up_on_two_cores(game, matches)
        yield f"`simulate` on two cores against one, {game}", f"{ratio:.2f}x", "1.8x"
    for command in COMMANDS:
        taken = seconds(lambda words=command: python("-m", "sobremesa", *words.split()), 3)
        yield f"`sobremesa {command}`", f"{taken:.2f} s", ""


if __name__ == "__main__":
    print("| What | Measured | Budget |\n|---|--:|--:|")
    for row in rows():
        print(f"| {' | '.join(row)} |", flush=True)
