import base64
import datetime

import pytest
from live_server import TODAY
from made_up_leagues import message

import tarse
from tarse.server.middleware import MAX_REQUEST_BYTES, _is_local

NUMBER = tarse.puzzle_number(TODAY)
CHAT = "".join(message("Player A", NUMBER - back, 4) for back in range(4))


def test_a_chat_is_read_on_loopback_and_is_neither_cached_nor_logged(client, capfd):
    chat = CHAT + "Player B: a private remark\n" * (MAX_REQUEST_BYTES // 10)
    file = base64.b64encode(chat.encode()).decode()
    league = client.ask("league", file=file, date=str(TODAY))
    assert league == client.ask("league", text=chat, date=str(TODAY))
    assert [day["number"] for day in league["days"]] == [NUMBER - 3, NUMBER - 2, NUMBER - 1]
    start = TODAY - datetime.timedelta(1)
    assert client.ask("league", text=CHAT, date=str(TODAY), start=str(start))["counted"] == 1
    assert "private" not in client.ask("league", 400, text="a private remark")["message"]
    assert not client.service._replies._kept
    assert capfd.readouterr() == ("", "")


def test_with_no_date_it_counts_no_day_that_is_anyones_today(client):
    assert client.ask("league", text=CHAT)["days"][-1]["number"] == NUMBER - 2


@pytest.mark.parametrize(
    "headers",
    [{"Host": "tarse.example"}, {"Host": "localhost.example"}, {"X-Forwarded-For": "127.0.0.1"}],
)
def test_a_server_behind_a_proxy_refuses_a_chat(client, headers):
    reply = client.post("/api/v1/league", json={"text": CHAT}, headers=headers)
    assert (reply.status_code, reply.json()["error"]["code"]) == (403, "not_local")


@pytest.mark.parametrize(
    ("address", "host", "local"),
    [
        ("::1", "[::1]:8000", True),
        ("127.0.0.1", "localhost", True),
        ("192.0.2.1", "localhost", False),
    ],
)
def test_only_a_client_on_this_machine_is_local(address, host, local):
    assert _is_local({"client": (address, 1), "headers": [(b"host", host.encode())]}) == local
