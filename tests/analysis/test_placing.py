"""A played game gets its true day and outcome, or a question."""

import datetime
import os
import random
import time
from functools import cache

import pytest
from command_line import refusal, reply, tarse
from hypothesis import event, given, settings
from hypothesis import strategies as st
from made_up_days import made_up_history

from tarse import Archive, BadOptionError, Solver, puzzle_number
from tarse.analysis.review import days
from tarse.analysis.review.placing import RECENT_DAYS, RIVAL_DAYS, UnsureGameError
from tarse.api.routes import Api
from tarse.history.answers import history_csv
from tarse.rules.calendar import ONE_DAY, local_day
from tarse.rules.patterns import color
from tarse.rules.share import score_text, squares
from tarse.words.bundled import bundled_list

TODAY = datetime.date(2026, 8, 24)
TOMORROW, YESTERDAY, EARLIER = TODAY + ONE_DAY, TODAY - ONE_DAY, TODAY - 3 * ONE_DAY
OLD = datetime.date(2022, 2, 14)
ANSWERS = {
    **made_up_history(TODAY, since=TODAY - RECENT_DAYS * ONE_DAY),
    OLD: "moist",
    datetime.date(2021, 12, 15): "trace",
    TODAY - 2 * ONE_DAY: "kefir",
    EARLIER: "trace",
    YESTERDAY: "essay",
    TODAY: "elite",
    TOMORROW: "catch",
}
MISSES = ["crane", "fight", "might", "sight", "light", "night"]


@cache
def solver(*lacking):
    history = {day: word for day, word in ANSWERS.items() if day not in lacking}
    return Solver(words="classic", history=history, time_limit=0, threads=1)


def place(played, lacking=(), **given):
    return solver(*lacking).place(played, today=TODAY, **given)


def colored(answer, guesses):
    return [(guess, color(answer, guess)) for guess in guesses]


def asks(placing):
    assert (placing.certainty, placing.date) == ("unsure", None)
    return [tuple(choice) for choice in placing.choices]


@pytest.mark.parametrize(
    ("played", "given", "day", "outcome", "source"),
    [
        ("crane elite", {}, TODAY, "won", "answer"),
        ("crane essay", {}, YESTERDAY, "won", "answer"),
        ("crane essay", {"played_on": TODAY}, YESTERDAY, "won", "answer"),
        (colored("trace", ["crane", "trace"]), {"played_on": TODAY}, EARLIER, "won", "answer"),
        (colored("trace", MISSES), {"played_on": TODAY}, EARLIER, "lost", "colors"),
        (MISSES, {"answer": "trace"}, EARLIER, "lost", "answer"),
        (MISSES, {"date": EARLIER}, EARLIER, "lost", "date"),
        (MISSES, {"share": f"Wordle {puzzle_number(EARLIER)} X/6"}, EARLIER, "lost", "share"),
        ("crane moist", {"date": OLD}, OLD, "won", "date"),
        (colored("elite", ["qwert", "elite"]), {"allow": "qwert"}, TODAY, "won", "answer"),
    ],
)
def test_a_game_is_checked_against_its_day(played, given, day, outcome, source):
    assert place(played, **given)[:4] == (day, outcome, "checked", source)


def test_an_answer_that_no_list_has_is_a_valid_last_guess_on_its_day():
    placing = Solver(words="original", history={TODAY: "qwert"}).place("crane qwert", today=TODAY)
    assert placing[:3] == (TODAY, "won", "checked")


def test_a_practice_win_gets_no_day_even_if_its_word_is_tomorrows():
    assert place(colored("catch", ["crane", "catch"]))[:3] == (None, "won", "no_day")
    review = solver().review("crane catch", answer="catch", today=TODAY, words="nyt")
    assert (review.date, review.number, review.date_source) == (TODAY, None, "today")


def test_words_that_end_with_an_old_answer_are_a_question():
    assert asks(place("crane moist")) == [(OLD, "won"), (None, "won")]
    with pytest.raises(UnsureGameError, match="won puzzle 240, 2022-02-14") as caught:
        solver().review("crane moist", today=TODAY)
    assert caught.value.placing == place("crane moist")


def test_a_win_that_fits_only_an_old_day_is_reviewed_but_shares_no_number():
    review = solver().review(colored("moist", ["crane", "moist"]), today=TODAY)
    assert asks(review.placing) == [(OLD, "won"), (None, "won")]
    assert (review.date, review.date_source) == (OLD, "answer")
    assert review.summary.startswith("Wordle 2/6\n")


@pytest.mark.parametrize("given", [{}, {"date": TODAY}])
def test_yesterdays_win_in_six_is_no_loss_for_today(given):
    placing = place([*MISSES[:5], "essay"], **given)
    assert asks(placing)[:2] == [(YESTERDAY, "won"), (TODAY, "lost")]
    assert (placing.moves, placing.outcome) == ((), None)
    assert "elite" not in str(placing.to_dict())


