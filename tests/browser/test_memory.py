"""What the page keeps of the player, from one visit to the next."""

import datetime
import re

from playwright.sync_api import expect

from browser.player import Player
from browser.serving import NOW


def settings_line(player):
    return player.button(re.compile(r"^Guess \d"))


def test_the_plain_address_has_the_players_settings_and_only_that_days_game(visit):
    player = visit()
    player.choose("Hard")
    player.choose("Word set", "classic")
    player.play(1, "salet", "BBYYY")
    player.type("ti")

    player.page.goto("./")
    player.expect_row(1, "salet", "BBYYY")
    player.expect_row(2, "ti", "BB")

    player.move_clock(NOW + datetime.timedelta(days=1))
    player.page.goto("./")
    sent = player.first_call("suggest")["request"]
    assert (sent["mode"], sent["words"], sent["moves"]) == ("hard", "classic", [])
    assert sent["date"] == "2026-03-11"


def test_a_links_own_settings_win_and_are_not_remembered(visit):
    player = visit("words=classic")
    player.choose("Hard")
    # A link with a game in it and no mode was played in normal mode.
    for query, hard in [
        ("words=classic&mode=normal", False),
        ("words=classic&moves=salet:BBYYY", False),
        ("words=classic", True),
    ]:
        player.page.goto(f"./?{query}")
        assert ("Hard" in settings_line(player).inner_text()) == hard, query


def test_hard_mode_outlasts_a_change_of_boards(visit):
    player = visit("words=classic")
    player.choose("Hard")
    player.choose("Boards", "2")
    expect(settings_line(player)).to_contain_text("2 boards · Hard")


def test_a_coloured_row_stays_on_every_board_until_it_is_entered(visit):
    player = visit("words=classic&boards=2&strategy=entropy", "phone")  # its word never changes
    word = player.use_best()
    player.color(1, "YBBBB")
    player.key("Enter")
    player.color(1, "BGBBB")

    player.page.reload()
    player.view("Today")
    player.view("Solve")
    player.press(player.best.get_by_role("button", name=f"Use it: {word}"))
    player.expect_row(1, word, "BGBBB")
    player.key("Enter")
    assert player.page.url.endswith(f"moves={word}:YBBBB,BGBBB")


def test_a_game_can_be_played_with_storage_blocked_or_damaged(visit):
    player = visit("words=classic")
    player.page.evaluate(
        """() => {
            sessionStorage["tarse.v1.game"] = '{"address": 7, "draft": null}';
            localStorage["tarse.v1.game"] = localStorage["tarse.v1.options"] = "%{";
        }"""
    )
    player.page.reload()
    player.play(1, "salet", "BBYYY")
    player.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } })"""
    )
    player.page.reload()
    player.play(2, "title", "YYBYG")
    player.expect_best("elite")


def test_an_appearance_saved_by_version_1_0_applies(visit):
    player = visit()
    player.page.evaluate(
        "Object.assign(localStorage, {'tarse.v1.theme': 'dark', 'tarse.v1.contrast': 'high'})"
    )
    player.page.reload()
    expect(player.page.locator("html[data-theme=dark][data-contrast=high]")).to_be_attached()


def test_erasing_part_of_the_puzzle_day_makes_it_today(visit):
    player = visit("words=classic&date=2026-03-09&moves=salet:BBBBB")
    player.tap("Settings")
    player.page.get_by_label("Puzzle day").press("Backspace")
    player.page.mouse.click(5, 5)  # outside the dialog, which closes it
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.tap("Auto-colour")
    player.expect_row(1, "salet", "BBYYY")  # ELITE


def test_a_friends_link_and_another_game_leave_the_players_own_whole(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    player.choose("Hard")
    player.play(1, "salet", "BBYYY")
    player.type("title")
    player.tap("My game refuses title")
    player.type("el")
    player.choose("Hints only")
    player.tap("Copy a link to this game")
    link = player.page.evaluate("navigator.clipboard.readText()")
    visit(link.partition("?")[2]).expect_row(2, "el", "BB")

    player.page.goto("./?words=classic&hints=off&moves=crane:BBBBG")
    expect(player.page.get_by_role("region", name="Hint")).to_contain_text("left")
    player.type("m")
    player.tap("New game")
    expect(settings_line(player)).to_contain_text("Hard")
    assert "suggest" not in [call["route"] for call in player.calls()]

    player.tap("Go to my game")
    player.choose("Game", "Quordle")
    expect(player.chip(4)).to_be_visible()
    expect(player.button(re.compile("^Banned"))).to_have_count(0)
    player.choose("Game", "Today’s Wordle")
    player.tap("New game")
    player.page.go_back()
    player.expect_row(1, "salet", "BBYYY")
    player.expect_row(2, "el", "BB")
    expect(player.button(re.compile("^Banned title"))).to_be_visible()


def test_a_second_tab_follows_the_game_and_has_the_bans_the_next_day(visit):
    player = visit("words=classic")
    player.play(1, "salet", "BBYYY")
    other = Player(player.page.context.new_page(), "desktop")
    other.page.goto("./")
    other.type("title")
    player.expect_row(2, "title", "BBBBB")
    player.tap("My game refuses title")
    expect(other.tiles(2)).to_have_count(0)

    other.move_clock(NOW + datetime.timedelta(days=1))
    other.page.goto("./")
    expect(other.button(re.compile("^Banned title"))).to_be_visible()
    expect(other.tiles(1)).to_have_count(0)
