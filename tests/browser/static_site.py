"""What only the static site does. `make check-site` builds it, and runs this file."""

import datetime
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from browser.serving import NOW, TODAY
from browser.site_host import Host
from tarse import Settings
from tarse.api.routes import ROUTES
from tarse.rules.patterns import color

MOST_BYTES, MOST_HEAP_BYTES = 7_000_000, 150_000_000
HEAP = "said.at(-1).heapBytes"
CONTROLLED = "navigator.serviceWorker.controller !== null"
BUILD_ID = "JSON.parse(document.getElementById('build').textContent).id"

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
# A call with the index alone starts no search: it comes back for yesterday's answer.
LEAVE_A_SEARCH = """
window.onCall = ({ route, files }) => route === "suggest" && Object.keys(files).length > 1 &&
    setTimeout(() => document.querySelector("a[href*='view=today']").click(), 200);"""

ASK_WORKER = """(call) => new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => resolve(data.answer), { once: true });
    worker.postMessage({ type: "call", call, token: URL.createObjectURL(new Blob()) });
})"""
SALET = {"words": "classic", "moves": [{"word": "salet", "pattern": "BBYYY"}]}
SHARE = "Wordle 1,725 2/6\n\n⬛⬛🟨🟨🟨\n🟩🟩🟩🟩🟩"
CALLS = [
    ("game", {"length": 7}),
    ("words", {}),
    ("daily", {}),
    ("color", {"guesses": ["salet"]}),
    ("find", {"shape": "e___e", "vocabulary": "familiar"}),
    ("split", {**SALET, "guess": "title"}),
    ("hint", {**SALET, "level": 3}),
    ("rate", {**SALET, "word": "title"}),
    ("solve", {"words": "classic", "answer": "elite"}),
    ("sheet", {"words": "unused", "opener": ["salet"]}),
    ("review", {"words": "unused", "guesses": ["salet", "elite"], "share": SHARE}),
    ("suggest", {"length": 6, "moves": [{"word": "strain", "pattern": "GGGBBB"}]}),
    ("suggest", {"adversary": True, "moves": [{"word": "salet", "pattern": "BBBBB"}]}),
    ("suggest", {"boards": 2, "moves": [{"word": "salet", "pattern": "BBYYY,GGBBB"}]}),
    *(("suggest", {**SALET, "strategy": name}) for name in Settings.options()["strategy"].choices),
]


@pytest.fixture
def host(site, tmp_path):
    """A host of its own copy of the site."""
    with Host(shutil.copytree(site, tmp_path / "site")) as host:
        yield host


def wait_until_installed(player):
    player.page.wait_for_function(CONTROLLED)


def cut_off(player, host):
    host.down = True
    player.page.context.set_offline(True)


def rebuild(host, files=("index.html", "sw.js")):
    """Makes `files` those of a later build, and returns its name."""
    old, new = json.loads((host.folder / "build.json").read_text())["id"], "0123456789ab"
    for name in files:
        (host.folder / name).write_text((host.folder / name).read_text().replace(old, new))
    return new


def test_a_whole_proven_game_and_its_review_with_no_network(visit, host):
    player = visit("", "phone", host.address)
    wait_until_installed(player)
    assert host.gzipped_bytes() <= MOST_BYTES
    engine_files = host.asked_for("engine/")
    assert len(engine_files) == len(set(engine_files))

    cut_off(player, host)
    player.page.add_init_script(WATCH_WORKER)
    player.page.reload()
    player.play(1, "crane", color("elite", "crane"))
    for row in range(2, 7):
        expect(player.best).to_contain_text("Proven")
        guess = player.use_best()
        player.color(row, color("elite", guess))
        player.key("Enter")
        if guess == "elite":
            break
    player.tap("Review this game")
    expect(player.page.locator("pre")).to_contain_text(f"{row}/6")
    assert player.page.evaluate(HEAP) < MOST_HEAP_BYTES


def test_every_route_and_kind_of_game_runs_in_the_browser(visit, host):
    """Python imports much only when it is needed, and a browser lacks some modules."""
    assert {route for route, _ in CALLS} == ROUTES.keys()
    host.held = ("engine/",)
    page = visit("view=today", address=host.address).page
    page.add_init_script(WATCH_WORKER)
    page.reload()
    host.release()
    page.wait_for_function("said.some((it) => it.answer?.status)")
    data = host.folder / "data"
    files = {
        path.relative_to(data).as_posix(): path.read_text()
        for path in (data / "index.json", *data.glob("answers/*"))
    }
    for route, request in CALLS:
        call = {"route": route, "request": {"date": str(TODAY), **request}, "files": files}
        answer = page.evaluate(ASK_WORKER, json.dumps(call | {"now": NOW.isoformat()}))
        assert answer["status"] == 200, (route, request, answer)


