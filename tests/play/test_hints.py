"""Hints are about the answer, and say how likely they are."""

import datetime
import json
import random
import re

import pytest
from command_line import refusal, reply, tarse
from live_server import TODAY, live_server, moves

from tarse import BadOptionError, FeedUnavailableError, Solver, color
from tarse.rules.calendar import ONE_DAY, local_day

CLASSIC = "--words classic --time-limit none"
FAMILY = {"batch": 5, "catch": 20, "hatch": 4, "latch": 3, "match": 30, "watch": 38}
CA_ON = "slate:BBYBB havoc:BGBGY bacon:BGYGG canon:GGBGG"


@pytest.fixture(scope="module")
def solver():
    return Solver(words="classic", threads=1, strategy="frequency", shortlist=1)


def texts(hint):
    return [clue.text for clue in hint.clues]


def holds(clue, word):
    number = re.search(r"\d|twice", clue.text)
    count = int(number[0].replace("twice", "2")) if number else None
    return {
        "vowels": lambda: sum(map(word.count, "aeiou")) == (count or 0),
        "repeat": lambda: (len(set(word)) < 5) == clue.text.startswith("A"),
        "letter": lambda: word.count(clue.letter) >= (count or 1),
        "unplaced": lambda: clue.letter in word,
        "place": lambda: word[clue.place - 1] == clue.letter,
        "not_here": lambda: word[clue.place - 1] != clue.letter,
        "word": lambda: word.upper() in clue.text,
    }[clue.kind]()


def seeded_positions(solver, count):
    generator = random.Random(21)
    for _ in range(count):
        answer, played = generator.choice(solver.word_set.answers), []
        while (guess := generator.choice(solver.position(played).candidates)) != answer:
            played.append((guess, color(answer, guess)))
            if len(played) == 6:
                break
            yield answer, list(played)


@pytest.mark.parametrize("asked", [{"level": 2}, {"level": 3}, {"level": 4}, {"steps": 12}])
def test_given_the_answer_every_clue_is_true_and_new(solver, asked):
    for answer, played in seeded_positions(solver, 40):
        hint = solver.hint(played, answer=answer, **asked)
        tiles = {tile for move in played for tile in zip(range(1, 6), *move, strict=True)}
        greens = {place for place, _, shade in tiles if shade == "G"}
        lit = {letter for _, letter, shade in tiles if shade != "B"}
        assert (hint.probability, len(set(texts(hint)))) == (1, len(hint.clues))
        for clue in hint.clues:
            assert holds(clue, answer), (answer, played, clue)
            assert clue.place not in greens
            assert clue.kind != "letter" or clue.letter not in lit or "at least" in clue.text
        if "steps" in asked:
            told = {clue.place for clue in hint.clues if clue.kind == "place"}
            assert (hint.word, hint.more, len(greens | told) < 5) == (None, False, True)
        else:
            assert len(hint.clues) == asked["level"] - 1


@pytest.mark.parametrize("asked", [{"level": 2}, {"level": 3}, {"level": 4}, {"steps": 5}])
def test_without_it_each_chance_is_the_share_of_the_candidates(solver, asked):
    for _, played in seeded_positions(solver, 15):
        hint, words = solver.hint(played, **asked), solver.position(played).candidates
        for clue in hint.clues:
            assert clue.probability == sum(holds(clue, word) for word in words) / len(words)
        fitting = [word for word in words if all(holds(clue, word) for clue in hint.clues)]
        assert 0 < hint.probability == len(fitting) / len(words)


def test_a_chance_goes_by_the_weights():
    hint = Solver(answers=FAMILY).hint("patch:BGGGG", level=4)
    assert (hint.letter, hint.place, hint.word, hint.probability) == ("w", 1, "watch", 0.38)
    assert hint.best not in (None, "watch")


def test_the_steps_start_gently_and_stop_short_of_the_word(solver):
    ladder = texts(solver.hint("crane:BBBBB", answer="moist", steps=12))
    assert ladder[:2] == ["It has 2 vowels, not counting Y.", "No letter repeats."]
    assert ladder[2:4] == ["It has the letter O.", "Letter 2 is O."]
    for steps in range(len(ladder) + 1):
        hint = solver.hint("crane:BBBBB", answer="moist", steps=steps)
        assert (texts(hint), hint.more) == (ladder[:steps], steps < len(ladder))
        assert "moist" not in json.dumps(hint.to_dict()).lower()


def test_a_second_copy_of_a_letter_is_named_before_it_is_placed(solver):
    kinds = [clue.kind for clue in solver.hint("crane:BBBBB", answer="vivid", steps=7).clues]
    assert kinds[2:] == ["letter", "place", "letter", "place", "letter"]


def test_with_one_tile_open_a_step_rules_a_letter_out():
    hint = Solver(answers=FAMILY).hint("patch:BGGGG", answer="match", steps=12)
    assert texts(hint)[2:] == [f"Letter 1 is not {letter}." for letter in "WB"]


