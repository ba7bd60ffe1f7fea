import gc
import os

import pytest
from feed_server import FeedServer
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Set at import, so that it also covers fixtures of any scope and the processes that they start.
os.environ["TARSE_OFFLINE"] = "1"


def pytest_collection_finish():
    """Spare each later garbage collection the millions of objects that were imported."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder for each test."""
    folder = tmp_path / "tarse-home"
    monkeypatch.setenv("TARSE_HOME", str(folder))
    return folder


@pytest.fixture
def feed(monkeypatch):
    with FeedServer() as server:
        yield server.use(monkeypatch)
