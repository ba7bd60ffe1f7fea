"""Faults that players have reported in other solvers."""

import unicodedata

import pytest
from command_line import refusal, reply, tarse

from tarse import Solver, read_share
from tarse.rules.patterns import color
from tarse.words.bundled import bundled_list, english_set, offensive_words

CLASSIC = "--words classic --threads 1 --show all"
NYT = "--date 2026-08-22 --threads 1 --show all"


def candidates(document):
    return [candidate["word"] for candidate in document["candidates"]]


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [("SEASE", "ESSAY", "YYYYB"), ("ERROR", "ELDER", "GBBBG"), ("ERASE", "CREST", "YGBGB")],
)
def test_repeated_letters_are_coloured_right(guess, answer, pattern):
    assert reply("color", answer, guess) == {"patterns": [pattern]}
    assert answer.lower() in candidates(reply("suggest", guess, pattern, CLASSIC))


def test_a_grey_copy_does_not_rule_its_letter_out():
    assert candidates(reply("suggest sease:YYYYB", CLASSIC)) == ["asset", "essay"]
    assert reply("suggest sease:YYYYB", NYT)["remaining"] == 21


def test_hard_mode_counts_copies():
    moves = "suggest --hard crane:GBYBB cacti:GGYYB"
    assert candidates(reply(moves, CLASSIC)) == ["catch"]
    error = refusal(moves, "caput:GGBBY", CLASSIC)
    assert (error["code"], error["row"]) == ("illegal_guess", 3)
    assert "needs 'c' 2 times" in error["message"]


def test_hard_mode_allows_a_guess_that_cannot_be_the_answer():
    position = Solver(words="classic", mode="hard").position("tarse:BGBBY")
    assert (len(position.guesses), len(position.candidates)) == (809, 14)
    assert "pagle" in set(position.guesses) - set(position.candidates)
    moves = "suggest tarse:BGBBY pagle", color(position.candidates[0], "pagle")
    assert reply(*moves, "--hard", CLASSIC)["remaining"] >= 1
    assert refusal(*moves, "--mode ultra", CLASSIC)["code"] == "illegal_guess"


@pytest.mark.parametrize("words", [CLASSIC, NYT])
def test_the_wrong_copy_of_a_letter_is_the_first_correction(words):
    error = refusal("suggest salet:BBYYY title:BYYYG", words)
    assert error["code"] == "contradiction"
    assert error["corrections"][0] == {"row": 2, "word": "title", "pattern": "YYBYG"}
    assert candidates(reply("suggest salet:BBYYY title:YYBYG", words))[0] == "elite"


def test_the_set_widens_when_no_listed_answer_fits():
    document = reply("suggest salet:BYBBB guana:GGGGB", CLASSIC)
    assert document["widened"]
    assert candidates(document) == ["guano"]
    assert document["suggestions"][0]["word"] == "guano"
    assert "No listed answer fits" in tarse("suggest salet:BYBBB guana:GGGGB", CLASSIC).out


def test_an_answer_from_outside_the_classic_list_is_a_candidate_on_nyt():
    assert reply("suggest salet:BBBBB hippo:BGBBG", CLASSIC)["remaining"] == 3
    document = reply("suggest salet:BBBBB hippo:BGBBG", NYT)
    assert (document["remaining"], document["widened"]) == (18, False)
    assert "gizmo" in candidates(document)


def test_a_newer_guess_word_is_accepted_or_traced_to_its_sets():
    assert reply("suggest firma:BBYBY", CLASSIC)["remaining"] > 0
    error = refusal("suggest firma:BBYBY --words original")
    assert error["code"] == "unknown_word"
    assert all(name in error["message"] for name in ("nyt", "classic", "extended"))


def test_a_suggestion_that_cannot_win_says_so(tmp_path):
    answers = tmp_path / "answers.txt"
    answers.write_text("drill\nfrill\ngrill\n")
    command = "suggest --max-guesses 2 --words classic --answers", answers
    document = reply(*command)
    assert document["suggestions"][0]["win_probability"] == 0
    assert document["winnable"]
    assert "cannot be the answer" in tarse(*command).out


