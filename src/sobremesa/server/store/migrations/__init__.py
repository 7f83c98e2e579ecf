"""Alembic's scripts. The server runs them itself when it opens an older database."""
