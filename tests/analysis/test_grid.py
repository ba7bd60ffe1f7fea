"""The review of share text that has no words."""

import datetime
import itertools
import random
from collections import UserString as Whole  # one argument, whatever its spaces

import pytest
from command_line import refusal, reply
from command_line import tarse as run
from made_up_chats import share

import tarse
from tarse.daily.store import LocalStore
from tarse.rules.modes import broken_rule

DAY = datetime.date(2024, 4, 6)  # puzzle 1,022
ROWS = "BBYYY", "YYBYG", "GGGGG"  # of SALET, TITLE and ELITE
WON, LOST = share(1022, *ROWS), share(1022, *[ROWS[0]] * 6)
solver = tarse.Solver(words="classic", history={DAY: "elite"})


def after(days):
    return DAY + datetime.timedelta(days)


def test_each_row_has_just_the_words_that_make_it():
    review = solver.review(share=WON)
    assert (review.number, review.outcome, review.answer, review.fits) == (
        1022,
        "won",
        "elite",
        True,
    )
    for row, pattern in zip(review.rows, ROWS, strict=True):
        making = [word for word in solver.word_set.guesses if tarse.color("elite", word) == pattern]
        assert (row.pattern, row.fitting, sorted(row.words)) == (pattern, len(making), making)
    first = review.rows[0]
    assert first.words.index("valet") < first.familiar <= first.words.index("salet")


@pytest.mark.parametrize(("text", "days"), [(WON, 0), (WON, 1), (LOST, 0), (LOST, 100)])
def test_the_answer_stays_hidden_from_one_who_may_not_have_finished(text, days):
    def fetch(day):
        raise AssertionError("the answer is not even looked up")

    review = solver.review(share=text, today=after(days), fetch=fetch)
    other = solver.review(share=text, today=after(days), history={DAY: "crane"})
    assert review.answer_hidden
    assert review == other
    assert solver.review(share=text, today=after(days), reveal=True).answer == "elite"


def test_a_day_to_come_is_refused_even_if_it_is_asked_for():
    with pytest.raises(tarse.BadOptionError, match="has not begun"):
        solver.review(share=WON, today=after(-1), reveal=True)


def test_a_given_answer_is_used_and_says_nothing_of_the_days():
    review = solver.review(share=WON, today=DAY, answer="ELITE", history={DAY: "crane"})
    assert (review.answer, review.rows[-1].words) == ("elite", ("elite",))
    with pytest.raises(tarse.UnknownWordError):
        solver.review(share=WON, answer="qqqqq")


def test_a_grid_that_no_word_makes_is_probably_another_days():
    review = solver.review(share=share(1022, "BBYYY", "YGYGY", "GGGGG"))
    assert (review.fits, review.rows[1].fitting) == (False, 0)
    assert "row 2 against that day's answer, so the grid is probably another" in review.notes[0]
    assert "elite" not in str(review.to_dict())


def test_hard_mode_leaves_just_the_words_of_some_legal_game():
    words = [word for word in solver.word_set.answers if set(word) <= set("aelrstp")]
    small, dice, narrowed = tarse.Solver(answers=words, guesses=words), random.Random(1), 0
    for _ in range(200):
        *_, answer = played = dice.sample(words, 3)
        patterns = [tarse.color(answer, word) for word in played]
        rows = [[w for w in words if tarse.color(answer, w) == pattern] for pattern in patterns]
        legal = [
            game
            for game in itertools.product(*rows)
            for moves in [list(map(tarse.Move, game, patterns))]
            if not any(broken_rule(game[at], moves[:at], "hard") for at in range(1, 3))
        ]
        review = small.review(share=share(500, *patterns, hard=True), answer=answer)
        expected = [sorted(set(row)) for row in zip(*legal, strict=True)] or rows
        assert [list(row.words) for row in review.rows] == expected
        assert review.mode == ("hard" if legal else "normal")
        narrowed += expected != rows
    assert narrowed


def test_polite_masks_offensive_words():
    text = share(1022, tarse.color("witch", "bitch"), "GGGGG")
    assert "bitch" in solver.review(share=text, answer="witch").rows[0].words
    assert "b****" in solver.review(share=text, answer="witch", polite=True).rows[0].words


def test_what_is_missing_is_named():
    numberless = WON.replace("1,022 ", "")
    assert solver.review(share=numberless, date=DAY).answer == "elite"
    for text, message in [
        (numberless, "give its `answer` or `date`"),
        (share(1000, *ROWS), "no answer for 2024-03-15"),
        ("Wordle 1,022 3/6", "no guesses"),
    ]:
        with pytest.raises(tarse.InputError, match=message):
            solver.review(share=text)


def test_in_the_terminal():
    LocalStore().add_days({DAY: "elite"})
    text = run("review --words classic --share", Whole(WON)).out
    assert text.startswith("Puzzle 1,022, 2024-04-06. Won in 3. The answer was elite.")
    assert "3  GGGGG  could be 1 word\n   elite" in text
    hidden = run("review --words classic --share", Whole(LOST)).out
    assert "--reveal" in hidden
    assert "elite" not in hidden
    document = reply("review --words classic --no-polite --share", Whole(WON))
    assert document == solver.review(share=WON).to_dict()
    assert refusal("review --outcome lost --share", Whole(WON))["code"] == "bad_share"