def test_earlier_steps_stay_after_a_move_unless_it_has_overtaken_them(solver):
    before = texts(solver.hint("crane:BBBBB", answer="moist", steps=4))
    after = solver.hint("crane:BBBBB dolly:BGBBB", answer="moist", steps=[1, 1, 1, 1, 2])
    assert texts(after)[:2] == before[:2]
    assert [clue.kind for clue in after.clues[2:]] == ["letter"]
    assert after.letter != "o"


def test_a_likely_clue_goes_once_a_move_has_proved_it_wrong():
    solver = Solver(answers={"moist": 9, "dully": 1, "fuzzy": 1}, guesses=["crane"])
    assert texts(solver.hint("crane:BBBBB", steps=1)) == ["It has 2 vowels, not counting Y."]
    later = solver.hint("crane:BBBBB moist:BBBBB", steps=[1])
    assert (later.clues, later.probability) == ((), 1)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_hint_holds_nothing_above_its_level(level):
    command = f"hint crane:BBBBB --level {level} --answer moist {CLASSIC}"
    hint, text = reply(command), tarse(command).out
    told = [hint["remaining"], hint["letter"], hint["place"], hint["word"]]
    assert told == [263, "o", 2, "moist"][:level] + [None] * (4 - level)
    assert ("moist" in json.dumps(hint).lower(), "MOIST" in text) == (level == 4,) * 2
    assert ("letter O" in text, "Letter 2" in text, "%" in text) == (level > 1, level > 2, False)


def test_the_text_states_each_chance():
    assert re.search(
        r"letter Y\. \(44\.5% likely\)", tarse("hint crane:BBBBB --level 2", CLASSIC).out
    )


def test_with_four_greens_the_hint_is_for_the_open_place():
    hint = reply("hint", CA_ON, "--level 3 --date 2026-08-26")
    assert (hint["letter"], hint["place"]) == ("p", 3)


def test_of_several_boards_it_is_about_the_first_that_is_unsolved():
    solver = Solver(words="classic", boards=2)
    hint = solver.hint("asset:GGGGG,YGGYB sease:YYYYB", level=3, steps=0)
    assert (hint.board, hint.probability) == (2, 1)
    assert "essay"[hint.place - 1] == hint.letter
    assert solver.hint("asset:GGGGG,YGGYB", steps=[0, 0]).clues == ()


def test_other_alphabets_have_no_vowels_to_count():
    hint = Solver(answers=["слово", "книга"], guesses=["слово"]).hint(steps=2, answer="слово")
    assert texts(hint)[0] == "A letter repeats."


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--answer crane", "crane:BBBBB does not fit --answer"),
        ("--answer qqqqq", "not a valid guess"),
        ("--answer moist --today", "cannot go with"),
        ("--steps 2 --level 3", "--steps goes only with"),
        ("--steps -1", "--steps must be"),
        ("--today", "no answer for"),
    ],
)
def test_a_refusal_names_its_cause(flags, cause):
    assert cause in refusal("hint crane:BBBBB", flags, CLASSIC)["message"]


def test_today_is_the_players_own_date():
    day = datetime.date(2026, 3, 10)
    solver = Solver(words="classic", history={day: "elite", day + ONE_DAY: "catch"})
    assert solver.hint(level=4, today=day).word == "elite"
    assert solver.hint(level=4, today=day + ONE_DAY).word == "catch"
    assert solver.hint(level=4, today=day + ONE_DAY, date=day).word == "elite"
    with pytest.raises(BadOptionError, match="not begun"):
        solver.hint(level=4, today=day, date=day + ONE_DAY)


def test_the_terminal_fetches_the_days_answer(feed):
    feed.answers = {local_day(): "elite"}
    assert reply("hint salet:BBYYY --today --level 4", CLASSIC)["word"] == "elite"
    assert "elite" not in refusal("hint salet:BBBBB --today", CLASSIC)["message"]


def test_a_fallback_states_chances_and_says_why(solver):
    def fail(day):
        raise FeedUnavailableError("down")

    guessed = solver.hint("crane:BBBBB", steps=3)
    for fetch, why in [(fail, "not known"), (lambda day: "crane", "does not fit")]:
        hint = solver.hint("crane:BBBBB", steps=3, today=True, fallback=True, fetch=fetch)
        assert (hint.clues, why in hint.notices[-1].message) == (guessed.clues, True)


def test_a_server_tells_of_the_players_day_and_no_later_one(feed):
    tomorrow = TODAY + ONE_DAY
    feed.answers = {TODAY: "elite", tomorrow: "title"}
    with live_server() as client:
        game = {"words": "classic", "moves": moves("salet:BBYYY"), "fallback": True}
        steps = client.ask("hint", **game, steps=[1] * 12, today=str(TODAY))
        assert (steps["probability"], "elite" in str(steps).lower()) == (1, False)
        assert client.ask("hint", **game, level=4, today=str(TODAY))["word"] == "elite"
        ahead = client.ask("hint", **game, steps=3, today=str(TODAY), date=str(tomorrow))
        assert (ahead["probability"] < 1, tomorrow in feed.requests) == (True, False)
        assert client.ask("hint", **game, level=4, today=str(tomorrow))["word"] == "title"
