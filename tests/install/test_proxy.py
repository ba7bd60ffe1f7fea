"""The Docker and Caddy recipe of docs/deploy.md tells the server who each player is."""

import json
import re
import shlex
from pathlib import Path
from unittest import mock

import httpx
import pytest
from command_line import tarse
from live_server import live_server

from tarse import BadOptionError

ROOT = Path(__file__).parents[2]
PLAYER, STRANGER = "203.0.113.7", "127.0.0.2"


def test_the_container_listens_on_the_hosts_loopback_alone_where_caddy_calls():
    recipe = (ROOT / "docs/deploy.md").read_text(encoding="utf-8").replace("\\\n", "")
    docker, options = re.search(r"(?m)^docker run (.*) tarse (--host.*)$", recipe).groups()
    assert "--network host" in docker  # through a bridge, Caddy's address would not be loopback
    entry = json.loads(re.search(r"ENTRYPOINT (.*)", (ROOT / "Dockerfile").read_text())[1])
    with mock.patch("tarse.cli.commands.serve.listen", side_effect=BadOptionError("")) as listen:
        tarse(*entry[1:], *shlex.split(options), "--words classic")
    host, port = listen.call_args.args
    assert host == "127.0.0.1"
    assert f"reverse_proxy {host}:{port}\n" in recipe


@pytest.mark.parametrize(
    ("trusted", "clients"), [(None, [PLAYER, STRANGER]), (STRANGER, ["127.0.0.1", PLAYER])]
)
def test_a_forwarded_address_counts_only_from_the_proxy(monkeypatch, trusted, clients):
    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
    if trusted:
        monkeypatch.setenv("FORWARDED_ALLOW_IPS", trusted)
    with live_server() as server:
        server.service.reply = reply = mock.AsyncMock(return_value=b"{}")
        for source in ("127.0.0.1", STRANGER):
            with httpx.Client(transport=httpx.HTTPTransport(local_address=source)) as client:
                client.get(server.base_url.join("api/v1/game"), headers={"X-Forwarded-For": PLAYER})
    assert [call.args[-1] for call in reply.call_args_list] == clients
