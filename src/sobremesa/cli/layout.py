"""Views and results as text, laid out by the templates under `cli.show.GAME` in the catalogue.

A template is filled from a view. What stands between < and > is left out when one of its slots
is empty or false. A slot that holds objects is written by the template `item.SLOT`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from sobremesa.words import SLOT, catalogue, say

_OPTIONAL: Final = re.compile(r"<([^<>]*)>")
_ORDERS: Final[dict[str, Callable[[list[Any]], list[Any]]]] = {
    "last": lambda cards: cards[-8:],
    "ranked": lambda cards: sorted(cards, key=lambda card: "A23456789TJQK*".index(card[0])),
}


def _is_empty(value: object) -> bool:
    return value is None or value is False or value in ([], {}, "")


class Layout:
    def __init__(self, game: str, language: str, names: Sequence[str]) -> None:
        self._game, self._language, self._names = game, language, names

    def template(self, part: str) -> str:
        return catalogue(self._language).get(f"cli.show.{self._game}.{part}", "")

    def lines(self, part: str, facts: Mapping[str, Any]) -> list[str]:
        """A game with no template has its facts listed as they are."""
        template = self.template(part) or "\n".join(f"<{key}: {{{key}}}>" for key in facts)
        return [line for line in self.fill(template, facts).splitlines() if line.strip()]

    def fill(self, template: str, facts: Mapping[str, Any]) -> str:
        def if_present(optional: re.Match[str]) -> str:
            values = [(facts.get(name), style) for name, style in SLOT.findall(optional[1])]
            lacking = any(_is_empty(v) or (style == "some" and not v) for v, style in values)
            return "" if lacking else optional[1]

        def spelled(slot: re.Match[str]) -> str:
            return self._spell(slot[1], facts.get(slot[1]), slot[2] or "", facts)

        return SLOT.sub(spelled, _OPTIONAL.sub(if_present, template))

    def _spell(self, name: str, value: Any, style: str, facts: Mapping[str, Any]) -> str:
        if _is_empty(value) or value is True:
            return ""
        if style.startswith("by."):  # a list, whose places another list names
            value, style = dict(zip(facts[style[3:]], value, strict=False)), ""
        if isinstance(value, list):
            return self._spell_list(name, _ORDERS.get(style, list)(value), style, facts)
        if isinstance(value, dict):
            if template := self.template(f"item.{name}"):
                return self.fill(template, value)
            parts = {key: self._spell(key, each, style, value) for key, each in value.items()}
            return ", ".join(f"{key}: {part}" for key, part in parts.items() if part)
        if style == "seat":
            return self._names[int(value)]
        if "." in style:
            return say(f"{style}.{value}", self._language, count=facts.get("quantity"))
        return {"dice": "[{}]", "signed": "{:+}"}.get(style, "{}").format(value)

    def _spell_list(self, name: str, items: list[Any], style: str, facts: Mapping[str, Any]) -> str:
        items = [
            {**item, "n": n} if isinstance(item, dict) else item for n, item in enumerate(items)
        ]
        parts = [part for item in items if (part := self._spell(name, item, style, facts))]
        if style == "lines":
            return "".join(f"\n  {part}" for part in parts)
        are_short = style != "seat" and not any(" " in part for part in parts)
        return (" " if are_short or style == "dice" else ", ").join(parts)
