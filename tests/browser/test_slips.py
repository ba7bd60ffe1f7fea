"""Ordinary slips, after which the advice must still be that of the game as it was played."""

import re

from playwright.sync_api import expect


def test_a_double_tap_on_the_tick_enters_one_row(visit):
    player = visit("words=classic", "phone")
    player.type("salet")
    player.color(1, "BBYYY")
    tick = player.button("Enter row 1").bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(tick["x"] + tick["width"] / 2, tick["y"] + tick["height"] / 2)
    player.play(2, "title", "YYBYG")
    assert player.page.url.endswith("moves=salet:BBYYY+title:YYBYG")


def test_a_double_tap_on_the_arrow_passes_one_board(visit):
    player = visit("words=classic&boards=4")
    player.type("salet")
    player.button("Next board").evaluate("arrow => { arrow.click(); arrow.click(); }")
    expect(player.chip(2)).to_have_attribute("aria-pressed", "true")


def test_advice_follows_a_tile_recoloured_in_an_open_row(visit):
    player = visit("words=classic&moves=salet:BBYYY+title:YYBYB", "phone")
    player.tap("Edit row 2")
    player.color(2, "YYBYG")
    player.expect_best("elite")
    player.use_best()
    player.expect_row(2, "title", "YYBYG")


def test_a_retyped_row_starts_grey_and_the_advice_waits_for_it(visit):
    player = visit("words=classic&moves=salet:BBYYY")
    expect(player.best).to_contain_text("Proven")
    player.tap("Edit row 1")
    player.type("saint")
    player.expect_row(1, "saint", "BBBBB")
    expect(player.best).to_contain_text("Enter the row")
    expect(player.best).not_to_contain_text("Proven")
    player.key("Escape")
    player.expect_row(1, "salet", "BBYYY")
    player.tap("Edit row 1")
    player.tap("remove row 1")
    player.expect_best("tarse")


def test_enter_on_a_tile_enters_the_row(visit):
    player = visit("words=classic")
    player.type("salet")
    player.tiles(1).first.press("Enter")
    assert player.page.url.endswith("moves=salet:BBBBB")


def test_letters_typed_before_a_refusal_arrives_are_kept(visit):
    player = visit("words=classic")
    player.expect_best("tarse")
    release = player.hold_next("suggest", lambda: player.play(1, "salwt", "BBBBB"))
    player.type("ti")
    release()
    refusal = player.alert("SALWT is not a valid guess in this game.")
    expect(refusal).to_be_visible()
    player.type("t")
    player.tap("Retype it")
    player.play(1, "salet", "BBYYY")
    player.expect_row(2, "tit", "BBB")


def test_a_guess_that_hard_mode_would_refuse_casts_doubt_on_an_earlier_tile(visit):
    player = visit("words=classic&mode=hard&moves=crane:YBBGB+doing:BGGGG", "phone")
    expect(player.alert("An earlier tile may be miscoloured")).to_be_visible()
    expect(player.row(1).get_by_role("button", name="suspect")).to_have_text(re.compile("^c"))
    player.expect_accessible()
    player.press(player.button(re.compile("^Fix row 1")).first)
    expect(player.best).to_contain_text("left")


def test_a_doubt_about_the_colours_can_be_dismissed(visit):
    player = visit("words=classic&moves=salet:BYBBB+guana:GGGGB")
    player.tap("My colours are right")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    expect(player.button(re.compile("suspect"))).to_have_count(0)


def test_no_word_field_is_autocorrected(visit):
    player = visit("words=classic")
    expect(player.page.get_by_label("Word in row 1")).to_have_attribute("autocorrect", "off")
    player.view("Review")
    expect(player.page.locator("input[autocorrect=off]")).to_have_count(2)


def test_a_reply_that_is_late_is_owned_up_to_and_still_taken(visit):
    player = visit("words=classic&hints=on")
    hint = player.page.get_by_role("region", name="Hint")
    expect(hint).to_contain_text("2,309 words left")
    player.type("salet")
    player.color(1, "BBYYY")
    player.page.wait_for_function("() => solver.calls.some((call) => call.request.moves?.length)")
    release = player.hold_next("hint", lambda: player.key("Enter"))
    expect(hint).to_contain_text("Thinking")
    player.page.clock.fast_forward(20_000)
    expect(player.alert("This is taking long")).to_contain_text("Try again")
    release()
    expect(hint).to_contain_text("7 words left")
