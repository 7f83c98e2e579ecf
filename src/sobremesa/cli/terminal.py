"""What every command prints with."""

import json
import locale
import re
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Final

from sobremesa.engine import match
from sobremesa.words import say

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

_CONTROL: Final = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Text from outside, with whatever could command a terminal spelled out."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def system_language() -> str:
    name = (locale.getlocale()[0] or "").lower()
    return "es" if name.startswith(("es_", "spanish")) else "en"


def complain(message: str) -> None:
    print(f"sobremesa: {harmless(message)}", file=sys.stderr)


def show_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def console(stderr: bool = False) -> "Console":
    """One that takes text as text: no markup, emoji codes or guessed highlights."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def table(*headings: str, left: int = 1) -> "Table":
    """The first `left` columns hold words, and the others figures."""
    from rich import box
    from rich.table import Table

    made = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, show_header=any(headings))
    for place, heading in enumerate(headings):
        made.add_column(heading, justify="left" if place < left else "right", overflow="fold")
    return made


def written(value: Any) -> str:
    """An option's value as `-o` takes it."""
    if isinstance(value, list):
        return ",".join(map(written, value))
    return "none" if value is None else str(value).lower()


def rule_set(options: dict[str, Any]) -> str:
    return " ".join(f"{name}={written(value)}" for name, value in options.items())


def mention_if_uncompiled() -> None:
    """Tell a person, once for each installation, why it is slow."""
    if not match.__file__.endswith(".py") or not sys.stderr.isatty():
        return
    from zlib import crc32

    from platformdirs import user_cache_path

    marker = user_cache_path("sobremesa", False) / f"uncompiled-{crc32(match.__file__.encode()):x}"
    if not marker.exists():
        print(say("cli.uncompiled", system_language()), file=sys.stderr)
        with suppress(OSError):
            marker.parent.mkdir(parents=True, exist_ok=True)
            marker.touch()
