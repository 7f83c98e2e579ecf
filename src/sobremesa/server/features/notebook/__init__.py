"""The notebook: score sheets for nights with real cards."""

from sobremesa.server.features.notebook import commands

__all__ = ["commands"]
