import contextlib

import pytest

from tests.support import postgres as postgresql
from tests.support.embedded import Embedded
from tests.support.phones import join, new_room


@pytest.fixture(scope="session")
def postgres():
    pytest.importorskip("psycopg", reason='pip install "psycopg[binary]"')
    if not postgresql.is_installed():
        pytest.skip(f"needs PostgreSQL: {postgresql.INSTALL}")
    with postgresql.Postgres() as running:
        yield running


@pytest.fixture
def sqlite(tmp_path):
    return tmp_path / "sobremesa.sqlite3"


@pytest.fixture
def shared_database(postgres):
    with postgres.new_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return request.getfixturevalue("sqlite")
    return request.getfixturevalue("shared_database")


@pytest.fixture
def running():
    """Keeps servers open until the test ends."""
    with contextlib.ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def server(database, running):
    return running(Embedded(database))


@pytest.fixture
def serve(sqlite, running):
    """Starts a server with the test's own settings, for what does not depend on the store."""
    return lambda **settings: running(Embedded(sqlite, **settings))


@pytest.fixture
def ana(server):
    """The host."""
    return new_room(server, "Ana")


@pytest.fixture
def beto(ana):
    return join(ana, "Beto")


@pytest.fixture
def carla(ana, beto):
    return join(ana, "Carla")
