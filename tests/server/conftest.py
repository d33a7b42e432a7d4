import pytest

from tests.server.support import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A private server, as `fireteam` starts it."""
    with Server(tmp_path_factory.mktemp("private")) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """A server that believes itself behind a proxy, though only loopback ever reaches it."""
    flags = ["--public-url", "https://games.invalid", "--limit", "requests=1000000"]
    with Server(tmp_path_factory.mktemp("shared"), *flags) as server:
        yield server
        assert "Traceback" not in server.log
