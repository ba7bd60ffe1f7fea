import datetime
import os
import shutil

import pytest
from feed_server import FeedServer
from made_up_days import made_up_history
from playwright.sync_api import expect, sync_playwright

from browser.player import AXE, SIZES, WATCH_CALLS, Player
from browser.serving import NOW, TODAY, serving
from browser.site_host import BUILT, Host, refreshed_site
from tarse.daily.store import LocalStore
from tarse.server.page import STATIC

PATIENCE_MS = 60_000
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# The first two load an address bar for each test, at a second of CPU. The others are those of
# Playwright's own list, which this one replaces, that touch the network, input or profiles.
FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SkipListAccountsWithoutGaiaCookies"
)
QUIET = [
    f"--disable-features={FEATURES_OFF}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# A page lives for seconds, which repays neither optimising its scripts nor processes of their own.
SPARING = [
    "--js-flags=--no-turbofan --single-threaded-gc",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]
ONE_DAY = datetime.timedelta(days=1)
ANSWERS = {
    TODAY - 2 * ONE_DAY: "guano",  # not a classic answer
    TODAY - ONE_DAY: "essay",
    TODAY: "elite",
    TODAY + ONE_DAY: "catch",
}

expect.set_options(timeout=PATIENCE_MS)


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def built_page():
    require(AXE.exists() and (STATIC / "index.html").exists(), "the built page: run `make test`")


def launch(playwright_chromium, names):
    path = next(filter(None, map(shutil.which, names)), None)
    require(path, "Chromium on PATH")
    return playwright_chromium.launch(executable_path=path, args=QUIET + SPARING)


@pytest.fixture(scope="package")
def chromium(built_page):
    """The headless shell if there is one, as that opens a page in half the time."""
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, ("chromium-headless-shell", *BROWSERS))


@pytest.fixture
def whole_chromium(chromium):
    """For what the headless shell lacks, such as installing a site."""
    with launch(chromium.browser_type, BROWSERS) as browser:
        yield browser


@pytest.fixture(scope="session")
def server(built_page, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    LocalStore(str(home)).add_days(made_up_history(min(ANSWERS)))
    with FeedServer(ANSWERS) as feed, serving(home, feed) as address:
        yield address


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    assert BUILT, "needs the built site: run `make check-site`"
    with FeedServer(ANSWERS) as feed:
        return refreshed_site(tmp_path_factory.mktemp("site"), feed)


@pytest.fixture(scope="package")
def site_host(site):
    with Host(site) as host:
        yield host.address


@pytest.fixture
def page_address(request):
    """With `TARSE_SITE`, the same tests play on the static site, through its worker."""
    if BUILT and request.node.get_closest_marker("http"):
        pytest.skip("is about a server")
    return request.getfixturevalue("site_host" if BUILT else "server")


@pytest.fixture
def patient_solver(page_address, tmp_path):
    """It finishes every search, as the terminal does. The site has time enough as it is."""
    if BUILT:
        yield page_address
        return
    with FeedServer(ANSWERS) as feed, serving(tmp_path, feed, time_limit=10) as address:
        yield address


@pytest.fixture(params=SIZES)
def size(request):
    return request.param


@pytest.fixture
def visit(chromium, page_address):
    """Opens the page in a new browser profile. A script error or an outside request fails.

    `script` runs ahead of the page, each time that it loads.
    """
    contexts, problems = [], []

    def visit(query="", size="desktop", address=page_address, script="", **options):
        defaults = {"timezone_id": "UTC", "reduced_motion": "reduce", **SIZES[size]}
        context = chromium.new_context(base_url=address, **{**defaults, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.clock.set_fixed_time(NOW)
        context.add_init_script(path=WATCH_CALLS)
        context.add_init_script(script)
        page = context.new_page()
        page.on("pageerror", problems.append)
        own = (address, "blob:")
        page.on("request", lambda sent: sent.url.startswith(own) or problems.append(sent.url))
        page.on("console", lambda log: "Security Policy" in log.text and problems.append(log.text))
        page.goto(f"./?{query}")
        return Player(page, size)

    yield visit
    for context in contexts:
        context.close()
    assert problems == []
