import re

from playwright.sync_api import expect

ELITE = "words=classic&began=2026-03-10&moves=salet:BBYYY+title:YYBYG"


def test_a_whole_game_by_the_suggestions(visit, size):
    player = visit("words=classic", size)
    player.expect_best("tarse")
    expect(player.best).to_contain_text("2,309 words left")
    expect(player.heading("How tarse splits them")).to_be_visible()
    player.expect_accessible()

    player.win("elite", from_row=1)
    expect(player.keyboard).to_be_hidden()
    player.expect_accessible()

    player.tap("Start again")
    player.expect_best("tarse")


def test_editing_an_earlier_row_updates_what_follows(visit, size):
    player = visit("words=classic&moves=crane:BBBBB+title:YYBYG", size)
    expect(player.alert("No word fits")).to_be_visible()
    player.tap("Edit row 1")
    player.type("salet")
    player.color(1, "BBYYY")
    player.expect_accessible()
    player.key("Enter")
    player.expect_best("elite")
    player.expect_row(2, "title", "YYBYG")

    player.color(2, "GGGGG")
    expect(player.best).to_be_hidden()
    assert player.page.url.endswith("salet:BBYYY+title:GGGGG")


def test_a_miscoloured_tile_is_marked_and_fixed_in_one_tap(visit, size):
    player = visit("words=classic", size)
    player.play(1, "salet", "BBYYY")
    player.play(2, "title", "BYYYG")
    expect(player.alert("No word fits these colours")).to_be_visible()
    suspects = player.row(2).get_by_role("button", name="suspect")
    expect(suspects).to_have_text([re.compile("^t")] * 2)
    player.expect_accessible()

    player.press(player.button(re.compile("^Fix row 2")).first)
    player.expect_row(2, "title", "YYBYG")
    player.expect_best("elite")
    expect(player.best.get_by_text("Proven", exact=True)).to_be_visible()
    expect(suspects).to_have_count(0)


def test_a_mistyped_word_stays_open_until_it_is_mended(visit, size):
    player = visit("words=classic&moves=salet:BBYYY", size)
    player.play(2, "titlw", "YYBYB")
    expect(player.alert("Not in the word list")).to_contain_text(re.compile("titlw", re.I))
    player.expect_accessible()
    player.key("Backspace")
    player.play(2, "e", "YYBYG")
    player.expect_best("elite")


def test_a_guess_that_breaks_hard_mode(visit):
    player = visit("words=classic&mode=hard&moves=crane:GBYBB+cacti:GGYYB+caput:GGBBY")
    expect(player.alert("hard mode")).to_be_visible()
    player.tap("Use normal mode")
    player.expect_best("catch")
    player.choose("Hard")
    player.tap("Remove it")
    player.expect_best("catch")
    expect(player.tiles(3)).to_have_count(0)


def test_the_set_widens_when_no_listed_answer_fits(visit):
    player = visit("words=classic&moves=salet:BYBBB+guana:GGGGB")
    expect(player.alert("No listed answer fits")).to_be_visible()
    player.expect_best("guano")
    player.expect_accessible()


def test_a_position_that_cannot_be_won_and_then_the_loss(visit):
    player = visit("words=classic&limit=2&moves=light:BGGGG")
    expect(player.best).to_contain_text("No sure win")
    player.expect_accessible()
    player.play(2, "might", "BGGGG")
    expect(player.heading("Out of guesses")).to_be_visible()
    expect(player.page.get_by_role("region", name="Likeliest answers")).to_contain_text("night")
    player.expect_accessible()


def test_the_split_follows_the_players_own_word(visit):
    player = visit("words=classic&moves=light:BGGGG")
    player.type("frown")
    split = player.page.get_by_role("region", name="How frown splits them")
    expect(split).to_contain_text("leaves 4 words: eight, might, sight, tight")
    player.tap("Rarer pattern")
    expect(split).to_contain_text("leaves 1 word")


def test_a_game_with_the_keyboard_alone(visit):
    player = visit("words=classic")
    keys = player.page.keyboard
    player.type("salet345")
    keys.press("Enter")
    player.type("title124")
    keys.press("Enter")
    expect(player.page.get_by_role("alert")).to_be_visible()

    # Back from the text field, to row 2's first tile.
    for key in ["Shift+Tab", *["ArrowRight"] * 4]:
        keys.press(key)
    expect(player.tiles(2).nth(4)).to_be_focused()
    keys.press("Space")
    keys.press("Space")
    player.expect_best("elite")
    player.type("elite1122334")
    keys.press("4")
    keys.press("Enter")
    expect(player.heading("Solved in 3")).to_be_focused()


def test_word_set_mode_and_strategy_can_be_switched(visit, size):
    player = visit("moves=sease:YYYYB", size)
    expect(player.best).to_contain_text("21 words left")
    player.tap("Settings")
    words = player.page.get_by_label("Word set")
    expect(words).to_be_hidden()
    player.press(player.page.get_by_text("More", exact=True))
    expect(words.locator("option[value=known]")).to_contain_text("spoiler")
    words.select_option("classic")
    player.page.get_by_label("Strategy").select_option("entropy")
    player.page.get_by_label("Hard", exact=True).check()
    player.expect_accessible()
    player.tap("Done")
    expect(player.best).to_contain_text("2 words left")
    expect(player.best).to_contain_text("Not proven")
    assert {"words=classic", "mode=hard", "strategy=entropy"} <= set(
        re.split("[?&]", player.page.url)
    )


def test_reload_back_and_a_shared_link(visit):
    player = visit("words=classic&moves=salet:BBYYY")
    player.play(2, "title", "YYBYG")
    assert player.page.url.endswith(f"?{ELITE}")
    player.page.reload()
    player.expect_best("elite")
    player.page.go_back()
    expect(player.tiles(2)).to_have_count(0)
    player.page.go_forward()
    player.expect_row(2, "title", "YYBYG")
    visit(ELITE, "phone").expect_best("elite")


def test_a_malformed_link_keeps_what_makes_sense(visit):
    player = visit(f"{ELITE}+%3Cb%3E:Q&mode=gentle&boards=x")
    expect(player.alert("Part of this link")).to_be_visible()
    player.expect_best("elite")
    player.tap("OK")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert player.page.url.endswith(f"?{ELITE}")

    player.page.goto("./?length=3")
    player.tap("Start a standard game")
    expect(player.keyboard).to_be_visible()


def test_a_key_pressed_the_moment_that_the_board_appears_counts(visit):
    player = visit("words=classic")
    player.page.add_init_script(
        """new MutationObserver((_, observer) => {
            if (!document.querySelector("[aria-label=Keyboard]")) return;
            observer.disconnect();
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "q", bubbles: true }));
        }).observe(document, { childList: true, subtree: true })"""
    )
    player.page.reload()
    player.expect_row(1, "q", "B")


def test_advice_that_comes_after_a_new_start_is_dropped(visit):
    player = visit()
    expect(player.best).to_contain_text("14,855 words left")
    release = player.hold_next("suggest", lambda: player.play(1, "crane", "BBYBG"))
    expect(player.best).to_contain_text("Thinking")
    player.tap("New game")
    expect(player.best).to_contain_text("14,855 words left")
    release()
    expect(player.best).to_contain_text("14,855 words left")
