import datetime

import pytest
from feed_server import FeedServer
from playwright.sync_api import expect

from browser.serving import NOW, serving


@pytest.mark.parametrize(
    ("zone", "day", "patterns"),
    [
        ("Pacific/Kiritimati", "2026-03-11", ["BGBBY", "BBGBB"]),  # CATCH
        ("Pacific/Pago_Pago", "2026-03-09", ["YYBYB", "BBBBY"]),  # ESSAY
    ],
)
def test_the_star_goes_by_the_players_own_day(visit, size, zone, day, patterns):
    player = visit("moves=salet:BBBBB", size, timezone_id=zone)
    player.type("title")
    player.tap("Auto-colour")
    call = player.first_call("color")
    assert (call["request"]["date"], call["document"]) == (day, {"patterns": patterns})
    player.expect_row(1, "salet", patterns[0])
    player.expect_row(2, "title", patterns[1])
    expect(player.button("Edit row 2")).to_be_visible()


MIDNIGHT_IN_PAGO_PAGO = NOW + datetime.timedelta(hours=1)


def test_an_empty_board_follows_midnight(visit):
    player = visit("", timezone_id="Pacific/Pago_Pago")
    expect(player.keyboard).to_be_visible()
    player.move_clock(MIDNIGHT_IN_PAGO_PAGO)
    player.type("salet")
    player.tap("Auto-colour")
    player.expect_row(1, "salet", "BBYYY")  # ELITE


def test_a_game_keeps_its_day_past_midnight(visit):
    player = visit("", timezone_id="Pacific/Pago_Pago")
    player.play(1, "salet", "YYBYB")
    player.type("ess")
    player.move_clock(MIDNIGHT_IN_PAGO_PAGO)
    expect(player.page.get_by_role("note")).to_contain_text("9 March 2026")
    player.page.reload()
    player.type("ay")
    player.tap("Auto-colour")
    player.expect_row(2, "essay", "GGGGG")
    player.expect_row(1, "salet", "YYBYB")
    player.tap("Review this game")
    assert player.first_call("review")["document"]["date"] == "2026-03-09"


def test_letters_typed_while_the_star_is_slow_start_the_next_row(visit):
    player = visit("words=classic")
    player.type("salet")
    release = player.hold_next("color", lambda: player.tap("Auto-colour"))
    player.type("tit")
    expect(player.best).to_contain_text("Colouring")
    release()
    player.expect_row(1, "salet", "BBYYY")
    player.expect_row(2, "tit", "BBB")


def test_a_slow_star_never_overwrites_newer_colours(visit):
    player = visit("words=classic&moves=salet:BBBBB")
    release = player.hold_next("color", lambda: player.tap("Auto-colour"))
    player.color(1, "YBBBB")
    release()
    player.expect_row(1, "salet", "YBBBB")


def test_a_starred_row_is_not_suspected(visit):
    player = visit("words=classic&date=2026-03-08&moves=salet:BYBBB+guana:GGGGB")
    expect(player.alert("Did you mean")).to_be_visible()
    player.tap("Auto-colour")
    expect(player.page.get_by_role("note")).to_contain_text("No listed answer fits")
    player.page.reload()
    player.expect_best("guano")
    expect(player.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.http
def test_a_feed_outage_breaks_nothing_but_the_star(visit, size, tmp_path):
    with FeedServer({NOW.date(): "elite"}) as feed:
        feed.fault = "500"
        with serving(tmp_path, feed) as address:
            player = visit("words=classic&moves=salet:BBBBB", size, address)
            player.tap("Auto-colour")
            expect(player.alert("The day’s answer isn’t available")).to_be_visible()
            expect(player.best).to_contain_text("words left")
            player.expect_accessible()

            feed.fault = None
            player.tap("Try again")
            player.expect_row(1, "salet", "BBYYY")
            expect(player.page.get_by_role("alert")).to_have_count(0)
