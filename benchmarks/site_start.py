"""How soon the static site gives proven advice after an opener, on a slow phone's budget.

    make site
    python benchmarks/site_start.py [FOLDER] [--beside FOLDER]

The site beside it is that of release 2.0.0. Both must have been refreshed today, from the same
history and with the default time limit. Their visits alternate.

The refresh prepares the advice after ADIEU, so RAISE shows how soon the engine itself answers. A
later visit has the site stored, but not the day's files, as on the next morning. So has a whole
game, with a host that hangs and with none. Each visit has a new browser, which is left to finish
its own start before it, and to store what the site keeps after it.

Chromium's own throttling leaves workers at full speed. So this stops its renderers for three
quarters of every 10 ms. It needs Chromium on the path.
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
from collections import defaultdict
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Literal

import psutil
from harness import Report, argument_parser, parse, scratch_folder
from playwright.sync_api import BrowserType, Page, sync_playwright
from processes import measured

from tarse import color

Signal = Literal["good", "hanging", "offline"]

BUILT = Path("dist/site")
PERIOD_SECONDS, CHUNK_BYTES = 0.01, 16_384
# Chromium stores compiled WebAssembly 2 s after it has compiled the last of it.
RESTED_SECONDS, STORED_SECONDS, RESTING_LOAD = 0.5, 2.5, 0.2
OWN_TRAFFIC_OFF = ["--disable-background-networking", "--disable-component-update"]

OPENER, UNPREPARED_OPENER, ANSWER = "adieu", "raise", "place"
# The browser's profile, the opener, and the floor and the goal of how many times sooner it is.
VISITS = {
    "first visit": ("once", OPENER, 1, None),
    "first visit, unprepared": ("daily", UNPREPARED_OPENER, 1, None),
    "later visit": ("daily", OPENER, 2.5, 5),
    "later visit, unprepared": ("daily", UNPREPARED_OPENER, 1.75, 2.5),
}
BEST = "section[aria-label='Best guess']"

# In seconds from the start of the visit. Advice that nothing more is done about counts too, as
# release 2.0.0 gives up a proof after 2 s.
WATCH = f"""
new MutationObserver(() => {{
    if (document.querySelector("{BEST} :is([title^='No guess'], [title^='A better guess may'])"))
        window.provenAt ??= performance.now() / 1000;
}}).observe(document, {{ childList: true, subtree: true, attributeFilter: ["title"] }});"""
FORGET_THE_DAY = """async () => {
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const { url } of await cache.keys())
            if (url.includes("/data/") && !url.endsWith("/index.json")) await cache.delete(url);
    }
}"""


class Host(ThreadingHTTPServer):
    """Compresses what it sends, over one line of limited speed."""

    def __init__(self, folder: Path, megabits: float) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        files = (path for path in folder.rglob("*") if path.is_file())
        self.packed = {
            path.relative_to(folder).as_posix(): gzip.compress(path.read_bytes()) for path in files
        }
        self.seconds_per_byte, self.line, self.sent = 8 / megabits / 1e6, threading.Lock(), 0
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.folder = folder
        self.signal: Signal = "good"


class Handler(BaseHTTPRequestHandler):
    server: Host

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a visit ends with requests under way
            super().handle()

    def do_GET(self) -> None:
        if self.server.signal == "hanging":
            self.rfile.read()  # until the browser gives up
        if self.server.signal != "good":
            return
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


def wait_for_rest(page: Page, seconds: float) -> None:
    """Until the browser has been all but idle for that long."""

    def cpu_seconds() -> float:
        total = 0.0
        for process in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.Error):
                total += sum(process.cpu_times()[:2])
        return total

    rested = 0.0
    while rested < seconds:
        before = cpu_seconds()
        page.wait_for_timeout(1000 * RESTED_SECONDS)
        busy = cpu_seconds() - before > RESTING_LOAD * RESTED_SECONDS
        rested = 0 if busy else rested + RESTED_SECONDS


@contextlib.contextmanager
def new_tab(chromium: BrowserType, profile: str, host: Host, signal: Signal) -> Iterator[Page]:
    """In a browser that has just been started, and that lacks the day's files."""
    program, host.signal = shutil.which("chromium") or shutil.which("google-chrome"), "good"
    with chromium.launch_persistent_context(
        profile, executable_path=program, args=OWN_TRAFFIC_OFF
    ) as browser:
        page = browser.pages[0]
        page.set_default_timeout(240_000)
        page.goto(f"{host.address}build.json")  # so that the renderer exists before it is slowed
        page.evaluate(FORGET_THE_DAY)
        page.add_init_script(WATCH)
        wait_for_rest(page, RESTED_SECONDS)
        host.signal, host.sent = signal, 0
        yield page


