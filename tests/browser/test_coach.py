"""Familiar words, bans, hints, ratings, clues and openers, each on a phone."""

import json
import re
from collections import Counter

from playwright.sync_api import expect

from tarse import color
from tarse.words.bundled import bundled_list, offensive_words


def test_a_familiar_word_stands_beside_an_obscure_best_guess(visit):
    player = visit("words=classic&moves=light:BGGGG", "phone")
    player.expect_best("ferms")
    player.expect_accessible()
    player.tap("or ferns just as good")
    player.expect_row(2, "ferns", "BBBBB")

    player.choose("Familiar")
    player.expect_best("ferns")
    expect(player.button(re.compile("^or "))).to_have_count(0)


def test_a_slur_is_counted_but_not_shown(visit):
    player = visit("moves=stare:BBYBB+panic:BYYYB", "phone")
    fitting = [
        word
        for word in bundled_list("guesses")
        if (color(word, "stare"), color(word, "panic")) == ("BBYBB", "BYYYB")
    ]
    shown = set(fitting) - offensive_words()
    assert shown < set(fitting)
    player.tap("Show more")
    listed = player.page.get_by_role("region", name="Likeliest answers")
    expect(listed).to_contain_text(f"{len(shown)} of {len(fitting)}")
    text = player.page.locator("body").inner_text().lower()
    assert set(fitting).intersection(re.findall("[a-z]+", text)) == shown


def test_a_ban_and_its_undoing_take_one_tap_each(visit):
    player = visit("words=classic&moves=salet:BBYYY", "phone")
    word = player.use_best()
    player.tap(f"My game refuses {word}")
    expect(player.tiles(2)).to_have_count(0)
    assert player.use_best() != word
    player.tap(re.compile(f"^Banned {word}"))
    player.expect_best(word)


def test_a_word_that_the_list_lacks_is_allowed_in_one_tap(visit):
    player = visit("words=classic&moves=eliit:GGGBY", "phone")
    player.tap("My game took it")
    player.expect_best("elite")
    player.use_best()
    player.tap("Auto-colour")
    player.tap("Review this game")
    expect(player.page.get_by_role("region", name="Your moves")).to_contain_text("eliit")


def test_hint_mode_holds_no_word_until_it_is_asked_for(visit):
    player = visit("words=classic&hints=on", "phone")
    player.play(1, "salet", "BBYYY")
    player.play(2, "title", "YYBYG")
    hint = player.page.get_by_role("region", name="Hint")
    expect(hint).to_contain_text("1 word left")
    player.tap("Show a hint")
    expect(hint).to_contain_text("It has 3 vowels")
    for shown in ("A letter repeats", "E at least twice"):
        player.tap("Another hint")
        expect(hint).to_contain_text(shown)
    player.expect_accessible()
    assert player.first_call("hint")
    assert "elite" not in json.dumps(player.calls()) + player.page.content()

    player.tap("Show the word")
    expect(hint.get_by_role("button", name="Use it: elite")).to_be_visible()


def test_the_likely_words_are_counted_beside_those_left(visit):
    player = visit("moves=salet:BYYYB", "phone")
    expect(player.best).to_contain_text("likely")
    left, likely = map(
        int, re.search(r"(\d+) words left, (\d+)", player.best.text_content()).groups()
    )
    assert 0 < likely < left


def test_a_typed_word_is_rated_before_it_is_played(visit):
    player = visit("words=classic&moves=light:BGGGG", "phone")
    player.type("might")
    expect(player.best).to_contain_text(re.compile(r"might adds \d+\.\d\d expected guesses"))
    player.key("Backspace")
    player.type("q")
    expect(player.best).to_contain_text("MIGHQ is not a valid guess")
    player.expect_accessible()


