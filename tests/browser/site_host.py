"""The static site that `TARSE_SITE` names, refreshed at `NOW`, on a host that does nothing else."""

import contextlib
import gzip
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from made_up_days import made_up_history

from browser.serving import NOW
from tarse.daily.store import LocalStore
from tarse.site.refresh import refresh

BUILT = os.environ.get("TARSE_SITE")
SUB_PATH = "/games/tarse/"
CONTROLLED = "navigator.serviceWorker.controller !== null"
BUILD_ID = "JSON.parse(document.getElementById('build').textContent).id"
SNAPSHOT = "caches.match('snapshot')"
READY = "said.findLast((it) => it.state?.stage === 'ready')?.state"

# Keeps what the worker says in `said`, and tells `onCall` of each call that it is sent.
WATCH_WORKER = """
window.said = [];
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        window.worker = this;
        this.addEventListener("message", ({ data }) => said.push(data));
    }
    postMessage(message) {
        super.postMessage(message);
        if (message.call) window.onCall?.(JSON.parse(message.call));
    }
};"""


def wait_until_installed(player):
    """With a snapshot of its engine."""
    player.page.wait_for_function(CONTROLLED)
    player.page.evaluate(f"""async () => {{
        while (!await {SNAPSHOT}) await new Promise((go) => setTimeout(go, 50));
    }}""")


def engine_state(player):
    return player.page.wait_for_function(READY).json_value()


def refreshed_site(folder, feed):
    """A copy of the built site in `folder`, with data from `feed`."""
    shutil.copytree(BUILT, site := folder / "site", ignore=shutil.ignore_patterns("data"))
    with pytest.MonkeyPatch.context() as patch:
        feed.use(patch)
        patch.setenv("TARSE_HOME", str(folder / "home"))
        LocalStore().add_days(made_up_history(min(feed.answers)))
        refresh(site, seconds=1, now=NOW)
    return site


class Host(ThreadingHTTPServer):
    """Serves `folder` under a sub-path. `requests` has the paths asked for.

    A path that starts with `held` waits for `release`. With `down`, connections are dropped.
    Unless `compresses` is switched off, it compresses the engine's code.
    """

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, self))
        self.folder, self.requests, self.compresses = folder, [], True
        self.held, self.down, self.released = (), False, threading.Event()
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.release()
        self.shutdown()
        self.server_close()

    def release(self):
        self.released.set()

    def asked_for(self, start):
        return [path for path in self.requests if path.startswith(start)]

    def gzipped_bytes(self):
        """Of all that was asked for, from a host that compresses."""
        files = [self.folder / (path.partition("?")[0] or "index.html") for path in self.requests]
        return sum(len(_gzipped_code(file) or gzip.compress(file.read_bytes())) for file in files)


def _gzipped_code(file):
    packed = file.with_suffix(".bin")
    return packed.read_bytes() if packed != file and packed.exists() else None


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        if self.server.down:
            return
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.server.requests.append(path := self.path.removeprefix(SUB_PATH))
        self.path = f"/{path}"
        if path.startswith(self.server.held):
            self.server.released.wait()
        del self.headers["If-Modified-Since"]  # a test changes a file twice within a second
        with contextlib.suppress(ConnectionError):
            if not (self.server.compresses and (body := _gzipped_code(self.server.folder / path))):
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", len(body))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass
