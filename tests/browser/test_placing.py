"""A game entered on the page gets its own day, in any time zone, or a question."""

import datetime
import re

import pytest
from feed_server import FeedServer, made_up_answer
from playwright.sync_api import expect

from browser.drawn_boards import screenshot
from browser.player import moves_against
from browser.serving import TODAY, serving
from browser.test_journal import MISSES, kept, status
from browser.test_screenshot import choose

REVIEW = "view=review&words=classic"
THREE_DAYS_AGO = TODAY - datetime.timedelta(3)


def review(player, guesses, source=None):
    player.page.get_by_label("Your guesses").fill(guesses)
    if source:
        player.page.get_by_label(source, exact=True).check()
    player.tap("Review my game")


def picture(chromium, answer, *guesses):
    return screenshot(chromium, moves_against(answer, *guesses).replace("+", " "))


def test_in_sydney_at_eight_todays_win_is_todays(visit):
    player = visit(REVIEW, "phone", timezone_id="Australia/Sydney")
    player.move_clock("2026-03-11T08:00:00+11:00")
    review(player, "salet elite")
    expect(status(player, "In your journal for 10 Mar 2026")).to_be_visible()
    player.tap("Review another")
    review(player, "salet catch")
    expect(player.button("Copy summary")).to_be_attached()
    expect(status(player, "In your journal for 11 Mar 2026")).to_be_in_viewport(ratio=1)
    assert kept(player) == {"2026-03-10": "salet elite", "2026-03-11": "salet catch"}


def test_in_chicago_in_the_evening_tomorrow_has_not_begun(visit):
    player = visit(REVIEW, "phone", timezone_id="America/Chicago")
    player.move_clock("2026-03-09T20:00:00-05:00")
    review(player, "salet elite")  # a practice word that happens to be tomorrow's answer
    player.tap("I won a practice game")
    expect(player.button("Copy summary")).to_be_attached()
    expect(status(player, "Not kept")).to_be_in_viewport(ratio=1)
    expect(player.page.get_by_role("main")).not_to_contain_text("10 Mar")

    player.page.goto(f"./?{REVIEW}&guesses={'+'.join(MISSES)}&day=2026-03-10")
    player.tap("Show it")
    expect(player.alert("has not begun")).to_be_visible()
    assert (kept(player), "elite" in player.page.content()) == ({}, False)


def test_a_screenshot_of_a_loss_of_three_days_ago_gets_its_own_day(visit, chromium):
    player = visit(REVIEW)
    choose(player, picture(chromium, made_up_answer(THREE_DAYS_AGO), *MISSES))
    expect(status(player, "In your journal for 7 Mar 2026")).to_be_visible()
    expect(player.heading("Out of guesses")).to_be_visible()


def test_a_screenshot_of_an_older_win_in_solve_gets_its_own_day(visit, chromium):
    player = visit("words=classic", "phone")
    choose(player, picture(chromium, "essay", "salet", "essay"))
    expect(status(player, "In your journal for 9 Mar 2026")).to_be_visible()

    answer = made_up_answer(datetime.date(2026, 1, 5))
    choose(player, picture(chromium, answer, "salet", answer))
    expect(player.alert("Not kept yet. Which puzzle was it?")).to_be_visible()
    player.expect_accessible()
    player.tap("5 Jan 2026")
    expect(status(player, "In your journal for 5 Jan 2026")).to_be_visible()
    assert list(kept(player)) == ["2026-01-05", "2026-03-09"]


def test_yesterdays_win_in_six_with_the_day_left_as_it_is_gets_a_question(visit):
    player = visit(REVIEW, "phone")
    review(player, " ".join([*MISSES[:5], "essay"]), "A day")
    expect(player.alert("How did the game end?")).to_be_in_viewport()
    assert (kept(player), "elite" in str(player.calls())) == ({}, False)
    player.tap("I won on 9 Mar 2026")
    expect(status(player, "In your journal for 9 Mar 2026")).to_be_visible()
    expect(player.heading("Solved in 6")).to_be_visible()


def test_two_words_and_no_more_get_a_question(visit):
    player = visit(REVIEW)
    review(player, f"crane {made_up_answer(datetime.date(2022, 2, 14))}")
    expect(player.button("I won on 14 Feb 2022")).to_be_visible()
    assert kept(player) == {}


def test_a_kept_game_is_offered_the_mode_of_its_share(visit):
    player = visit(REVIEW)
    review(player, "salet elite")
    expect(status(player, "In your journal")).to_be_visible()
    player.tap("Review another")
    player.page.get_by_label("Share text", exact=True).check()
    player.page.get_by_label("Pasted share text").fill("Wordle 1,725 2/6*")
    review(player, "salet elite")
    player.tap("Change to hard mode")
    player.view("Journal")
    expect(player.button(re.compile(r"^10 Mar 2026 2.6\*"))).to_be_visible()


def test_a_normal_screenshot_while_settings_has_hard_is_offered_as_normal(visit, chromium):
    player = visit(REVIEW)
    player.choose("Hard")
    choose(player, picture(chromium, "elite", "salet", "crony", "elite"))
    player.tap("Review it as normal mode")
    expect(player.page.get_by_text("Wordle 1,725, normal mode")).to_be_visible()
    expect(status(player, "In your journal for 10 Mar 2026")).to_be_visible()


def test_a_win_with_an_allowed_word_is_checked_and_gets_its_figures(visit):
    player = visit("words=classic")
    player.play(1, "qwert", "BBYBY")
    player.tap("My game took it")
    player.play(2, "elite", "GGGGG")
    expect(status(player, "In your journal")).to_have_text("In your journal for 10 Mar 2026.")
    player.view("Journal")
    expect(player.button(re.compile("^10 Mar 2026 2.6.*Skill"))).to_be_visible()


@pytest.mark.http
def test_a_win_while_the_feed_is_down_is_marked_unchecked_and_checked_later(visit, tmp_path):
    with FeedServer({TODAY: "elite"}) as feed:
        feed.fault = "500"
        with serving(tmp_path, feed) as address:
            player = visit("words=classic", address=address)
            player.play(1, "crony", "GGGGG")
            expect(status(player, "It is unchecked")).to_be_visible()
            player.view("Journal")
            expect(player.button(re.compile("^10 Mar.*Unchecked"))).to_be_visible()
            feed.fault = None
            player.page.reload()
            expect(player.button(re.compile("^10 Mar.*does not fit"))).to_be_visible()
