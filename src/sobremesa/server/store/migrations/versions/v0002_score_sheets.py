"""The notebook's sheets, other than the one that is open."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "sheets",
        Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("summary", "sheet")),
    )