def test_words_are_found_by_loose_clues(visit):
    player = visit("words=classic", "phone")
    player.tap("Find words by clues")
    shape, has, lacks = (player.page.get_by_label(name) for name in ("Shape", "Has", "Lacks"))
    shape.fill("e___y")
    expect(player.heading("12 words")).to_be_visible()
    player.expect_accessible()
    for field, clue in [(shape, "____E"), (has, "ar"), (lacks, "st")]:
        field.fill(clue)
    expect(player.heading("28 words")).to_be_visible()
    player.page.reload()
    expect(has).to_have_value("ar")
    has.fill("a7")
    expect(player.alert("“7” is not a letter")).to_be_visible()


def test_a_pair_of_openers_is_remembered_and_offered_in_turn(visit):
    player = visit("words=classic", "phone")
    player.tap("Settings")
    player.page.get_by_label("Your opener").fill("Parse, clint")
    player.tap("Done")
    player.page.goto("./?words=classic")
    for row, word, pattern in [(1, "parse", "BBBBG"), (2, "clint", "BGGBY")]:
        player.tap(f"Use it: {word}")
        player.color(row, pattern)
        player.key("Enter")
    player.expect_best("elite")


def test_the_sheet_has_the_second_guess_that_solve_gives(visit):
    player = visit("words=classic&opener=salet&moves=salet:BBYYY", "phone")
    best = player.use_best()
    player.tap("Second-guess sheet")
    colors = "s absent, a absent, l elsewhere, e elsewhere, t elsewhere"
    row = player.page.get_by_role("listitem").filter(has=player.page.get_by_label(colors))
    expect(row).to_contain_text(best)
    player.expect_accessible()
    player.page.emulate_media(media="print")
    expect(player.button("Settings")).to_be_hidden()
    expect(row).to_be_visible()


def test_an_opener_that_cannot_be_played_stops_no_advice(visit):
    player = visit("words=classic&opener=crnae", "phone")
    expect(player.alert("Your opener")).to_contain_text("CRNAE is not a valid guess")
    player.expect_best("tarse")
    player.tap("Settings")
    player.page.get_by_label("Your opener").fill("adieu")
    player.tap("Done")
    player.tap("My game refuses adieu")
    player.expect_best("tarse")


def test_an_opener_and_a_typo_are_judged_for_themselves_in_other_games(visit):
    player = visit("adversary=on&opener=adieu")
    card = player.page.get_by_role("region", name="Your opener")
    largest = max(Counter(color(word, "adieu") for word in bundled_list("original")).values())
    expect(card).to_contain_text(f"Leaves {largest} words")

    player.page.goto("./?boards=4&strategy=entropy&opener=adieu")
    expect(card).to_contain_text("19.52 bits")  # 4.88 on each board
    player.type("salwt")
    expect(card).to_contain_text("SALWT is not a valid guess")
    player.color(1, "BBYYY")
    for key in ["Enter", "Backspace", "Backspace", "e", "t"]:
        player.key(key)
    expect(player.button("My game refuses salet")).to_be_visible()
    player.press(player.chip(1))
    player.expect_row(1, "salet", "BBYYY")


def test_the_sheet_follows_the_opener_outlasts_a_reload_and_prints_in_ink(visit):
    player = visit("view=sheet&words=classic&vocabulary=answers&limit=2&opener=fuzzy")
    expect(player.heading("After fuzzy")).to_be_visible()
    player.tap("Settings")
    player.page.get_by_label("Your opener").fill("mamma")
    player.page.get_by_label("Dark").check()
    player.tap("Done")
    expect(player.heading("After mamma")).to_be_visible()
    player.page.get_by_label("Opener").fill("vivid")
    player.tap("Make the sheet")
    player.page.reload()
    sheet = player.page.get_by_role("region", name="After vivid")
    expect(sheet).to_contain_text("10 Mar 2026 · Classic word set · normal mode · answers only")
    colors = sheet.locator("li [data-color]").evaluate_all("all => all.map(t => t.dataset.color)")
    patterns = [list(map("BYG".index, colors[at : at + 5])) for at in range(0, len(colors), 5)]
    assert len(patterns) > 20
    assert patterns == sorted(patterns)
    player.page.emulate_media(media="print")
    expect(sheet.get_by_role("listitem").first).to_have_css("color", "rgb(28, 33, 30)")