def advice_seconds(page: Page, host: Host, slowdown: float, opener: str) -> float:
    with slowed(slowdown):
        page.goto(f"{host.address}?moves={opener}:{color(ANSWER, opener)}")
        seconds: float = page.wait_for_function("window.provenAt", polling=200).json_value()
    if "Proven" not in page.inner_text(BEST):
        print(f"{host.folder} gave up its proof after {opener.upper()}")
    page.wait_for_function("navigator.serviceWorker.controller", polling=200)
    wait_for_rest(page, STORED_SECONDS)
    return seconds


def play(page: Page, row: int, guess: str) -> None:
    """The page fills in the colours that it knows, and a tile's digit gives it the next one."""
    page.keyboard.type(guess)
    tiles = page.locator(f"[aria-label^='Row {row}'] [aria-label^='Tile']")
    tiles.nth(len(guess) - 1).wait_for()
    shown = tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.color)")
    for at, (old, new) in enumerate(zip(shown, color(ANSWER, guess), strict=True), 1):
        page.keyboard.type(str(at) * (("BYG".index(new) - "BYG".index(old)) % 3))
    page.keyboard.press("Enter")


def game_seconds(page: Page, host: Host, slowdown: float) -> float:
    with slowed(slowdown):
        begun = time.monotonic()
        page.goto(f"{host.address}?moves={OPENER}:{color(ANSWER, OPENER)}")
        guess, row = OPENER, 1
        while guess != ANSWER:
            button = page.locator(f"{BEST} [aria-label^='Use it']:not([aria-label$='{guess}'])")
            guess, row = str(button.get_attribute("aria-label")).split()[-1], row + 1
            play(page, row, guess)
        page.get_by_role("heading", name="Solved in").wait_for()
        return time.monotonic() - begun


def one_run(
    chromium: BrowserType, hosts: list[Host], slowdown: float
) -> Iterator[tuple[Host, str, float]]:
    with tempfile.TemporaryDirectory() as folder:
        for visit, (profile, opener, *_) in VISITS.items():
            for at, host in enumerate(hosts):
                with new_tab(chromium, f"{folder}/{profile}-{at}", host, "good") as page:
                    yield host, f"{visit}, s", advice_seconds(page, host, slowdown, opener)
                    yield host, f"{visit}, MB", host.sent / 1e6
        host = hosts[0]
        for signal in ("offline", "hanging"):
            with new_tab(chromium, f"{folder}/daily-0", host, signal) as page:
                page.evaluate("localStorage.clear()")  # the last game
                yield host, f"{signal} game, s", game_seconds(page, host, slowdown)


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
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="the site of release 2.0.0")
    args = parse(parser, tiny=quick_visits)
    folders = [args.folder, *([args.beside] if args.beside else [])]
    runs = [defaultdict[str, list[float]](list) for _ in folders]
    with contextlib.ExitStack() as stack:
        chromium = stack.enter_context(sync_playwright()).chromium
        hosts = [stack.enter_context(Host(folder, args.megabits)) for folder in folders]
        for host in hosts:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            stack.callback(host.shutdown)
        for _ in range(args.runs):
            for host, name, value in one_run(chromium, hosts, args.slowdown):
                runs[hosts.index(host)][name].append(value)
                print(f"{host.folder}: {name}: {value:.2f}", flush=True)

    report = Report(args.tiny)
    own, *beside = ({name: statistics.median(it[name]) for name in it} for it in runs)
    report.at_most("A first visit", own["first visit, MB"], 5.5, unit=" MB")
    hanging = own["hanging game, s"] / own["offline game, s"]
    report.at_most("A game's time with a host that hangs, over that offline", hanging, 1.5)
    for old in beside:
        for visit, (*_, floor, goal) in VISITS.items():
            sooner = old[f"{visit}, s"] / own[f"{visit}, s"]
            report.at_least(f"Times sooner on a {visit}", sooner, floor, goal)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
