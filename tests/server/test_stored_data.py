"""Data outlasts versions, and can be backed up while the server runs."""

import contextlib
import sqlite3
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from sobremesa.server.refusal import CannotStart
from sobremesa.server.store import Store, schema
from tests.support.embedded import Embedded, sql
from tests.support.phones import Phone, join, new_room, play_out, start


def thawed(version, sqlite, running):
    """A night as one format stored it. Never regenerate these: a new format adds its own file."""
    frozen = Path(__file__).with_name(f"frozen_{version}.sql")
    with contextlib.closing(sqlite3.connect(sqlite)) as connection:
        connection.executescript(frozen.read_text(encoding="utf-8"))
    server = running(Embedded(sqlite))
    [(room_id,)] = server.sql("SELECT id FROM rooms")
    return server, room_id


def test_a_database_with_a_notebook_still_opens(sqlite, running):
    ana = Phone(*thawed("0002", sqlite, running), "ana" * 8)
    assert [past["totals"] for past in ana.get("/sheets").json()] == [[0, 35]]
    assert ana.notebook["sheet"]["totals"] == [45, -100]
    assert ana.ledger["transfers"] == [{"from": "Tata", "to": "Ana", "amount": 500}]


def test_a_database_from_the_first_version_still_opens(sqlite, running):
    server, room_id = thawed("0001", sqlite, running)
    ana, beto = (Phone(server, room_id, name * 8) for name in ("ana", "beto"))
    assert [person["name"] for person in ana.room["people"]] == ["Ana", "Beto"]
    assert "¡La revancha!" in [line["text"] for line in ana.chat]
    assert ana.ledger["transfers"] == [{"from": "Ana", "to": "Beto", "amount": 500}]
    assert ana.get("/matches/1").json()["sheet"] == [[0, 1]]
    assert ana.play["view"]["cups"][0] == [2, 3]
    assert ana.play["view"]["said"] == ["1x2", None]
    play_out([ana, beto])


def test_the_migrations_build_the_tables_that_the_code_expects(database):
    with contextlib.closing(Store(database)) as store, store._engine.connect() as connection:
        migrated = MigrationContext.configure(connection)
        assert compare_metadata(migrated, schema.metadata) == []
        assert migrated.get_current_revision() == schema.REVISION


def test_data_from_a_newer_version_is_refused_untouched(database):
    Store(database).close()
    sql(database, "UPDATE alembic_version SET version_num = '9999'")
    sql(database, "DELETE FROM settings")
    with pytest.raises(CannotStart, match="newer_data"):
        Store(database)
    assert sql(database, "SELECT * FROM alembic_version") == [("9999",)]
    assert sql(database, "SELECT * FROM settings") == []


def test_a_file_that_is_no_database_is_refused_untouched(sqlite):
    sqlite.write_bytes(shopping := b"pan, palta, pebre\n" * 100)
    with pytest.raises(CannotStart, match="database_failed"):
        Store(sqlite)
    assert sqlite.read_bytes() == shopping


def test_a_backup_taken_while_serving_restores(serve, sqlite, tmp_path, running):
    ana = new_room(serve())
    first, second = start([ana, join(ana, "Beto")])
    first.move("1x2")
    backup, before = tmp_path / "backup.sqlite3", first.play
    with contextlib.closing(sqlite3.connect(sqlite)) as connection:
        connection.execute("VACUUM INTO ?", [str(backup)])
    play_out([first, second])
    assert first.connect(running(Embedded(backup))).play == before