@pytest.mark.parametrize("answer_form", ["NFC", "NFD"])
@pytest.mark.parametrize("guess_form", ["NFC", "NFD"])
def test_an_accented_letter_is_one_tile(answer_form, guess_form):
    answer = unicodedata.normalize(answer_form, "SEÑOR")
    guess = unicodedata.normalize(guess_form, "SUEÑO")
    assert reply("color", answer, guess, "SUENO")["patterns"] == ["GBYYY", "GBYBY"]


def test_six_letters_have_more_patterns_than_a_byte_holds(tmp_path):
    words = ["planet", "plates", "placed", "silver", "sliver", "orange"]
    answers = tmp_path / "six.txt"
    answers.write_text("\n".join(words))
    for answer in words:
        document = reply("suggest planet", color(answer, "planet"), "--answers", answers)
        fitting = [word for word in words if color(word, "planet") == color(answer, "planet")]
        assert candidates(document) == sorted(fitting)


def test_a_game_is_coloured_for_the_player():
    assert reply("color ELITE SALET TITLE") == {"patterns": ["BBYYY", "YYBYG"]}
    assert tarse("color ELITE SALET TITLE").out == "salet  BBYYY\ntitle  YYBYG\n"


def test_a_share_header_names_its_puzzle():
    lost, marked = map(read_share, ["Wordle 1,022 X/6", "Wordle 1.000 🎉 4/6"])
    assert (lost.number, str(lost.date), lost.score) == (1022, "2024-04-06", None)
    assert (marked.number, marked.score) == (1000, 4)


def test_a_refused_suggestion_is_banned_for_the_best_of_the_rest():
    solver = Solver(words="classic", mode="hard")
    assert solver.suggest(top=1).suggestions[0].word == "salet"
    assert solver.suggest(top=1, ban="salet", time_limit=0.2).suggestions[0].word != "salet"
    best = solver.suggest("crane:BBBBB", top=1, time_limit=None).suggestions[0].word
    banned = solver.suggest("crane:BBBBB", time_limit=None, ban=best)
    answers, guesses = (set(bundled_list(name)) - {best} for name in ("classic", "guesses"))
    rest = Solver(answers=answers, guesses=guesses, mode="hard", time_limit=None)
    assert (banned.suggestions, banned.proven) == (rest.suggest("crane:BBBBB").suggestions, True)


def test_a_word_that_the_list_lacks_is_allowed_and_play_goes_on():
    assert refusal("suggest qwert:BBBBB", CLASSIC)["code"] == "unknown_word"
    left = [word for word in bundled_list("classic") if color(word, "qwert") == "BBGBG"]
    assert candidates(reply("suggest qwert:BBGBG --allow qwert", CLASSIC)) == left


def test_the_count_alone():
    assert tarse("hint crane:BBBBB --words classic").out == "263 candidates.\n"


@pytest.mark.parametrize("length", [4, 6, 7])
def test_an_offensive_answer_is_counted_but_never_shown_unasked(length):
    answers = english_set(length).answers
    for word in offensive_words().intersection(answers):
        near = [each for each in answers if color(word, each).count("G") >= length - 2]
        played = [each for each in near if each not in offensive_words()][:1] or answers[:1]
        move = f"{played[0]}:{color(word, played[0])} --length {length}"
        assert word in candidates(reply("suggest --show all --time-limit 0.1", move))
        for command in (
            f"suggest {move} --show all --top 50 --time-limit 0.1",
            f"hint {move} --level 4 --time-limit 0.1",
            f"review {move} --time-limit 0.1",
            f"find {word[:-1]}_ --length {length}",
        ):
            run = tarse(command)
            assert (run.status, word in run.out.lower()) == (0, False)


def test_every_valid_word_can_be_the_answer():
    solver = Solver(words="classic", strategy="entropy", threads=1, max_guesses=12)
    for answer in bundled_list("guesses")[::997]:
        moves = [("tarse", color(answer, "tarse"))]
        while not (advice := solver.suggest(moves, top=1)).solved:
            guess = advice.suggestions[0].word
            moves.append((guess, color(answer, guess)))
        assert moves[-1][0] == answer
