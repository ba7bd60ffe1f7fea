import re
from urllib.parse import quote

from playwright.sync_api import expect

from browser.player import moves_against
from tarse.rules.patterns import color

SHARE = "Wordle 1,725 3/6\n\n⬛⬛🟨🟨🟨\n🟨🟨⬛🟨🟩\n🟩🟩🟩🟩🟩"
LOSING = ["salet", "title", "fuzzy", "mamma", "queue", "vivid"]


def test_a_won_game_is_reviewed_and_its_summary_gives_no_word_away(visit, size):
    moves = "salet:BBYYY+title:YYBYG+elite:GGGGG"
    clipboard = ["clipboard-read", "clipboard-write"]
    player = visit(f"words=classic&moves={moves}", size, permissions=clipboard)
    player.tap("Review this game")
    moves = player.page.get_by_role("region", name="Your moves").get_by_role("listitem")
    expect(moves).to_have_count(3)
    expect(moves.last).to_contain_text("Skill 100")
    player.press(moves.first.get_by_text("7 of 2,309 words left"))
    expect(moves.first.get_by_text(re.compile("elite, .*title"))).to_be_visible()

    totals = player.page.get_by_role("region", name="Totals")
    expect(totals).to_contain_text(re.compile(r"Skill \d+ of 100Luck \d+ of 100"))
    expect(par := totals.get_by_text(re.compile(r"^Par: .*3\.41"))).to_be_hidden()
    player.press(totals.get_by_text("What the scores mean"))
    expect(par).to_be_visible()
    review = player.first_call("review")["document"]
    expect(moves).to_contain_text([move["comment"] for move in review["moves"]])
    expect(player.page.get_by_role("region", name="Advice")).to_have_text(review["advice"])
    own_game = player.page.get_by_role("region", name="Beside tarse’s game")
    expect(own_game.get_by_role("img", name="tarse:")).to_be_visible()
    player.expect_accessible()

    player.tap("Copy summary")
    expect(player.button("Copied")).to_be_visible()
    summary = player.page.evaluate("navigator.clipboard.readText()").lower()
    assert "skill" in summary
    assert not re.search("salet|title|elite", summary)


def test_a_review_from_pasted_share_text(visit, size):
    player = visit("view=review&words=classic", size)
    player.page.get_by_label("Your guesses").fill("SALET, title elite")
    player.page.get_by_label("Share text", exact=True).check()
    player.page.get_by_label("Pasted share text").fill(SHARE)
    player.expect_accessible()
    player.tap("Review my game")
    expect(player.heading("Solved in 3")).to_be_visible()
    player.page.reload()
    expect(player.page.get_by_text("Wordle 1,725, normal mode")).to_be_visible()


def test_a_lost_game_takes_its_answer_from_the_day(visit):
    player = visit("view=review&words=classic")
    player.page.get_by_label("Your guesses").fill(" ".join(LOSING))
    player.page.get_by_label("A day", exact=True).check()
    player.tap("Review my game")
    player.tap("I lost today")
    expect(player.heading("Out of guesses")).to_be_visible()
    moves = player.page.get_by_role("region", name="Your moves")
    expect(moves).to_contain_text("100.00 expected guesses, 100% to lose Better: The answer")
    assert "elite" not in player.page.content().lower()
    player.expect_accessible()


def test_a_lost_game_is_reviewed_in_its_own_colours_and_spoils_nothing(visit):
    player = visit(f"words=classic&moves={moves_against('catch', *LOSING)}")
    player.tap("Review this game")
    expect(player.page.get_by_role("region", name="Your moves")).to_be_visible()
    review = player.first_call("review")["document"]
    shown = [move["pattern"] for move in review["moves"]]
    assert shown == [color("catch", guess) for guess in LOSING]
    assert "elite" not in str(review) + player.page.content()  # today's answer


def test_a_share_that_does_not_fit_the_guesses_says_how(visit):
    player = visit("view=review&words=classic")
    player.page.get_by_label("Share text", exact=True).check()
    for guesses, share, message in [
        ("salet title", SHARE, "3 guesses"),
        ("salet title elite", SHARE.replace("1,725", "1,724"), "2026-03-09"),
    ]:
        player.page.get_by_label("Your guesses").fill(guesses)
        player.page.get_by_label("Pasted share text").fill(share)
        player.tap("Review my game")
        expect(player.alert("The share text doesn’t fit")).to_contain_text(message)


def test_six_guesses_with_no_answer_are_not_taken_for_a_win(visit):
    player = visit("view=review&words=classic", "phone")
    player.page.get_by_label("Your guesses").fill(" ".join(LOSING))
    player.tap("Review my game")
    expect(player.alert("How did the game end?")).to_be_visible()
    player.expect_accessible()
    player.page.get_by_label("Answer", exact=True).fill("elite")
    player.tap("Review my game")
    expect(player.heading("Out of guesses")).to_be_visible()


def test_the_form_follows_what_was_last_typed(visit):
    player = visit("view=review&words=classic")
    guesses, answer = map(player.page.get_by_label, ["Your guesses", re.compile("^Answer$")])
    guesses.fill("salet title elitw")
    player.tap("Review my game")
    expect(player.alert("ELITW")).not_to_contain_text("word set")
    guesses.fill("salet title elite")
    player.tap("Review my game")
    expect(player.heading("Solved in 3")).to_be_visible()

    player.page.go_back()
    player.page.go_back()
    expect(guesses).to_have_value("salet title elite")
    player.tap("Review my game")
    player.tap("Review another")
    expect(answer).to_have_value("")
    guesses.fill("salet essay")
    player.tap("Review my game")
    expect(player.heading("Solved in 2")).to_be_visible()


def test_a_review_says_which_day_its_answer_was(visit):
    player = visit("view=review&words=classic&guesses=salet+essay&answer=essay")
    expect(player.page.get_by_text("Wordle 1,724, normal mode, 9 Mar 2026")).to_be_visible()


def test_a_share_without_a_star_is_of_normal_mode_whatever_the_settings(visit):
    player = visit(
        f"view=review&words=classic&mode=hard&guesses=salet+title+elite&share={quote(SHARE)}"
    )
    expect(player.page.get_by_text("Wordle 1,725, normal mode")).to_be_visible()
    expect(player.page.get_by_role("region", name="Share it")).not_to_contain_text("*")


def test_several_boards_cannot_be_reviewed(visit):
    player = visit("words=classic&boards=4&moves=salet:BBYYY,BBBBB,BBBBB,BBBBB")
    player.view("Review")
    expect(player.page.get_by_role("note")).to_contain_text("4 boards cannot be reviewed")
    expect(player.page.get_by_label("Your guesses")).to_have_value("")


def test_a_refused_review_keeps_what_was_typed(visit):
    player = visit("view=review&words=classic")
    player.page.get_by_label("Your guesses").fill("salet <b>x</b>")
    player.tap("Review my game")
    expect(player.page.get_by_role("alert")).to_contain_text(re.compile("<b>x</b>", re.I))
    expect(player.page.get_by_label("Your guesses")).to_have_value("salet <b>x</b>")
