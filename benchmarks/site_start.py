"""How soon the static site gives advice and has its engine ready, on a slow phone's budget.

    make site
    python benchmarks/site_start.py [FOLDER]

Chromium's own throttling leaves workers at full speed. So this stops its renderers for three
quarters of every 10 ms. It needs Chromium on the path, and a site that was refreshed today.
"""

import contextlib
import gzip
import mimetypes
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
from harness import Report, argument_parser, parse, scratch_folder
from playwright.sync_api import BrowserType, sync_playwright
from processes import measured

BUILT = Path("dist/site")
PERIOD_SECONDS, CHUNK_BYTES = 0.01, 16_384
OWN_TRAFFIC_OFF = ["--disable-background-networking", "--disable-component-update"]

# In seconds from the start of the visit. The engine's first reply includes the day's forecast.
WATCH = """
window.seen = {};
const note = (name) => { seen[name] ??= performance.now() / 1000; };
new MutationObserver(() => document.querySelector("[aria-label^='Use it']") && note("first advice"))
    .observe(document, { childList: true, subtree: true });
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            if (data.state?.stage === "ready") note("engine started");
            if (data.answer?.status) note("engine's first reply");
        });
    }
};"""


class Host(ThreadingHTTPServer):
    """Compresses what it sends, over one line of limited speed."""

    def __init__(self, folder: Path, megabits: float) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        files = (path for path in folder.rglob("*") if path.is_file())
        self.packed = {
            path.relative_to(folder).as_posix(): gzip.compress(path.read_bytes()) for path in files
        }
        self.seconds_per_byte, self.line, self.sent = 8 / megabits / 1e6, threading.Lock(), 0


class Handler(BaseHTTPRequestHandler):
    server: Host

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a visit ends with requests under way
            super().handle()

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].lstrip("/") or "index.html"
        if (body := self.server.packed.get(name)) is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(body), CHUNK_BYTES):
            chunk = body[start : start + CHUNK_BYTES]
            with self.server.line:
                time.sleep(len(chunk) * self.server.seconds_per_byte)
                self.server.sent += len(chunk)
            self.wfile.write(chunk)

    def log_message(self, *_: object) -> None:
        pass


@contextlib.contextmanager
def slowed(times: float) -> Iterator[None]:
    done = threading.Event()

    def throttle() -> None:
        renderers, listed = [], 0.0
        while times > 1 and not done.is_set():
            with contextlib.suppress(psutil.Error):
                if time.monotonic() > listed + 0.5:
                    children, listed = psutil.Process().children(recursive=True), time.monotonic()
                    renderers = [it for it in children if "=renderer" in " ".join(it.cmdline())]
            for switch, share in (("suspend", 1 - 1 / times), ("resume", 1 / times)):
                for renderer in renderers:
                    with contextlib.suppress(psutil.Error):
                        getattr(renderer, switch)()
                time.sleep(PERIOD_SECONDS * share)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(chromium: BrowserType, profile: str, host: Host, slowdown: float) -> dict[str, float]:
    program, host.sent = shutil.which("chromium") or shutil.which("google-chrome"), 0
    with chromium.launch_persistent_context(
        profile, executable_path=program, args=OWN_TRAFFIC_OFF
    ) as browser:
        page, address = browser.pages[0], f"http://127.0.0.1:{host.server_port}/"
        page.set_default_timeout(120_000)
        page.goto(f"{address}build.json")  # so that the renderer exists before it is slowed
        page.add_init_script(WATCH)
        with slowed(slowdown):
            page.goto(address)
            page.wait_for_function("Object.keys(seen).length === 3", polling=200)
        page.wait_for_function("navigator.serviceWorker.controller")
        return {**page.evaluate("seen"), "MB sent": host.sent / 1e6}


def quick_visits() -> list[object]:
    """At full speed, to a copy of the site that is refreshed offline."""
    folder = scratch_folder()
    site = shutil.copytree(BUILT, folder / "site", ignore=shutil.ignore_patterns("data"))
    refresh = [sys.executable, "-m", "tarse.site", str(site), "--time-limit", "0.1"]
    measured(refresh, {"TARSE_HOME": str(folder), "TARSE_OFFLINE": "1"})
    return [site, "--slowdown", 1, "--megabits", 10_000, "--runs", 1]


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=BUILT)
    parser.add_argument("--slowdown", type=float, default=4, help="of the CPU (default: 4)")
    parser.add_argument("--megabits", type=float, default=20, help="a second (default: 20)")
    parser.add_argument("--runs", type=int, default=3, help="for a median (default: 3)")
    args = parse(parser, tiny=quick_visits)
    visits: dict[str, list[dict[str, float]]] = {"first visit": [], "later visit": []}
    with Host(args.folder, args.megabits) as host, sync_playwright() as playwright:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        for _ in range(args.runs):
            with tempfile.TemporaryDirectory() as profile:
                for runs in visits.values():
                    runs.append(visit(playwright.chromium, profile, host, args.slowdown))
        host.shutdown()
    for kind, runs in visits.items():
        medians = (f"{name} {statistics.median(run[name] for run in runs):.2f}" for name in runs[0])
        print(f"{kind}: {', '.join(medians)}")
    return Report(args.tiny).finish()


if __name__ == "__main__":
    sys.exit(main())
