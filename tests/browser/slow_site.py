"""The static site's tests that start its engine many times. `make browsers` runs this file."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.site_host import (
    BUILD_ID,
    CONTROLLED,
    WATCH_WORKER,
    Host,
    engine_state,
    wait_until_installed,
)

EARLIER = os.environ.get("TARSE_EARLIER_SITE")
JOURNAL = Path(__file__).with_name("journal-v1.json")
STORED_GAMES = "(JSON.parse(localStorage.getItem('tarse.v1.journal'))?.games ?? [])"

# Lets `change` alter the snapshot's `memory` and `seal`. With neither left, it is evicted.
SPOIL = """async (change) => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes(" build ")));
    const kept = await cache.match("snapshot");
    let [memory, seal] = [new Uint8Array(await kept.arrayBuffer()), kept.headers.get("X-Digest")];
    const resealed = async () =>
        seal.replace(/[\\d,]+$/, new Uint8Array(await crypto.subtle.digest("SHA-256", memory)));
    await eval(`(async () => { ${change} })()`);
    await cache.delete("snapshot");
    const headers = { "X-Digest": seal };
    if (memory) await cache.put("snapshot", new Response(memory, { headers }));
}"""
SPOILS = {
    "damaged": "memory[9e6] ^= 1",
    "outdated": "seal = seal.replace('Chrome/', 'Chrome/1')",
    "evicted": "memory = null",
    "sealed, but of no use": "memory.fill(0, 9e6); seal = await resealed()",
}

DAMAGE = """async (part) => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes(" build ")));
    const request = (await cache.keys()).find(({ url }) => url.includes(part));
    const kept = await cache.match(request);
    await cache.put(request, new Response((await kept.blob()).slice(0, -999), kept));
}"""

IPAD = """
for (const [name, value] of Object.entries({ platform: "MacIntel", maxTouchPoints: 5 }))
    Object.defineProperty(navigator, name, { value });"""
# Pyodide's two modules that use wasm-gc are its only ones of under 200 bytes with that prefix.
COUNT_WASM_GC = """
globalThis.usesOfGc = 0;
const noteGc = (code) => { usesOfGc += code.length < 200 && code.includes(0xfb); };
WebAssembly.compile = new Proxy(WebAssembly.compile, {
    apply: (real, _, [code]) => (noteGc(code), real(code)),
});
WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (real, [code]) => (noteGc(code), new real(code)),
});"""


@pytest.fixture
def host(site, tmp_path):
    with Host(shutil.copytree(site, tmp_path / "site")) as host:
        yield host


def test_a_bad_snapshot_only_costs_time(visit, host):
    player = visit("words=classic&moves=salet:BBYYY", address=host.address, script=WATCH_WORKER)
    for kind, change in {**SPOILS, "whole": ""}.items():
        wait_until_installed(player)
        player.page.evaluate(SPOIL, change)
        seal = "caches.match('snapshot').then((it) => it?.headers.get('X-Digest'))"
        spoilt = player.page.evaluate(seal)
        player.page.reload()
        expect(player.best).to_contain_text("Proven")
        assert engine_state(player)["fromSnapshot"] == (kind == "whole"), kind
        assert not player.page.evaluate("said.some((it) => it.state?.stage === 'failed')"), kind
        while kind != "whole" and player.page.evaluate(seal) in (spoilt, None):
            pass  # until its successor is stored


def test_a_host_that_compresses_nothing_sends_the_packed_code_which_then_works_offline(visit, host):
    host.compresses = False
    player = visit("words=classic&moves=salet:BBYYY", address=host.address, script=WATCH_WORKER)
    wait_until_installed(player)
    assert [Path(it).suffix for it in host.asked_for("engine/pyodide.asm.wasm")] == [
        ".wasm",
        ".bin",
    ]
    host.down = True
    player.page.reload()
    expect(player.best).to_contain_text("Proven")
    assert engine_state(player)["fromSnapshot"]


@pytest.mark.parametrize("name", ["pyodide.asm.js", "tarse"])
def test_a_stored_file_that_is_damaged_is_fetched_again(visit, host, name):
    player = visit("words=classic&moves=salet:BBYYY", address=host.address)
    wait_until_installed(player)
    player.page.evaluate(DAMAGE, f"/engine/{name}-")
    player.page.reload()
    expect(player.best).to_contain_text("Proven")
    host.down = True
    player.page.reload()
    expect(player.best).to_contain_text("Proven")


@pytest.mark.parametrize(("device", "uses"), [("", 2), (IPAD, 0)], ids=["computer", "iPad"])
def test_an_ipad_gets_no_wasm_gc(visit, host, device, uses):
    (script,) = host.folder.glob("assets/worker-*.js")
    script.write_text(COUNT_WASM_GC + script.read_text())
    player = visit("words=classic&moves=salet:BBYYY", address=host.address, script=device)
    expect(player.best).to_contain_text("Proven")
    assert player.page.workers[0].evaluate("usesOfGc") == uses


def test_the_replies_to_the_last_opener_are_worked_out_ahead(visit, host):
    player = visit("words=classic&moves=salet:BBYYY", address=host.address)
    expect(player.best).to_contain_text("Proven")
    player.page.goto("./?words=classic&moves=")
    ahead = "solver.calls.filter((call) => call.route === 'suggest' && call.request.moves.length)"
    player.page.wait_for_function(f"{ahead}.filter((it) => it.document.proven).length > 1")
    first = next(call for call in player.page.evaluate(ahead) if call["document"].get("proven"))
    (move,) = first["request"]["moves"]
    assert move["word"] == "salet"
    player.play(1, "salet", move["pattern"])
    player.expect_best(first["document"]["suggestions"][0]["word"])
    asked = [call for call in player.page.evaluate(ahead) if call["request"]["moves"] == [move]]
    assert [call for call in asked if "suggestions" in call["document"]] == [first]


def test_another_length_is_fetched_once_and_then_works_offline(visit, host):
    host.held = ("engine/english",)
    player = visit("length=6&moves=strain:GGGBBB", address=host.address)
    expect(player.best).to_contain_text("Downloading what this needs")
    host.release()
    expect(player.best).to_contain_text("Proven")
    wait_until_installed(player)
    assert len(host.asked_for("engine/english")) == 1
    assert not host.asked_for("engine/chardet")
    host.down = True
    player.page.reload()
    expect(player.best).to_contain_text("Proven")


@pytest.mark.skipif(not EARLIER, reason="needs TARSE_EARLIER_SITE, an earlier release's site")
def test_an_earlier_release_that_was_left_open_updates_with_its_game_and_journal(visit, host, site):
    """It runs on today's data first, as it would after the host has changed."""
    later, host.folder = host.folder, shutil.copytree(EARLIER, host.folder.with_name("earlier"))
    shutil.rmtree(host.folder / "data", ignore_errors=True)
    shutil.copytree(site / "data", host.folder / "data")
    player = visit("view=journal", address=host.address)
    page = player.page
    with page.expect_file_chooser() as chooser:
        player.tap("Import")
    chooser.value.set_files(JOURNAL)
    games = json.loads(JOURNAL.read_text(encoding="utf-8"))["games"]
    page.wait_for_function(f"{STORED_GAMES}.length === {len(games)}")
    player.view("Solve")
    player.play(1, "salet", "BBYYY")
    player.type("tit")
    expect(player.best).to_contain_text("Proven")
    page.wait_for_function(CONTROLLED)
    old = page.evaluate(BUILD_ID)

    host.folder = later
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with page.expect_event("load"):
        player.tap("Update")
    assert page.evaluate(BUILD_ID) != old
    player.expect_row(1, "salet", "BBYYY")
    player.expect_row(2, "tit", "BBB")
    expect(player.best).to_contain_text("Proven")
    player.view("Journal")
    expect(page.get_by_role("region", name="Record")).to_contain_text(str(len(games)))
    kept = {game["date"]: game["guesses"] for game in page.evaluate(STORED_GAMES)}
    assert kept == {game["date"]: game["guesses"] for game in games}