def test_the_first_two_guesses_and_today_need_no_engine(visit, host):
    host.held = ("engine/",)
    player = visit("", "phone", host.address)
    opener = player.use_best()
    second = json.loads(next(host.folder.glob(f"data/replies/{TODAY}-second-*")).read_text())
    likeliest = second["replies"][0]
    player.color(1, likeliest["request"]["moves"][0]["pattern"])
    player.key("Enter")
    player.expect_best(likeliest["document"]["suggestions"][0]["word"])
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    player.expect_accessible()
    assert len(host.asked_for("engine/")) < 6  # of the browser's six connections

    player.view("Today")
    expect(player.page.get_by_role("region", name="Wins soonest")).to_contain_text(
        re.compile(opener, re.I)
    )
    expect(player.heading("splits them")).to_be_visible()
    host.release()
    expect(player.page.get_by_role("progressbar")).to_have_count(0)


def test_the_days_answer_is_fetched_for_the_star_alone(visit, host):
    player = visit("moves=salet:BBYYY", address=host.address)
    expect(player.best).to_contain_text("Proven")
    wait_until_installed(player)
    yesterday = f"data/answers/{TODAY - datetime.timedelta(1)}"
    assert host.asked_for("data/answers/") == host.asked_for(yesterday) != []

    cut_off(player, host)
    player.type("title")
    player.tap("Auto-colour")
    expect(player.alert("The day’s answer isn’t available")).to_contain_text("go online")
    host.down = False
    player.page.context.set_offline(False)
    player.tap("Try again")
    player.expect_row(2, "title", "YYBYG")
    assert host.asked_for(f"data/answers/{TODAY}")
    assert not host.asked_for(f"data/answers/{TODAY + datetime.timedelta(1)}")


def test_a_site_that_was_not_refreshed_says_how_far_behind_it_is(visit, host):
    host.held = ("engine/",)
    player = visit("", address=host.address)
    player.move_clock(NOW + datetime.timedelta(9))
    player.page.reload()
    player.play(1, "salet", "BBYYY")
    host.release()
    behind = re.compile("7 days behind.*last refreshed on 2026-03-10")
    expect(player.page.get_by_text(behind)).to_be_visible()
    expect(player.best).to_contain_text("Proven")
    player.view("Today")
    expect(player.alert("No opener for this day")).to_contain_text("last refreshed")


def test_a_search_that_is_no_longer_wanted_is_stopped(visit, host):
    player = visit("view=today", address=host.address)
    player.page.add_init_script(WATCH_WORKER + LEAVE_A_SEARCH)
    player.page.goto("./?mode=hard&moves=qajaq:BBBBB")
    player.page.wait_for_function(
        "said.some((it) => it.answer?.document?.error?.code === 'cancelled')"
    )


def test_an_engine_that_cannot_start_says_why(visit, host):
    wasm = next(host.folder.glob("engine/*.wasm-*"))
    whole = wasm.read_bytes()
    wasm.write_bytes(whole[:-1000])
    player = visit("", "phone", host.address)
    expect(player.alert("The engine isn’t running")).to_contain_text("could not be downloaded")
    expect(player.best.get_by_role("button", name="Use it")).to_be_visible()
    player.expect_accessible()

    player.play(1, "salwt", "BBYYY")
    expect(player.page.get_by_role("main").get_by_role("alert")).to_contain_text("downloaded")
    expect(player.page.get_by_role("alert")).to_have_count(1)
    wasm.write_bytes(whole)
    player.tap("Try again")
    expect(player.alert("SALWT is not a valid guess")).to_be_visible()


def test_an_update_is_whole_or_nothing_and_keeps_the_game(visit, host):
    player = visit("words=classic&moves=salet:BBYYY", address=host.address)
    wait_until_installed(player)
    page, old = player.page, player.page.evaluate(BUILD_ID)
    page.evaluate("localStorage.setItem('tarse.v1.other', 'kept')")
    player.type("tit")
    other_tab = page.context.new_page()
    other_tab.goto("./?view=today")
    fate = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing.state === "installing") await new Promise((go) => setTimeout(go, 20));
        return installing.state;
    }"""

    rebuild(host, ["sw.js"])
    assert page.evaluate(fate) == "redundant"
    new, host.requests = rebuild(host), []
    assert page.evaluate(fate) == "installed"
    assert not host.asked_for("engine/")
    page.reload()
    assert page.evaluate(BUILD_ID) == old

    with other_tab.expect_event("load"), page.expect_event("load"):
        player.tap("Update")
    assert page.evaluate(BUILD_ID) == other_tab.evaluate(BUILD_ID) == new
    player.expect_row(1, "salet", "BBYYY")
    player.expect_row(2, "tit", "BBB")
    assert page.evaluate("localStorage.getItem('tarse.v1.other')") == "kept"
    assert not [name for name in page.evaluate("caches.keys()") if old in name]


def test_a_browser_would_install_it(whole_chromium, host):
    page = whole_chromium.new_page()
    tools = page.context.new_cdp_session(page)

    def obstacles(path):
        page.goto(host.address + path)
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        return {error["errorId"] for error in errors} - {"in-incognito"}

    assert "no-manifest" in obstacles("licenses.txt")
    assert obstacles("?view=today") == set()
    assert tools.send("Page.getAppManifest")["errors"] == []
