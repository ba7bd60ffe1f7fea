"""Puzzles, their codes, and drills: in the library, the terminal and over HTTP."""

import datetime
import json
from collections import Counter

import pytest
from command_line import refusal, reply, tarse
from live_server import TODAY, live_server

from tarse import (
    BadMoveError,
    BadOptionError,
    IllegalGuessError,
    Solver,
    UnknownWordError,
    puzzle_number,
)
from tarse.rules.calendar import ONE_DAY, local_day

CLASSIC = "--words classic --threads 1 --time-limit none"
FEW = ["asset", "catch", "elite", "essay", "title"]
YESTERDAY, TOMORROW = TODAY - ONE_DAY, TODAY + ONE_DAY
HISTORY = {YESTERDAY: "essay", TODAY: "elite", TOMORROW: "catch"}


@pytest.fixture(scope="module")
def solver():
    return Solver(words="classic", history=HISTORY, threads=1, time_limit=None)


def word_of(puzzle):
    return puzzle.hint(level=4).word


def test_a_puzzle_keeps_its_answer_until_it_is_over(solver):
    puzzle = solver.puzzle(answer="ELITE")
    assert puzzle.guess(" Salet ") == ("salet", "BBYYY")
    assert (puzzle.over, puzzle.won, puzzle.answer) == (False, False, None)
    assert "elite" not in repr(puzzle) + json.dumps(puzzle.state().to_dict())
    assert puzzle.guess("elite").pattern == "GGGGG"
    assert (puzzle.over, puzzle.won, puzzle.answer, len(puzzle.moves)) == (True, True, "elite", 2)
    with pytest.raises(BadMoveError, match="won"):
        puzzle.guess("crane")


def test_a_refused_guess_takes_no_turn_and_the_last_one_loses(solver):
    puzzle = solver.puzzle(answer="elite", mode="hard", max_guesses=2)
    puzzle.guess("salet")
    for word, error in [
        ("qqqqq", UnknownWordError),
        ("", UnknownWordError),
        ("crane", IllegalGuessError),
    ]:
        with pytest.raises(error) as caught:
            puzzle.guess(word)
        assert caught.value.row == 2
    puzzle.guess("title")
    assert (puzzle.over, puzzle.won, puzzle.answer) == (True, False, "elite")


def test_a_draw_goes_by_the_weights_and_a_seed_repeats_it():
    solver = Solver(answers={"batch": 1, "catch": 9})
    words = [word_of(solver.puzzle(seed=seed)) for seed in range(200)]
    assert 10 <= Counter(words)["batch"] <= 30
    assert words[:30] == [word_of(solver.puzzle(seed=seed)) for seed in range(30)]
    assert {word_of(solver.puzzle()) for _ in range(300)} == {"batch", "catch"}


def test_no_draw_is_the_answer_of_a_day_that_it_is_anywhere(solver):
    drawn = [word_of(solver.puzzle(seed=seed, today=TODAY)) for seed in range(3)]
    history = dict(zip(HISTORY, drawn, strict=True))
    for seed, word in enumerate(drawn):
        assert word_of(solver.puzzle(seed=seed, today=TODAY, history=history)) not in drawn
        fetched = solver.puzzle(seed=seed, today=TODAY, fetch=lambda _, word=word: word)
        assert word_of(fetched) != word


def test_a_past_puzzle_is_past_for_the_player(solver):
    assert word_of(solver.puzzle(date=YESTERDAY, today=TODAY)) == "essay"
    assert word_of(solver.puzzle(date=TODAY, today=TOMORROW)) == "elite"
    for day in (TODAY, TOMORROW):
        with pytest.raises(BadOptionError, match="not past") as caught:
            solver.puzzle(date=day, today=TODAY)
        assert caught.value.code == "spoiler"


def test_a_past_answer_that_the_list_lacks_can_be_won(solver):
    puzzle = solver.puzzle(date=YESTERDAY, today=TODAY, history={YESTERDAY: "qwert"})
    assert puzzle.hint(level=3).probability == 1
    assert puzzle.guess("qwert").pattern == "GGGGG"