def test_every_choice_settles_its_question():
    for played, said in [
        ([*MISSES[:5], "essay"], {}),
        ("crane moist", {}),
        (colored("trace", MISSES), {"date": TODAY}),
        (colored("elite", MISSES), {"lacking": (TODAY,)}),
    ]:
        choices = asks(place(played, **said))
        assert choices
        for date, outcome in choices:
            chosen = said | {"date": date, "outcome": outcome, "practice": date is None}
            settled = place(played, **chosen)
            assert (settled.date, settled.outcome, settled.choices) == (date, outcome, ())


def test_a_game_on_the_board_is_marked_unchecked_while_its_answer_is_not_known():
    moves = colored("elite", ["crane", "elite"])
    assert place(moves, [TODAY], played_on=TODAY)[:4] == (TODAY, "won", "unchecked", "played_on")
    assert asks(place(moves, [TODAY])) == [(TODAY, "won"), (None, "won")]


def test_a_loss_is_a_question_while_a_later_answer_might_fit_it_too():
    assert (EARLIER, "lost") in asks(place(colored("trace", MISSES), [TODAY]))


def test_a_game_that_fits_no_day_is_a_question_while_a_recent_answer_is_not_known():
    assert asks(place(colored("trace", MISSES), [EARLIER]))[0] == (EARLIER, "lost")


def test_with_no_history_the_feed_shows_that_a_stated_today_was_yesterday(feed):
    feed.answers = ANSWERS
    placing = Solver(words="classic").place(
        [*MISSES[:5], "essay"], date=TODAY, today=TODAY, fetch=True
    )
    assert (asks(placing)[0], feed.requests) == ((YESTERDAY, "won"), [TODAY, YESTERDAY])


def test_an_unfinished_game_is_compared_with_no_answer():
    for answer in ("elite", "trace"):
        placing = place(colored(answer, MISSES[:2]), date=TODAY)
        assert (placing.outcome, placing.reason) == ("unfinished", "unfinished")


@pytest.mark.parametrize(
    ("played", "given"),
    [
        (MISSES, {"date": TOMORROW}),
        (colored("catch", ["catch"]), {"date": TOMORROW}),
        (MISSES, {"share": f"Wordle {puzzle_number(TOMORROW)} X/6"}),
        (["catch"], {"share": f"Wordle {puzzle_number(TOMORROW)} 1/6 🟩🟩🟩🟩🟩"}),
        (MISSES, {"date": "2062-01-01"}),
    ],
)
def test_the_players_tomorrow_is_refused(played, given):
    with pytest.raises(BadOptionError, match="has not begun") as caught:
        place(played, **given)
    assert caught.value.code == "future_day"


def test_a_bot_takes_a_whole_share_from_east_of_itself(monkeypatch):
    monkeypatch.setattr(days, "local_day", lambda: TODAY)
    header = f"Wordle {puzzle_number(TOMORROW)} 1/6"
    assert solver().place("catch", share=f"{header} 🟩🟩🟩🟩🟩").date == TOMORROW
    with pytest.raises(BadOptionError, match="has not begun"):
        solver().place("catch", share=header)


@pytest.mark.parametrize("played", [MISSES, colored("trace", MISSES)])
def test_the_answer_of_a_lost_game_is_shown_only_on_request(played):
    hidden = solver().review(played, date=EARLIER, today=TODAY)
    assert "trace" not in str(hidden.to_dict())
    shown = solver().review(played, date=EARLIER, today=TODAY, reveal=True)
    assert (shown.answer, shown.solver_moves[-1].word) == ("trace", "trace")
    assert (hidden.answer_hidden, hidden.solver_guesses) == (True, len(shown.solver_moves))


@pytest.fixture
def history(tmp_path):
    path = tmp_path / "history.csv"
    path.write_text(history_csv(ANSWERS))
    return "--words classic --time-limit 0 --history", path


@pytest.fixture
def clock(monkeypatch):
    """Sets this computer's time zone, and the instant."""
    before = os.environ.get("TZ")

    def move(zone, instant):
        os.environ["TZ"] = zone
        time.tzset()
        monkeypatch.setattr(days, "local_day", lambda: local_day(instant))

    yield move
    os.environ.pop("TZ", None)
    os.environ.update({} if before is None else {"TZ": before})
    time.tzset()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs TZ")
