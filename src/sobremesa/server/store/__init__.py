"""The log on disk, on SQLite or PostgreSQL."""

from sobremesa.server.store.store import Append, Conflict, FinishedMatch, KeptSheet, Store

__all__ = ["Append", "Conflict", "FinishedMatch", "KeptSheet", "Store"]
