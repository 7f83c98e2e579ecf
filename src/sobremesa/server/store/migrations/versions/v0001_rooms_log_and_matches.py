"""Rooms, their logs and their finished matches."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _room() -> Column[str]:
    return Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "settings", Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
    )
    op.create_table("rooms", Column("id", Text, primary_key=True))
    op.create_table(
        "log",
        _room(),
        Column("seq", Integer, primary_key=True),
        Column("checkpoint", Boolean, nullable=False),
        Column("entry", Text, nullable=False),
    )
    op.create_table(
        "matches",
        _room(),
        Column("number", Integer, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("summary", "detail", "record")),
    )
