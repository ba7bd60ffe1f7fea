"""All that the page of release 2 kept in a browser opens whole."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

STORED = Path(__file__).parents[1] / "release" / "stored-2"
KEPT = json.loads((STORED / "browser.json").read_text(encoding="utf-8"))
SETTINGS = {"words": "classic", "mode": "hard", "strategy": "entropy", "vocabulary": "familiar"}
RESTORE = """(kept) => {
    if (localStorage.getItem("restored")) return;
    Object.assign(localStorage, kept.localStorage, { restored: true });
    Object.assign(sessionStorage, kept.sessionStorage);
}"""


def returning(visit):
    return visit(script=f"({RESTORE})({json.dumps(KEPT)})")


def expect_the_game(player):
    player.expect_row(1, "salet", "BBYYY")
    sent = player.first_call("suggest")["request"]
    assert (SETTINGS | {"opener": ["salet"], "ban": ["title"]}).items() <= sent.items()


def expect_the_journal(player):
    expect(player.button(re.compile(r"^8 Mar 2026.*3.6"))).to_be_visible()
    # It was kept with a skill of 1, on the scale of that release.
    expect(player.button(re.compile(r"^9 Mar 2026.*X.6.*Skill \d\d"))).to_be_visible()
    with player.page.expect_download() as download:
        player.tap("Export")
    games = json.loads(download.value.path().read_text(encoding="utf-8"))["games"]
    stored = json.loads((STORED / "journal.json").read_text(encoding="utf-8"))["games"]
    for old, new in zip(stored, games, strict=True):
        del old["review"]  # its figures may be worked out again
        assert old.items() <= new.items()


def test_the_game_the_appearance_the_review_form_the_journal_and_the_settings(visit):
    player = returning(visit)
    expect_the_game(player)
    player.expect_row(2, "ti", "YB")
    expect(player.page.locator("html[data-theme=dark][data-contrast=high]")).to_be_attached()
    player.view("Review")
    expect(player.page.get_by_label("Your guesses")).to_have_value("crane elite")
    player.view("Journal")
    expect_the_journal(player)

    player.page.clock.set_fixed_time("2026-03-11T12:00:00Z")
    player.page.goto("./")
    sent = player.first_call("suggest")["request"]
    assert (SETTINGS | {"opener": ["salet"], "moves": []}).items() <= sent.items()


def test_an_address_and_an_exported_journal(visit):
    player = visit(KEPT["address"])
    expect_the_game(player)
    player.view("Journal")
    with player.page.expect_file_chooser() as chooser:
        player.tap("Import")
    chooser.value.set_files(STORED / "journal.json")
    expect_the_journal(player)
