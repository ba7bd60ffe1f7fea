import pytest
from live_server import live_server

from tarse.settings import Settings


@pytest.fixture(scope="module")
def classic(tmp_path_factory):
    """A server for positions that are searched to the end, however slow the machine is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TARSE_HOME", str(tmp_path_factory.mktemp("home")))
        with live_server(Settings("classic", time_limit=60)) as client:
            yield client


@pytest.fixture
def client():
    with live_server() as client:
        yield client
