import pytest

from tests.support.browser import Party, chromium
from tests.support.server import Server

QUICK = ("--pace", "0", "--race-ms", "600")


@pytest.fixture(scope="module")
def browser():
    # While it is open, Playwright holds the event loop that other tests need.
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), *QUICK) as server:
        yield server


@pytest.fixture
def party(browser, server):
    with Party(browser, server) as party:
        yield party
