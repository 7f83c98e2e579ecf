"""Saying no to a client, and telling the operator about faults."""

from __future__ import annotations

import logging
import traceback
from typing import Any

from sobremesa import IllegalMove
from sobremesa.engine.errors import BadOptions

logger = logging.getLogger("sobremesa.server")


class Refusal(Exception):
    """A request that changes nothing. Its words are `server.refusal.CODE` in the catalogue."""

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(code)
        self.code = code
        self.key = f"server.refusal.{code}"
        self.params = params


def bad_options(part: str, error: ValueError) -> Refusal:
    """Players read the options' labels, from `part` of the catalogue; programs get `reason`."""
    names = error.names if isinstance(error, BadOptions) else ()
    labels = [f"{part}.option.{name}.label" for name in names]
    refusal = Refusal("bad_options", reason=str(error), labels=labels)
    if not labels:
        refusal.key = "server.refusal.unknown_rules"
    return refusal


class CannotStart(Exception):
    """Why the server cannot run as asked. Its words are `server.start.CODE` in the catalogue."""

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(code)
        self.key = f"server.start.{code}"
        self.params = params


def explain(error: Refusal | IllegalMove) -> dict[str, Any]:
    return {"code": error.code, "key": error.key, "params": error.params}


def report(doing: str, error: BaseException) -> None:
    """Log where a fault happened, without its message, which could hold a hand or a token."""
    where = "".join(traceback.format_tb(error.__traceback__))
    logger.error("%s while %s\n%s", type(error).__name__, doing, where)
