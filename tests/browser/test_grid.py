from urllib.parse import quote

from made_up_chats import share
from playwright.sync_api import expect

from browser.serving import TODAY
from tarse.rules.calendar import puzzle_number
from tarse.rules.patterns import color

NUMBER = puzzle_number(TODAY)


def test_todays_grid_names_no_word_until_it_is_asked_to(visit):
    player = visit("view=review&words=classic", "phone")
    player.page.get_by_label("Share text", exact=True).check()
    player.page.get_by_label("Pasted share text").fill(share(NUMBER, "BBYYY", "YYBYG", "GGGGG"))
    player.tap("Review my game")
    rows = player.page.get_by_role("region", name="What each row").get_by_role("listitem")
    expect(rows).to_have_count(3)
    assert "elite" not in player.page.content()
    player.tap("Show the words and the answer")
    expect(rows.last).to_contain_text("1 wordelite")
    player.expect_accessible()

    player.page.reload()
    expect(player.button("Show the words and the answer")).to_be_visible()
    player.tap("Add the guesses")
    player.page.get_by_label("Your guesses").fill("salet title elite")
    player.tap("Review my game")
    expect(player.heading("Solved in 3")).to_be_visible()


def test_a_link_to_an_older_grid_shows_its_words(visit):
    text = share(NUMBER - 2, color("guano", "salet"), "GGGGG")
    player = visit(f"view=review&share={quote(text)}")
    rows = player.page.get_by_role("region", name="What each row").get_by_role("listitem")
    expect(rows.last).to_contain_text("guano")
    expect(rows.first).not_to_contain_text("salet")
    player.press(rows.first.get_by_role("button", name="Show all"))
    expect(rows.first).to_contain_text("salet")
