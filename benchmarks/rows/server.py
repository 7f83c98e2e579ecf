"""The server beside boardgame.io."""

from benchmarks.server.runs import compare
from benchmarks.timing import Comparison


def rows() -> list[Comparison]:
    return [
        Comparison(
            "Server, 50 tables of four",
            "moves",
            lambda: compare(seconds=5.0),
            "boardgame.io",
            target=2,
            differs="Ours syncs each move to disk; the peer keeps a cut-down Dudo in memory",
        )
    ]
