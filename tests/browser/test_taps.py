"""A second tap, and Back, in a real browser."""

import re

from playwright.sync_api import expect


def test_a_double_tap_takes_one_step_of_a_hint(visit):
    player = visit("words=classic&hints=on&moves=latch:BGGGG", "phone")
    hint = player.page.get_by_role("region", name="Hint")
    player.double_tap(player.button("Show a hint"))
    expect(hint).to_contain_text("1 vowel")
    place = player.button("Another hint").bounding_box()
    player.double_tap(player.button("Another hint"))
    word = player.button("Show the word").bounding_box()
    assert word["x"] + word["width"] < place["x"] or word["y"] > place["y"] + place["height"]
    asked = [call["request"] for call in player.calls() if call["route"] == "hint"]
    assert max((each["level"], len(each.get("steps", ()))) for each in asked) == (1, 2)


def test_a_double_tap_bans_one_word_and_lifts_no_ban(visit):
    player = visit("words=classic&ban=fuzzy&moves=salet:BBYYY", "phone")
    word = player.use_best()
    player.double_tap(player.button(f"My game refuses {word}"))
    banned = player.button(re.compile("^Banned"))
    expect(banned).to_have_text([re.compile("fuzzy"), re.compile(word)])
    player.double_tap(banned.first)
    expect(banned).to_have_text([re.compile(word)])


def test_two_taps_on_enter_pass_one_board_and_four_pass_four(visit):
    player = visit("words=classic&boards=8", "phone")
    player.type("salet")
    for board, button in [(2, "Enter"), (3, "Next board")]:
        player.double_tap(player.button(button))
        expect(player.chip(board)).to_have_attribute("aria-pressed", "true")
    player.double_tap(player.button("Next board"), taps=4)
    expect(player.chip(7)).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_opens_settings_and_removes_one_row(visit):
    player = visit("words=classic&moves=salet:BBYYY+title:YYBYG", "phone")
    player.double_tap(player.button("Remove the last row"))
    player.expect_row(1, "salet", "BBYYY")
    player.tap("bring back title")
    player.expect_row(2, "title", "YYBYG")
    player.double_tap(player.button("Settings"))
    expect(player.page.get_by_role("dialog")).to_be_visible()


def test_back_closes_settings_and_then_undoes_a_row_but_no_setting(visit):
    player = visit("words=classic")
    player.play(1, "salet", "BBYYY")
    player.tap("Settings")
    player.page.get_by_label("Hints only").check()
    player.page.go_back()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    hint = player.page.get_by_role("region", name="Hint")
    expect(hint).to_contain_text("7 words left")

    player.choose("Hard")
    player.page.go_back()
    expect(hint).to_contain_text("2,309 words left")
    expect(player.button(re.compile(r"^Guess 1 .*Hard"))).to_be_visible()


def test_back_closes_a_game_of_the_journal(visit):
    player = visit("")
    player.play(1, "elite", "GGGGG")
    expect(player.page.get_by_text("In your journal")).to_be_visible()
    player.view("Journal")
    player.tap(re.compile("^10 Mar 2026"))
    expect(player.page.get_by_role("dialog")).to_be_visible()
    player.page.go_back()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(player.heading("Your journal")).to_be_visible()
