"""What only the static site does. `make check-site` builds it, and runs this file."""

import base64
import datetime
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from browser import test_practice as practice
from browser.serving import NOW, TODAY
from browser.site_host import BUILD_ID, WATCH_WORKER, Host, engine_state, wait_until_installed
from tarse import Settings
from tarse.api.routes import ROUTES
from tarse.rules.patterns import color

MOST_BYTES, MOST_HEAP_BYTES = 5_500_000, 150_000_000
HEAP = "said.at(-1).heapBytes"
# From now on no wait that is long enough to be one for the network ever ends.
ENDLESS_PATIENCE = """
AbortSignal.timeout = () => new AbortController().signal;
const briefly = setTimeout;
window.setTimeout = (act, ms, ...more) => ms > 1000 ? 0 : briefly(act, ms, ...more);"""
FORGET_THE_DAY = """async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("data")));
    for (const { url } of await cache.keys())
        if (!url.endsWith("index.json")) await cache.delete(url);
}"""
LEAVE_A_SEARCH = """
window.onCall = ({ route }) => route === "suggest" &&
    setTimeout(() => document.querySelector("a[href*='view=today']").click(), 200);"""

ASK_WORKER = """(call) => new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => resolve(data.answer), { once: true });
    worker.postMessage({ type: "call", call, token: URL.createObjectURL(new Blob()) });
})"""
ADD_EXTRA = """async (name) => {
    const { extras } = JSON.parse(document.getElementById("build").textContent);
    const { body } = await fetch(extras[name].path);
    const unpacked = new Response(body.pipeThrough(new DecompressionStream("gzip")));
    worker.postMessage({ type: "add", bundle: await unpacked.arrayBuffer() });
}"""
SALET = {"words": "classic", "moves": [{"word": "salet", "pattern": "BBYYY"}]}
SHARE = "Wordle 1,725 2/6\n\n⬛⬛🟨🟨🟨\n🟩🟩🟩🟩🟩"
GAME = {"guesses": ["salet", "elite"], "today": str(TODAY)}
JOURNAL = json.dumps({"version": 1, "games": [{"date": str(TODAY), "guesses": GAME["guesses"]}]})
TABLE = f"date;guesses;note\n{TODAY};salet elite;très café".encode("cp1252")
CALLS = [
    ("game", {"length": 7}),
    ("words", {}),
    ("daily", {}),
    ("color", {"guesses": ["salet"]}),
    ("find", {"shape": "e___e", "vocabulary": "familiar"}),
    ("split", {**SALET, "guess": "title"}),
    ("hint", {**SALET, "level": 3}),
    ("hint", {**SALET, "steps": [1], "today": str(TODAY)}),
    ("practice", {"date": None, "seed": 1, "guesses": ["salet"], "today": str(TODAY)}),
    ("rate", {**SALET, "word": "title"}),
    ("solve", {"words": "classic", "answer": "elite"}),
    ("sheet", {"words": "unused", "opener": ["salet"]}),
    ("partner", {"words": "classic", "opener": ["parse", "clint"]}),
    ("review", {"words": "unused", "guesses": ["salet", "elite"], "share": SHARE}),
    ("place", GAME),
    ("score", {**GAME, "words": "unused"}),
    ("journal", {"date": None, "today": str(TODAY), "text": JOURNAL}),
    ("journal", {"date": None, "today": str(TODAY), "file": base64.b64encode(TABLE).decode()}),
    ("league", {"file": base64.b64encode(b"Player A: Wordle 1,700 3/6").decode()}),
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


def cut_off(player, host):
    host.down = True
    player.page.context.set_offline(True)


def rebuild(host, files=("index.html", "sw.js")):
    """Makes `files` those of a later build, and returns its name."""
    old, new = json.loads((host.folder / "build.json").read_text())["id"], "0123456789ab"
    for name in files:
        (host.folder / name).write_text((host.folder / name).read_text().replace(old, new))
    return new


def test_a_whole_proven_game_from_the_snapshot_while_the_host_hangs(visit, host):
    player = visit("", "phone", host.address, WATCH_WORKER)
    wait_until_installed(player)
    assert host.gzipped_bytes() <= MOST_BYTES
    engine_files = host.asked_for("engine/")
    assert len(engine_files) == len(set(engine_files))
    assert [name[-5:] for name in host.asked_for("engine/pyodide.asm.wasm")] == [".wasm"]

    host.held = ("",)
    player.page.evaluate(FORGET_THE_DAY)
    player.page.add_init_script(ENDLESS_PATIENCE)
    player.page.reload()
    player.play(1, "crane", color("elite", "crane"))
    assert engine_state(player).items() >= {"fromSnapshot": True, "sound": True}.items()
    behind = player.page.get_by_text("1 day behind")
    for row in range(2, 7):
        expect(player.best).to_contain_text("Proven")
        guess = player.use_best()
        player.color(row, color("elite", guess))
        player.key("Enter")
        if guess == "elite":
            break
    expect(player.heading(f"Solved in {row}")).to_be_visible()
    expect(behind).to_be_visible()

    host.release()
    expect(behind).to_have_count(0)
    cut_off(player, host)
    player.tap("Review this game")
    expect(player.page.locator("pre")).to_contain_text(f"{row}/6")
    assert player.page.evaluate(HEAP) < MOST_HEAP_BYTES


def test_practice_and_a_drill_that_are_first_opened_offline(visit, host):
    player = visit("", "phone", host.address, f"{WATCH_WORKER};{practice.WITH_JOURNAL}")
    wait_until_installed(player)
    cut_off(player, host)
    player.page.reload()
    player.tap("Practice")
    player.tap("Show a hint")
    expect(player.page.get_by_role("region", name="Hint")).to_contain_text("vowel")
    for row, word in enumerate(["soare", "clint", "dumbs", "gawks", "xylyl", "qajaq"], 1):
        practice.guess(player, row, word)
    expect(player.page.get_by_role("region", name="Your moves")).to_contain_text("Skill")
    player.tap("New")
    player.tap("Drills from your journal")
    practice.play_a_drill(player)


def test_every_route_and_kind_of_game_runs_in_the_browser(visit, host):
    """Python imports much only when it is needed, and a browser lacks some modules."""
    assert {route for route, _ in CALLS} == ROUTES.keys()
    page = visit("view=today", address=host.address, script=WATCH_WORKER).page
    page.wait_for_function("said.some((it) => it.answer?.status)")
    data = host.folder / "data"
    files = {
        path.relative_to(data).as_posix(): path.read_text()
        for path in (data / "index.json", *data.glob("answers/*"), *data.glob("weights/*"))
    }
    needs = {}
    for route, request in CALLS:
        call = {"route": route, "request": {"date": str(TODAY), **request}, "files": files}
        message = json.dumps(call | {"now": NOW.isoformat()})
        if "needs" in (answer := page.evaluate(ASK_WORKER, message)):
            needs[answer["needs"]] = request
            page.evaluate(ADD_EXTRA, answer["needs"])
            answer = page.evaluate(ASK_WORKER, message)
        assert answer["status"] == 200, (route, request, answer)
    assert list(needs) == ["english-7.txt.gz", "chardet", "english-6.txt.gz"]
    assert "file" in needs["chardet"]  # a stored journal opens offline


def test_the_first_two_guesses_today_and_quordles_board_need_no_engine(visit, host):
    host.held = ("engine/",)
    player = visit("", "phone", host.address)
    opener = player.use_best()
    second = next(host.folder.glob(f"data/replies/{TODAY}-after-{opener}-*"))
    likeliest = json.loads(second.read_text())["replies"][0]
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
    expect(player.heading("splits the")).to_be_visible()

    popular = next(host.folder.glob(f"data/replies/{TODAY}-after-adieu-*"))
    likeliest = json.loads(popular.read_text())["replies"][0]
    pattern = likeliest["request"]["moves"][0]["pattern"]
    player.page.goto(f"./?moves=adieu:{pattern}&opener=adieu&vocabulary=all&boards=1&length=5")
    player.expect_best(likeliest["document"]["suggestions"][0]["word"])

    player.page.goto("./?boards=4")
    expect(player.chip(4)).to_be_visible()
    expect(player.best).to_contain_text("Downloading the engine")
    host.release()
    expect(player.page.get_by_role("progressbar")).to_have_count(0)
    expect(player.page.get_by_role("contentinfo")).to_contain_text("Ready for offline use")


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


def test_new_data_is_taken_with_no_reload(visit, host):
    index = host.folder / "data/index.json"
    whole = index.read_text()
    index.write_text(json.dumps(json.loads(whole) | {"answers": {}, "replies": {}}))
    player = visit("moves=salet:BBYYY", address=host.address)
    behind = player.page.get_by_text("1 day behind")
    expect(behind).to_contain_text("could not get every answer")
    player.type("title")
    player.tap("Auto-colour")
    expect(player.alert("The day’s answer isn’t available")).to_be_visible()

    index.write_text(whole)
    player.tap("Try again")
    player.expect_row(2, "title", "YYBYG")
    expect(behind).to_have_count(0)


def test_the_licences_are_shipped(site):
    text = (site / "licenses.txt").read_text(encoding="utf-8")
    for part in (
        "Mozilla Public License Version 2.0",
        "github.com/pyodide/pyodide/tree/0.",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Emscripten authors",
        "Rich Felker",
        "## chardet",
        "SCOWL",
    ):
        assert part in text


def test_a_search_that_is_no_longer_wanted_is_stopped(visit, host):
    player = visit("view=today", address=host.address)
    player.page.add_init_script(WATCH_WORKER + LEAVE_A_SEARCH)
    player.page.goto("./?mode=hard&moves=qajaq:BBBBB")
    player.page.wait_for_function(
        "said.some((it) => it.answer?.document?.error?.code === 'cancelled')"
    )


def test_an_engine_that_cannot_start_says_why(visit, host):
    wasm = next(host.folder.glob("engine/*.wasm-*.bin"))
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
