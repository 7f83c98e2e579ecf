"""How odds are shown."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from sobremesa.cli.terminal import console, rule_set, show_json
from sobremesa.words import say


def for_json(value: Any) -> Any:
    """A fraction is given both exactly and as a number."""
    if isinstance(value, Fraction):
        return {"fraction": str(value), "value": float(value)}
    if isinstance(value, Mapping):
        return {key: for_json(each) for key, each in value.items()}
    return value


def percent(chance: Fraction | float) -> str:
    return f"{float(chance):.2%}"


def answer(
    found: Mapping[str, Any], shown: list[Any], options: dict[str, Any], language: str | None
) -> None:
    """`found` as JSON when there is no language, and otherwise `shown`; both with the rules."""
    if language is None:
        show_json(for_json({**found, "options": options}))
        return
    out = console()
    out.print(*shown, sep="\n")
    if options:
        out.print(say("cli.rules", language, rules=rule_set(options)), style="dim")
