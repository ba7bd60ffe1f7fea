import re

import pytest
from playwright.sync_api import expect

from browser.serving import TODAY
from browser.site_host import BUILT
from tarse.daily.result import rating


@pytest.mark.http
def test_a_result_that_is_on_its_way_fills_itself_in(visit):
    player = visit("", "phone")
    page = player.page
    error = {"error": {"code": "not_found", "message": "the result is still being computed"}}
    waiting = {"status": 404, "headers": {"Retry-After": "1"}, "json": error}
    page.route("**/daily*", lambda route: route.fulfill(**waiting))
    player.view("Today")
    expect(player.alert("On its way")).to_be_visible()
    page.unroute("**/daily*")
    expect(page.get_by_role("region", name="Wins soonest")).to_be_visible(timeout=300_000)


def test_today_shows_the_days_result_and_starts_a_game_with_the_opener(visit):
    player = visit("view=today", "phone")
    card = player.page.get_by_role("region", name="Tells you most")
    expect(card).to_be_visible(timeout=300_000)
    if BUILT:
        results = player.page.request.get("./data/index.json").json()["results"]
        stored = next(it for it in results if it["day"] == str(TODAY))
        opener = {"word": stored["entropy_word"], "bits": stored["bits"]}
    else:
        opener = player.page.request.get("./api/v1/daily").json()["entropy"]
    expect(card).to_contain_text(f"{opener['bits']:.2f} bits")
    expect(card).to_contain_text(f"Rated {rating(opener['bits'])}")
    expect(player.page.get_by_text("10 March 2026 · Wordle 1,725")).to_be_visible()
    expect(
        player.heading(re.compile(f"How {opener['word']} splits the .* classic answers"))
    ).to_be_visible()
    player.expect_accessible()

    lead = player.page.get_by_role("region", name="Wins soonest").get_by_role("button")
    word = lead.get_attribute("aria-label").split()[-1]
    player.press(lead)
    player.expect_row(1, word, "BBBBB")


@pytest.mark.http
def test_a_history_that_is_behind_is_owned_up_to_and_never_mixed_with_a_fuller_one(visit):
    player = visit("words=classic")
    page = player.page
    early = {
        "date": "2026-03-10",
        "number": 1725,
        "entropy": {"word": "raise", "bits": 5.9, "rating": "good", "pool": 2309},
        "optimal": {"word": "tarse", "expected_guesses": 3.4, "proven": False},
        "days_behind": 160,
        "updating": True,
        "notices": [{"code": "stale_history", "message": "160 days are missing."}],
    }
    page.route("**/daily*", lambda route: route.fulfill(json=early))
    with page.expect_response("**/split") as split:
        player.view("Today")
    expect(page.get_by_role("note")).to_contain_text("160 days are missing")
    expect(page.get_by_text("about the 2,309 classic answers not known to be used")).to_be_visible()
    expect(player.heading("splits the")).to_have_count(0)

    body = {"words": "unused", "guess": "raise", "date": "2026-03-10"}
    pool = page.request.post(split.value.url, data=body).json()["remaining"]
    early |= {"days_behind": 0, "updating": False, "notices": []}
    early["entropy"]["pool"] = pool
    page.clock.fast_forward(5000)
    expect(player.heading("How raise splits the")).to_be_visible()
    expect(page.get_by_role("note")).to_have_count(0)


@pytest.mark.http
def test_advice_says_that_the_forecast_is_behind_and_is_renewed_once_it_is_not(visit):
    player = visit("words=classic")
    page = player.page
    offer = page.request.get("/api/v1/game").json()
    offer["history"] = {"days_behind": 9, "catching_up": True, "message": "9 days are missing."}
    page.route("**/game*", lambda route: route.fulfill(json=offer))
    page.goto("./?moves=sease:YYYYB")
    expect(player.best).to_contain_text("left")
    expect(page.get_by_text("9 days are missing")).to_be_visible()

    offer["history"] = {"days_behind": 0, "catching_up": False, "message": None}
    with page.expect_request("**/suggest"):
        page.clock.fast_forward(5000)
    expect(page.get_by_text("days are missing")).to_have_count(0)


def test_a_day_with_no_result(visit):
    player = visit("view=today&date=2025-01-01")
    expect(player.alert("No opener for this day")).to_be_visible()
    expect(player.heading("How it is found")).to_be_visible()
    player.expect_accessible()