def test_a_code_hides_its_word_and_opens_no_current_answer(solver):
    codes = {word: solver.puzzle(answer=word).state().code for word in FEW}
    assert codes["asset"] == "182cb472f2435db97"  # links that were sent must keep opening
    for word, code in codes.items():
        assert word.encode().hex() not in code
        if word in ("elite", "catch"):
            with pytest.raises(BadOptionError, match="would spoil") as caught:
                solver.puzzle(code=code, today=TODAY)
            assert word not in json.dumps(caught.value.to_dict())
        else:
            assert word_of(solver.puzzle(code=f" {code.upper()}", today=TODAY)) == word
    with pytest.raises(BadOptionError, match="not among") as caught:
        solver.puzzle(code=codes["asset"], length=6)
    assert "asset" not in json.dumps(caught.value.to_dict())


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--code 1abc", "cut short"),
        ("--code é", "cut short"),
        ("--seed 1 --number 5", "--number cannot go with --seed"),
        ("--number 5", "no answer for 2021-06-24"),
        ("--number -1", "no puzzle #-1"),
        (f"--date {local_day()}", "not past"),
        (f"--number {puzzle_number(local_day()) + 9}", "not past"),
        ("--number 5 --length 6", "not the daily game's words"),
        ("qqqqq --seed 1", "not a valid guess"),
    ],
)
def test_a_refusal_names_its_cause(flags, cause):
    assert cause in refusal("practice", flags)["message"]


def test_the_terminal_plays_hints_and_reviews(feed, home):
    feed.answers = {YESTERDAY: "elite"}
    lines = ["salet", "qqqqq", "hint", "hint", "title", "hint word", "elite"]
    run = tarse("practice --date", YESTERDAY, CLASSIC, stdin="\n".join(lines))
    assert "not a valid guess" in run.err
    shown = ["salet  BBYYY", "3 vowels", "A letter repeats", "It is ELITE", "Solved in 3", "Skill"]
    assert sorted(shown, key=run.out.index) == shown
    assert "elite" not in run.out.partition("> hint word")[0].lower()
    assert not home.exists()


def test_the_terminal_leaves_unspoiled_and_gives_a_code_for_the_same_word(solver):
    out = tarse("practice --seed 3", CLASSIC, stdin="crane\nquit").out
    word = word_of(solver.puzzle(seed=3))
    assert word not in out.lower()
    assert reply("practice", word, "--code", out.split()[-1], CLASSIC)["won"]


def test_in_four_letters_hint_is_a_guess():
    out = tarse("practice --seed 1 --length 4", stdin="hint\n/hint").out
    assert (" 1  hint  " in out, "vowel" in out) == (True, True)


def test_a_server_referees_and_shows_no_current_answer(feed):
    feed.answers = HISTORY
    with live_server() as client:
        game = {"words": "classic", "today": str(TODAY)}
        past = client.ask("practice", **game, date=str(YESTERDAY), guesses=["sease"], steps=[1])
        assert (past["moves"][0]["pattern"], past["answer"]) == ("YYYYB", None)
        assert (len(past["hint"]["clues"]), "essay" in str(past).lower()) == (1, False)
        won = client.ask("practice", **game, code=past["code"], guesses=["essay"])
        assert (won["won"], won["answer"]) == (True, "essay")
        sent = client.ask("practice", **game, answer="elite")["code"]
        for asked in ({"date": str(TODAY)}, {"code": sent}):
            assert client.ask("practice", 400, **game, **asked)["code"] == "spoiler"
        # With no `today`, yesterday in UTC may still be the player's day.
        assert client.ask("practice", 400, date=str(YESTERDAY))["code"] == "spoiler"


def journal(tmp_path, *days):
    game = {"words": "classic", "guesses": ["sease", "fuzzy", "mamma", "essay"], "answer": "essay"}
    games = [game | {"date": str(day)} for day in days]
    path = tmp_path / "journal.json"
    path.write_text(json.dumps({"format": "tarse-journal", "version": 1, "games": games}))
    return path


def test_drills_are_the_costliest_moves_of_past_games(tmp_path):
    day = datetime.date(2026, 3, 3)
    solver = Solver(words="classic", threads=1, time_limit=None)
    drills = solver.review(games=journal(tmp_path, day, TODAY), today=TODAY).drills
    assert {(each.date, each.words, each.word, len(each.moves)) for each in drills} == {
        (day, "classic", "fuzzy", 1),
        (day, "classic", "mamma", 2),
    }
    assert [each.cost for each in drills] == [1, 0.5]
    for each in drills:
        assert solver.rate(each.word, each.moves).inaccuracy == pytest.approx(each.cost)


def test_the_terminal_rates_each_try_of_a_drill(tmp_path):
    path = journal(tmp_path, "2026-03-03")
    before = path.read_bytes()
    lines = ["qqqqq", "vivid", "why", "essay", "next"]
    run = tarse("practice --drills", path, CLASSIC, stdin="\n".join(lines))
    first, why = run.out.split("> why")
    assert ("Drill 1 of 2" in first, "Try again" in first) == (True, True)
    assert ("essay" in first.lower(), "Skill 100/100" in why, "Drill 2" in why) == (
        False,
        True,
        True,
    )
    assert ("not a valid guess" in run.err, path.read_bytes()) == (True, before)
    assert "No move" in tarse("practice --drills", journal(tmp_path, local_day()), CLASSIC).out
