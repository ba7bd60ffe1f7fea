"""The open row, the best guess, the keyboard and every board's chip share one screen."""

import re

import pytest
from playwright.sync_api import expect

from browser.player import moves_against

ONE_BOARD = f"moves={moves_against('short', 'fuzzy', 'mamma', 'queue', 'vivid', 'kappa')}"
EIGHT_BOARDS = f"boards=8&moves=salet:{'BBYYY,' * 7}BBBBB+fuzzy:{'BBBBB,' * 7}BBBBB"
IS_COVERED = """element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 4, bottom - 4].some(y =>
        !element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""


@pytest.mark.parametrize("game", [ONE_BOARD, EIGHT_BOARDS], ids=["one board", "eight boards"])
def test_nothing_needs_scrolling(visit, game):
    player = visit(f"words=classic&{game}")
    use = player.best.get_by_role("button", name="Use it")
    expect(use).to_be_visible()
    for width, height, text in [
        (390, 664, 100),
        (375, 553, 100),
        (320, 568, 100),
        (844, 390, 100),
        (667, 375, 100),
        (390, 664, 150),
        (390, 844, 200),
        (1280, 800, 100),
        (1280, 600, 100),
    ]:
        resize(player, width, height, text)
        player.page.wait_for_function("() => new Promise(requestAnimationFrame)")
        parts = [use, player.page.locator("[data-active]"), player.button("Backspace")]
        parts += [player.button("Settings"), *player.chip(r"\d").all()]
        hidden = [part for part in parts if part.evaluate(IS_COVERED)]
        assert not hidden, (width, height, text)
        assert player.page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_phone_shows_a_whole_game(visit):
    player = visit(f"words=classic&{ONE_BOARD}", "phone")
    for part in (player.row(1), player.row(6), player.keyboard):
        expect(part).to_be_in_viewport(ratio=0.99)
    advice = player.best.get_by_text("to win now").bounding_box()
    assert advice["y"] + advice["height"] <= player.keyboard.bounding_box()["y"]


def expect_in_view(*parts):
    for part in parts:
        expect(part).to_be_visible()
        part.page.wait_for_function(f"(part) => !({IS_COVERED})(part)", arg=part.element_handle())


def resize(player, width, height, text=100):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")


def test_the_best_guess_stays_in_view_as_rows_are_typed_sideways(visit):
    player = visit(
        "words=classic&strategy=entropy", "phone", viewport={"width": 750, "height": 340}
    )
    for word in ["fuzzy", "mamma", "vivid"]:
        player.type(word)
        player.key("Enter")
    player.type("sh")
    expect_in_view(player.best.get_by_role("button", name="Use it"), player.row(4))


def test_the_way_past_an_alert_is_above_the_keyboard(visit):
    doubtful = moves_against("guano", "fizzy", "vivid", "jerky", "salet") + "+guana:GGGGB"
    player = visit(f"words=classic&moves={doubtful}", "phone")
    resize(player, 390, 720)
    use = player.best.get_by_role("button", name="Use it")
    expect_in_view(player.button("My colours are right"), use, player.row(6))

    wrong = f"salet:{'BBYYY,' * 7}BBYYY+title:{'YYBYG,' * 7}GGBGG"
    for query, alert in [
        (f"boards=8&moves={wrong}", "No word fits these colours on board 8"),
        ("words=classic&mode=hard&moves=crane:BGYBB+brood:BGBBB", "BROOD .* the A is missing"),
    ]:
        player.page.goto(f"./?{query}")
        buttons = player.alert(re.compile(alert)).get_by_role("button")
        for screen in [(360, 640), (750, 340), (360, 640, 150)]:
            resize(player, *screen)
            expect_in_view(buttons.first, buttons.last)


def test_the_header_and_the_toolbar_fit_with_large_text_and_an_archive_day(visit):
    player = visit("date=2026-03-09&mode=hard&moves=salet:BBBBB", "phone")
    day = player.page.get_by_text("9 Mar", exact=True)
    for screen in [(390, 720), (360, 640, 200), (750, 340, 200), (240, 480, 150), (800, 900, 200)]:
        resize(player, *screen)
        expect_in_view(player.button("Settings"), *player.page.locator("nav a").all())
        assert player.page.evaluate("document.documentElement.scrollWidth") <= screen[0], screen
        assert day.bounding_box()["width"] <= day.locator("..").bounding_box()["width"] + 1, screen

    player.page.emulate_media(reduced_motion="no-preference")
    star = player.button("Auto-colour")
    player.hold_next("color", lambda: player.press(star))
    expect(star.locator("svg")).to_have_css("animation-name", "spin")
    expect(star.locator("span")).to_have_css("animation-name", "none")