def test_the_terminal_goes_by_its_own_date(history, clock):
    clock("AEST-10", datetime.datetime(2026, 8, 23, 22, tzinfo=datetime.UTC))  # 08:00 in Sydney
    assert tarse("review crane elite", *history).out.startswith(f"Puzzle 1,892, {TODAY}.")
    clock("CDT5", datetime.datetime(2026, 8, 25, 1, tzinfo=datetime.UTC))  # 20:00 in Chicago
    practice = reply("review crane catch --answer catch", *history)
    assert (practice["date"], practice["placing"]["certainty"]) == (None, "no_day")
    assert refusal("review", *MISSES, "--date", TOMORROW, *history)["code"] == "future_day"
    assert "--outcome" in refusal("review crane moist", *history)["message"]
    lost = tarse("review", *MISSES, "--date", EARLIER, *history).out
    assert ("trace" in lost.lower(), "--reveal" in lost) == (False, True)


def test_a_terminal_asks(history, monkeypatch):
    monkeypatch.setattr(days, "local_day", lambda: TODAY)
    monkeypatch.setattr("tarse.cli.day_question.is_watched", lambda: True)
    run = tarse("review", *MISSES[:5], "essay --date", TODAY, *history, stdin="9\n1\n")
    assert f"1  I won puzzle 1,891, {YESTERDAY}" in run.err
    assert run.out.startswith(f"Puzzle 1,891, {YESTERDAY}.")


# Answers repeat on one day in nine, as the real ones have come to.
FIRST, LAST = datetime.date(2026, 2, 2), datetime.date(2026, 10, 12)


@cache
def repeating_history():
    history, chance = dict(made_up_history(LAST + (RIVAL_DAYS + 2) * ONE_DAY)), random.Random(1)
    for day in [day for day in history if day >= FIRST][::9]:
        history[day] = history[day - chance.randrange(2, 1600) * ONE_DAY]
    return Solver(words="classic", history=history, threads=1), Archive(history).history()


def played_game(answer, chance):
    """Mostly words that fit, as a player's are. A careless player loses."""
    answers, care = bundled_list("classic"), chance.choice([0.0, 0.5, 1.0, 1.0])
    guesses, fitting = [], answers
    while len(guesses) < 6 and answer not in guesses:
        guesses.append(guess := chance.choice(fitting if chance.random() < care else answers))
        fitting = [word for word in fitting if color(word, guess) == color(answer, guess)]
    return guesses


def entered(way, day, today, answer, guesses):
    """A request as the page makes it for one way of entering a game."""
    moves = [{"word": word, "pattern": pattern} for word, pattern in colored(answer, guesses)]
    score = score_text(len(guesses) if answer in guesses else None, 6, False)
    rows = "\n".join(squares(move["pattern"]) for move in moves)
    return {
        "words": {"guesses": guesses},
        "answer": {"guesses": guesses, "answer": answer},
        "day": {"guesses": guesses, "date": day},
        "share": {"guesses": guesses, "share": f"Wordle {puzzle_number(day):,} {score}\n{rows}"},
        "header": {"guesses": guesses, "share": f"Wordle {puzzle_number(day):,} {score}"},
        "summary": {"guesses": guesses, "share": f"Wordle {score}\n{rows}"},
        "screenshot": {"moves": moves},
        "board": {"moves": moves, "played_on": today},
    }[way] | {"today": today}


WAYS = ["words", "answer", "day", "share", "header", "summary", "screenshot", "board"]


@settings(max_examples=300)
@given(
    day=st.dates(FIRST, LAST),
    days_later=st.integers(0, 3) | st.integers(0, RIVAL_DAYS - 1),
    way=st.sampled_from(WAYS),
    zone=st.integers(-12, 14),
    hour=st.integers(0, 23),
    seed=st.integers(0, 10**6),
)
def test_a_game_gets_its_true_day_or_a_question(day, days_later, way, zone, hour, seed):
    base, history = repeating_history()
    today, answer = day + days_later * ONE_DAY, history[day]
    offset = datetime.timezone(datetime.timedelta(hours=zone))
    now = datetime.datetime.combine(today, datetime.time(hour), offset)
    # The server knows the answers of days that have not begun for this player.
    server = Api(base, Archive(history, now=lambda: now))
    guesses = played_game(answer, random.Random(seed))
    placing = server.call("place", entered(way, day, today, answer, guesses))
    event(f"{way}: {placing['certainty']}")

    if placing["certainty"] == "checked":
        assert placing["date"] == str(day)
        assert placing["outcome"] == ("won" if answer in guesses else "lost")
    else:
        assert (placing["certainty"], placing["date"]) == ("unsure", None)
        assert all(
            each["date"] is None or each["date"] <= str(today) for each in placing["choices"]
        )
    # A question is no way out where the evidence is plain.
    rivals = [d for d in history.days_of(answer, today + ONE_DAY) if (today - d).days < RIVAL_DAYS]
    plain_win = answer in guesses and days_later < RECENT_DAYS and rivals == [day]
    if way in ("share", "header") or (plain_win and way != "words"):
        assert placing["certainty"] == "checked"
