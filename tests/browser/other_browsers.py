"""A whole game and a review in Firefox and in WebKit. `make browsers` runs this file."""

import shutil
from pathlib import Path

import pytest
from feed_server import FeedServer

from browser.serving import TODAY, serving
from browser.site_host import BUILT, CONTROLLED, SNAPSHOT, Host
from browser.webdriver import ENTER, NotYetError, driving, patiently

BEST = "//section[@aria-label='Best guess']"


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"needs {names[0]} on PATH: see docs/development.md"
    return path


def firefox():
    options = {
        "binary": program("firefox-esr", "firefox"),
        "args": ["-headless"],
        "prefs": {"network.dns.disabled": True, "network.proxy.type": 0},
    }
    return driving([program("geckodriver")], {"moz:firefoxOptions": options})


def webkit():
    command = [program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver")]
    (binary,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    options = {"binary": str(binary), "args": ["--automation"]}
    return driving(command, {"webkitgtk:browserOptions": options})


def button(name):
    return f"//button[@aria-label='{name}' or normalize-space()='{name}']"


def tile(row, place):
    line = f"//fieldset[starts-with(@aria-label, 'Row {row}')]"
    return f"{line}//button[starts-with(@aria-label, 'Tile {place}')]"


def mark_snapshot(browser):
    mark = f"""{CONTROLLED} && {SNAPSHOT}.then(async (kept) => {{
        if (!kept) return false;
        const headers = [...kept.headers, ["mark", "1"]];
        const name = (await caches.keys()).find((each) => each.includes(" build "));
        const marked = new Response(await kept.blob(), {{ headers }});
        await (await caches.open(name)).put("snapshot", marked);
        return true;
    }})"""
    if not browser.evaluate(mark):
        raise NotYetError("no snapshot was kept")


@pytest.fixture
def address(built_page, tmp_path_factory, request):
    if BUILT:
        with Host(request.getfixturevalue("site")) as host:
            yield host.address.rstrip("/")
        engine_files = host.asked_for("engine/")
        assert len(engine_files) == len(set(engine_files)) > 0, "a later visit asked the host"
        return
    home = tmp_path_factory.mktemp("home")
    with FeedServer({TODAY: "elite"}) as feed, serving(home, feed) as address:
        yield address


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_whole_game_and_its_review(start, address, tmp_path):
    with start() as browser:
        browser.call("/window/rect", width=500, height=800)
        browser.call("/url", url=f"{address}/?words=classic&date={TODAY}")
        browser.click(button("Settings"))
        browser.click("//dialog//label[normalize-space()='Hard']/input")
        browser.click_at(5, 5)  # outside the dialog, which closes it

        # Row 1 by the page's keys and taps, with a reload before it is entered.
        for letter in "salet":
            browser.click(f"//fieldset[@aria-label='Keyboard']{button(letter)}")
        for place in (3, 4, 5):
            browser.click(tile(1, place))
        if BUILT:
            patiently(lambda: mark_snapshot(browser))
        browser.call("/refresh")
        browser.click(button("Enter row 1"))

        # Row 2 by the real keys, and row 3 by the best guess and the star.
        browser.type(f"title12455{ENTER}")
        browser.click(button("Use it: elite"))
        assert "1 word left" in browser.text(BEST)
        (tmp_path / "solve.png").write_bytes(browser.screenshot())
        browser.click(button("Auto-colour"))
        assert browser.text("//section[@aria-label='Result']/h2") == "Solved in 3"
        assert browser.evaluate("location.search").endswith("salet:BBYYY+title:YYBYG+elite:GGGGG")

        browser.click(button("Review this game"))
        assert "3/6*" in browser.text("//pre")
        (tmp_path / "review.png").write_bytes(browser.screenshot())
        assert browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
        # Any other start than from the snapshot would have replaced it.
        assert not BUILT or browser.evaluate(f"{SNAPSHOT}.then((it) => it.headers.has('mark'))")
