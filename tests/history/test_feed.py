"""The feed client under the proxies and certificates of its environment, all on loopback."""

import contextlib
import os
import select
import shutil
import socket
import socketserver
import ssl
import subprocess
import threading

import pytest
from feed_server import FeedServer, made_up_answer
from made_up_days import DAY

from tarse.calls.errors import FeedUnavailableError
from tarse.history.feed import Feed


@pytest.fixture(autouse=True)
def plain_environment(feed, monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)


def answer(url=None, timeout=60):
    with Feed(url, backoff=0, pause=0, timeout=timeout) as client:
        return client.answer(DAY)


def failure(url=None, timeout=60):
    with pytest.raises(FeedUnavailableError) as caught:
        answer(url, timeout)
    return str(caught.value)


@contextlib.contextmanager
def listening(talk):
    """The address of a server that hands each connection to `talk`."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with contextlib.suppress(OSError):
                talk(self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"127.0.0.1:{server.server_address[1]}"
        server.shutdown()


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{unused.getsockname()[1]}"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("openssl is needed to make a certificate")
    path = tmp_path_factory.mktemp("tls") / "feed.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", path]
    names = ["-subj", "/CN=feed", "-addext", "subjectAltName=IP:127.0.0.1"]
    command = ["openssl", "req", "-x509", *key, *names, "-out", path.with_suffix(".crt")]
    subprocess.run(command, check=True, capture_output=True)
    return path.with_suffix(".crt"), path


@pytest.fixture
def secure_feed(certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*certificate)
    with FeedServer(tls=context) as server:
        yield server


def test_a_socks_proxy_is_used(monkeypatch):
    ports = []

    def socks(client):
        client.recv(100)
        client.sendall(b"\5\0")
        ports.append(int.from_bytes(client.recv(100)[-2:]))
        with socket.create_connection(("127.0.0.1", ports[-1])) as server:
            client.sendall(b"\5\0\0\1" + bytes(6))
            while data := (ready := select.select([client, server], [], [])[0][0]).recv(4096):
                (server if ready is client else client).sendall(data)

    with listening(socks) as address:
        monkeypatch.setenv("ALL_PROXY", f"socks5://{address}")
        assert answer() == made_up_answer(DAY)
    assert len(ports) == 1


@pytest.mark.parametrize("scheme", ["socks5://", "socks5h://", "http://", ""])
def test_a_proxy_that_is_down_is_named_without_its_password(monkeypatch, closed_port, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}me:secret@{closed_port}")
    message = failure()
    assert "through the proxy set by ALL_PROXY" in message
    assert "secret" not in message


@pytest.mark.parametrize(
    "value", ["socks4://me:secret@127.0.0.1:1", "http://me:secret@127.0.0.1:x", "a:b:c"]
)
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(monkeypatch, value):
    monkeypatch.setenv("HTTP_PROXY", value)
    message = failure()
    assert "HTTP_PROXY cannot be used" in message
    assert "secret" not in message


def test_a_proxy_that_speaks_no_socks(monkeypatch):
    with listening(lambda client: client.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")) as address:
        monkeypatch.setenv("ALL_PROXY", f"socks5://{address}")
        assert "set by ALL_PROXY" in failure()


def test_a_proxy_that_never_replies_is_timed_out(monkeypatch):
    done = threading.Event()
    with listening(lambda _: done.wait(60)) as address:
        monkeypatch.setenv("ALL_PROXY", f"socks5://{address}")
        assert "timed out" in failure(timeout=0.05)
        done.set()


def test_a_reply_that_never_ends_is_timed_out():
    def drip(client):
        client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
        for _ in range(6000):
            client.sendall(b" ")
            threading.Event().wait(0.01)

    with listening(drip) as address:
        assert "timed out" in failure(f"http://{address}", timeout=0.1)


@pytest.mark.parametrize(
    "variables",
    [
        {"NO_PROXY": "localhost,[::1]"},
        {"NO_PROXY": "localhost,[::1],fe80::/10, 127.0.0.1", "ALL_PROXY": "socks4://127.0.0.1:1"},
        {"NO_PROXY": "*", "HTTP_PROXY": "nonsense://"},
        {"HTTPS_PROXY": "nonsense://"},
        {"SSL_CERT_FILE": "/no/such/file"},
    ],
)
def test_settings_that_do_not_bear_on_the_feed_do_no_harm(monkeypatch, variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert answer() == made_up_answer(DAY)


def test_a_certificate_is_trusted_only_if_named(secure_feed, certificate, monkeypatch):
    assert "name its file in SSL_CERT_FILE" in failure(secure_feed.url)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
    assert answer(secure_feed.url) == made_up_answer(DAY)


def test_stale_certificates_are_named(secure_feed, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "gone"))
    assert "Check SSL_CERT_DIR" in failure(secure_feed.url)
    path = tmp_path / "gone.pem"
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    assert f"SSL_CERT_FILE ({path}) cannot be read: No such file" in failure(secure_feed.url)
    path.write_text("words")
    assert "holds no certificate" in failure(secure_feed.url)


@pytest.mark.parametrize("url", ["feed", "ftp://127.0.0.1", "http://", "http://a:b"])
def test_an_address_that_is_no_url(url):
    assert "not a URL" in failure(url)
