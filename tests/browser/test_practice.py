"""Hints about the day's answer, practice and drills, each on a phone."""

import datetime
import json
import re

from playwright.sync_api import expect

from browser.serving import NOW, TODAY

YESTERDAY = TODAY - datetime.timedelta(1)
JOURNAL = {
    "format": "tarse-journal",
    "version": 1,
    "games": [
        {"date": str(day), "words": "classic", "guesses": guesses, "answer": guesses[-1]}
        for day, guesses in [
            (YESTERDAY, ["sease", "fuzzy", "essay"]),
            (TODAY, ["salet", "mamma", "elite"]),
        ]
    ],
}
WITH_JOURNAL = f"localStorage['tarse.v1.journal'] ??= {json.dumps(json.dumps(JOURNAL))}"
ALL_THAT_IS_HELD = """() => JSON.stringify([
    solver.calls, {...localStorage}, history.state, location.href, document.body.innerText,
]).toLowerCase()"""


def guess(player, row, word):
    player.type(word)
    player.key("Enter")
    expect(player.page.get_by_role("img", name=f"Row {row}, {word}:")).to_be_visible()


def play_a_drill(player):
    expect(player.heading("Drill 1 of 1")).to_be_visible()
    tries = player.page.get_by_role("region", name="Your tries")
    expect(tries).to_contain_text("You played fuzzy")
    for word, rated in [
        ("qqqqq", "not a valid guess"),
        ("vivid", "Skill 0"),
        ("asset", "Skill 100"),
    ]:
        player.type(word)
        player.key("Enter")
        expect(tries).to_contain_text(rated)
    player.tap("Why? vivid")
    expect(tries).to_contain_text(re.compile("Skill 0.*(ASSET|ESSAY)"))


def test_hints_are_of_the_players_own_day_and_survive_a_reload(visit):
    player = visit("hints=on", "phone", timezone_id="Pacific/Kiritimati")
    assert NOW.hour >= 10  # so that it is tomorrow there, whose answer is CATCH
    player.play(1, "latch", "BGGGG")
    hint = player.page.get_by_role("region", name="Hint")
    player.tap("Show a hint")
    expect(hint).to_contain_text("It has 1 vowel, not counting Y.")
    player.tap("Another hint")
    expect(hint).to_contain_text("A letter repeats.")
    player.page.reload()
    expect(hint).to_contain_text("It has 1 vowel, not counting Y. A letter repeats.")
    expect(hint).not_to_contain_text("%")
    assert not re.search(r"\b(catch|elite)\b", player.page.evaluate(ALL_THAT_IS_HELD))

    player.color(1, "BGGBB")
    expect(hint).to_contain_text(re.compile(r"% likely\).*does not fit these colours"))


def test_a_past_puzzle_is_played_hinted_and_reviewed_and_kept_nowhere_else(visit):
    player = visit("words=classic&moves=crane:BBBBG", "phone")
    page = player.page
    player.tap("Practice")
    player.tap("New")
    expect(page.get_by_label("A past puzzle")).to_have_attribute("max", str(YESTERDAY))
    player.tap("Play it")
    expect(page.get_by_text("Wordle 1,724")).to_be_visible()
    player.type("seasq")
    player.key("Enter")
    expect(page.get_by_text("SEASQ is not a valid guess")).to_be_visible()
    player.key("Backspace")
    player.key("e")
    player.double_tap(player.button("Enter"))
    expect(page.get_by_role("img", name="Row 1, sease:")).to_be_visible()
    player.double_tap(player.button("Show a hint"))
    hint = page.get_by_role("region", name="Hint")
    expect(hint).to_contain_text("It has 2 vowels")
    page.reload()
    expect(hint.get_by_role("status")).to_have_text("It has 2 vowels, not counting Y.")
    assert "essay" not in page.evaluate(ALL_THAT_IS_HELD)
    player.expect_accessible()

    guess(player, 2, "essay")
    expect(player.heading("Solved in 2")).to_be_visible()
    expect(page.get_by_role("region", name="Your moves")).to_contain_text("Skill")
    player.expect_accessible()
    assert "essay" not in page.evaluate("localStorage['tarse.v1.journal'] ?? ''")
    page.go_back()
    expect(page.get_by_text("A hidden word")).to_be_visible()
    player.view("Solve")
    player.expect_row(1, "crane", "BBBBG")

    page.goto(f"./?view=practice&puzzle={TODAY}")
    expect(player.alert("could spoil")).to_be_visible()


def test_a_link_to_a_word_does_not_show_it(visit):
    player = visit("view=practice", "phone", permissions=["clipboard-read", "clipboard-write"])
    player.tap("New")
    player.page.get_by_label("Your own word").fill(" Moist")
    player.tap("Copy link")
    expect(player.button("Copied")).to_be_visible()
    link = player.page.evaluate("navigator.clipboard.readText()")
    friend = visit(link.partition("?")[2], "phone")
    guess(friend, 1, "hoist")
    assert "moist" not in friend.page.evaluate(ALL_THAT_IS_HELD)
    guess(friend, 2, "moist")
    expect(friend.heading("Solved in 2")).to_be_visible()


def test_a_drill_rates_each_try_and_leaves_todays_game_out(visit):
    player = visit("view=journal", "phone", script=WITH_JOURNAL)
    player.tap("Drill your costliest moves")
    play_a_drill(player)
    player.expect_accessible()
    player.tap("Next")
    expect(player.heading("That was the last drill")).to_be_visible()
