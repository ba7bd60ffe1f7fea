import itertools

import pytest
from emulators import emulators

from tarse.daily.store import LocalStore
from tarse.history.answers import History

_projects = (f"tarse-test-{count}" for count in itertools.count())


@pytest.fixture(scope="session")
def emulator_variables():
    with emulators() as variables:
        yield variables


@pytest.fixture
def bucket(emulator_variables, monkeypatch):
    """An empty bucket on the emulators, in a new project of the same name."""
    from google.auth.credentials import AnonymousCredentials
    from google.cloud import storage

    project = next(_projects)
    variables = {**emulator_variables, "GOOGLE_CLOUD_PROJECT": project, "TARSE_BUCKET": project}
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    return storage.Client(project, AnonymousCredentials()).create_bucket(project)


@pytest.fixture
def cloud_store(bucket):
    from tarse.daily.gcp.store import CloudStore

    store = CloudStore.connect(bucket.name, bucket.name)
    store.seed(History())
    return store


@pytest.fixture(params=["local", "cloud"])
def store(request):
    return LocalStore() if request.param == "local" else request.getfixturevalue("cloud_store")
