"""Generated requests get no 5xx, and every reply is as the schema describes it."""

import pytest
import schemathesis
from feed_server import made_up_answer
from hypothesis import settings
from live_server import TODAY, live_server, moves
from pydantic import TypeAdapter
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tarse.api.replies import Failure
from tarse.daily.job import run_daily
from tarse.daily.store import LocalStore
from tarse.server.app import bare_app
from tarse.server.models import reply_model, route_model
from tarse.settings import Settings

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
schema = schemathesis.openapi.from_dict(bare_app().openapi())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TARSE_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("no_proxy", "127.0.0.1")
        LocalStore().add_days({TODAY: made_up_answer(TODAY)})
        run_daily(LocalStore(), TODAY, seconds=0.01, threads=1)
        with live_server(Settings("classic", time_limit=0)) as client:
            yield client


@schema.parametrize()
@settings(max_examples=15)
def test_generated_requests(server, case):
    case.call_and_validate(base_url=str(server.base_url), checks=CHECKS)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("suggest", {"moves": moves("salet:BYBBB guana:GGGGB")}),
        ("suggest", {"moves": moves("salet:BBYYY title:BYYYG")}),
        ("suggest", {"moves": moves("sease:YYYYB,BBBBG"), "boards": 2}),
        ("split", {"guess": "crane"}),
        ("review", {"guesses": ["crane", made_up_answer(TODAY)], "date": str(TODAY)}),
        ("review", {"share": "Wordle 1/6 🟩🟩🟩🟩🟩", "answer": "crane"}),
        ("color", {"guesses": ["crane"]}),
        ("daily", None),
        ("game", None),
    ],
)
def test_the_schema_has_every_key_of_a_real_reply(server, route, body):
    method, path = ("GET" if body is None else "POST"), f"/api/v1/{route}"
    reply = server.request(method, path, json=body)
    kind = route_model(route) if reply.is_success else reply_model(Failure)
    model = TypeAdapter(kind).validate_python(reply.json())
    assert model.model_dump(mode="json", exclude_unset=True) == reply.json()
    assert reply.is_success or reply.json()["error"]["code"] == "contradiction"
