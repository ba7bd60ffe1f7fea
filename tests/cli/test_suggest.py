import datetime
import json
import os
import subprocess
import sys

import pytest
from command_line import refusal, reply, tarse

from tarse.cli.app import COMMANDS
from tarse.daily.store import LocalStore
from tarse.play.book import book_verdict
from tarse.settings import Settings
from tarse.words.bundled import fixed_set

CLASSIC = "--words classic --threads 1 --time-limit none"
ENTROPY = f"{CLASSIC} --strategy entropy"
FIGURES = {"word", "entropy", "expected_remaining", "worst_case", "win_probability"}
COSTS = {"expected_guesses", "loss_probability", "exact", "total_guesses"}
IGHT = "suggest --mode ultra --max-guesses 3 light:BGGGG"


def test_optimal_proves_its_guess_and_costs_the_others():
    document = reply("suggest crane:BBBBB --top 3 --show 2", CLASSIC)
    assert (document["remaining"], len(document["candidates"])) == (263, 2)
    assert (document["proven"], document["winnable"], document["corrections"]) == (True, True, [])
    assert [set(each) for each in document["suggestions"]] == [FIGURES | COSTS] * 3
    assert document["suggestions"][0]["total_guesses"] == 734
    text = tarse("suggest crane:BBBBB --top 1", CLASSIC).out
    assert "2.791" in text
    assert "no guess is better" in text


def test_a_heuristic_gives_figures_and_no_proof():
    document = reply("suggest --words classic --strategy entropy --time-limit 0")
    first = document["suggestions"][0]
    assert (set(first), first["word"], document["proven"]) == (FIGURES, "tarse", False)
    assert first["entropy"] == pytest.approx(5.9490, abs=1e-4)


def test_the_book_gives_the_first_move_unless_it_is_turned_off():
    command = "suggest --words classic --threads 1 --time-limit 0"
    document = reply(command, "--top 30")
    words = [each["word"] for each in document["suggestions"]]
    stored = book_verdict(Settings(words="classic"), fixed_set("classic"))
    assert words[: len(stored.costs)] == [cost.word for cost in stored.costs]
    assert (len(set(words)), document["proven"]) == (30, stored.proven)
    assert document["suggestions"][0]["total_guesses"] == 7883
    assert not reply(command, "--top 1 --no-book")["suggestions"][0]["exact"]


def test_the_daily_result_gives_the_first_move_unless_it_is_turned_off(tmp_path, monkeypatch):
    options = "--date 2026-01-15 --threads 1 --time-limit 0"
    reply("daily", options)
    result = LocalStore().result(datetime.date(2026, 1, 15))
    marked = result.costs[0]._replace(word="fuzzy")
    monkeypatch.setenv("TARSE_HOME", str(tmp_path / "another-home"))
    LocalStore().save_result(result._replace(costs=(marked,)))

    def first(*more):
        return reply("suggest --top 1", options, *more)["suggestions"][0]["word"]

    assert first() == "fuzzy"
    assert "fuzzy" not in (first("--no-book"), first("--hard"))


@pytest.mark.parametrize("strategy", ["optimal", "entropy"])
def test_an_unwinnable_position_still_gets_a_guess(strategy):
    document = reply(IGHT, CLASSIC, "--strategy", strategy)
    assert document["winnable"] is False
    assert document["suggestions"][0]["word"].endswith("ight")
    assert document["suggestions"][0].get("total_guesses") is None
    assert "No strategy is sure to win" in tarse(IGHT, CLASSIC, "--strategy", strategy).out
    assert reply("suggest light:BGGGG", CLASSIC, "--strategy", strategy)["winnable"] is True


def test_finished_games_have_no_suggestions():
    won = reply("suggest crane:BBBBB moist:GGGGG", CLASSIC)
    assert (won["solved"], won["lost"], won["remaining"], won["suggestions"]) == (
        True,
        False,
        1,
        [],
    )
    lost = reply("suggest crane:BBBBB --max-guesses 1", CLASSIC)
    assert (lost["solved"], lost["lost"], lost["winnable"]) == (False, True, False)
    assert (lost["remaining"], lost["suggestions"]) == (263, [])


def test_guesses_that_do_nothing_do_not_pad_the_list():
    document = reply("suggest salet:BBYYY title:YYBYG", CLASSIC)
    assert [each["word"] for each in document["suggestions"]] == ["elite"]


@pytest.mark.parametrize(
    "line",
    [
        "suggest crane --y-g moist -y--- --top 2",
        "suggest crane:--y-g moist:-y--- --top=2",
        "suggest --top 2 CRANE ..1.2 Moist _Y_XB",
        "suggest crane --top 2 --y-g moist ⬛🟨⬜⬛⬛",
        "--top 2 suggest crane:BBYBG --seed -1 moist:01000",
        "suggest --top 2 -- crane --y-g moist -1---",
    ],
)
def test_moves_and_options_go_in_any_order_and_notation(line):
    assert reply(line, ENTROPY) == reply("suggest crane:BBYBG moist:BYBBB --top 2", ENTROPY)


def test_two_greys_are_a_pattern_in_a_game_of_two_letters(tmp_path):
    (tmp_path / "two.txt").write_text("ab\ncd\n")
    document = reply("suggest ab -- --answers", tmp_path / "two.txt")
    assert document["candidates"] == [{"word": "cd", "probability": 1}]


def test_several_boards():
    command = (
        "suggest --boards 2 --words classic --time-limit 0.1 salet:BBYYY,BYBBB title YYBYG,-----"
    )
    document = reply(command)
    assert [board["remaining"] > 1 for board in document["boards"]] == [False, True]
    assert "Board 1: 1 candidate: elite" in tarse(command).out


def test_notices_go_to_standard_error():
    run = tarse("suggest crane:BBYBG --words known --date 2025-10-10 --strategy entropy --json")
    assert run.json["remaining"] > 0
    assert "Spoiler" in run.err
    assert "10 days behind" in run.err


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("suggest crane", "bad_move", "'crane' has no pattern"),
        ("suggest crane:BBB", "bad_move", "3 colours for 5 letters"),
        ("suggest crane:BBQBB", "bad_move", "'Q' in 'BBQBB' is not a colour"),
        ("suggest crane:BBBBB,GGBBB", "bad_move", "--boards 2"),
        ("suggest crane:GGGGG moist:BBBBB", "bad_move", "after the game was won"),
        ("suggest" + " crane:BBBBB" * 7, "bad_move", "guess 7, but the game has 6"),
        ("suggest" + " crane:BBBBB" * 65, "too_large", "limit of 64"),
        ("suggest crzne:BBBBB", "unknown_word", "'crzne' is not a valid guess"),
        ("suggest cran:BBBB", "unknown_word", "4 letters"),
        ("suggest cr\x07ne:BBBBB", "unknown_word", "'cr\\x07ne'"),
        ("suggest --hard crane:GBBBB moist:BBBBB", "illegal_guess", "letter 1 must be 'c'"),
        ("suggest --top 0", "bad_option", "--top must be at least 1, not 0"),
        ("suggest --show some", "bad_option", "--show"),
        ("suggest --time-limit nan", "bad_option", "--time-limit"),
        ("suggest --date 2026-13-01", "bad_option", "YYYY-MM-DD"),
        ("suggest --mode easy", "bad_option", "invalid choice: 'easy'"),
        ("suggest --wrods classic", "bad_option", "--wrods"),
        ("suggest --boards 33", "too_large", "limit of 32"),
        ("suggest --max-guesses 65", "too_large", "limit of 64"),
        (f"suggest --strategy sampled --shortlist {2**64}", "too_large", "limit of 200,000"),
        ("suggest --length 11", "too_large", "limit of 10"),
        ("sugest", "bad_option", "did you mean suggest?"),
        ("color elite", "bad_option", "GUESS"),
        ("color elite zzzzz", "unknown_word", "'zzzzz'"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(line, code, cause):
    error = refusal(line, "--words classic")
    assert error["code"] == code
    assert cause in error["message"]


@pytest.mark.parametrize("command", ["bench --opener", "tree --opener", "openers --only"])
def test_a_refusal_comes_without_the_notices_about_the_words(command):
    assert refusal(command, "xxxxx --words known")["code"] == "unknown_word"


@pytest.mark.parametrize("command", ["bench --opener", "tree --opener", "openers --only"])
def test_a_result_comes_with_the_notices_about_the_words(command, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("My list of 2026\ndrill\nfrill\ngrill\n")
    assert "as a title" in tarse(command, "drill --answers", words).err


@pytest.mark.parametrize(
    ("words", "cause"),
    [("elite cat", "differ in length"), ("elite 12345", "not a word"), ("a b", "too short")],
)
def test_color_refuses_what_it_cannot_colour(words, cause):
    assert cause in refusal("color", words)["message"]


@pytest.mark.parametrize("option", ["--answers", "--guesses"])
@pytest.mark.parametrize(
    ("content", "code", "cause"),
    [
        (None, "bad_file", "list.txt"),
        (b"", "bad_file", "empty"),
        (bytes(range(256)) * 4, "bad_file", "binary"),
        (b"crane\nmoist\nsl4te\nelite\n", "bad_file", "line 3"),
        (20_000_001, "too_large", "20 MB"),
    ],
    ids=["missing", "empty", "binary", "misspelt", "oversized"],
)
def test_a_bad_list_gets_one_line_that_names_the_cause(tmp_path, option, content, code, cause):
    path = tmp_path / "list.txt"
    if content is not None:
        path.write_bytes(b"a" * content if isinstance(content, int) else content)
    error = refusal("suggest --words classic", option, path)
    assert error["code"] == code
    assert cause in error["message"]


def test_every_command_has_help():
    listing = tarse("--help").out
    for name in COMMANDS:
        run = tarse(name, "--help")
        assert (run.status, run.out.split()[:3]) == (0, ["usage:", "tarse", name])
        assert f"\n  {name} " in listing


def test_version():
    run = tarse("--version")
    assert (run.status, run.out.split()[0]) == (0, "tarse")


def process(line, **options):
    command = [sys.executable, "-X", "importtime", "-m", "tarse", *line.split()]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False, **options)


def test_start_up_imports_nothing_heavy():
    run = process(f"suggest crane:BBYBG --json {CLASSIC}", stdout=subprocess.PIPE)
    assert json.loads(run.stdout)["proven"]
    after_site = run.stderr.partition("| site\n")[2]
    imported = {line.split("|")[-1].strip().split(".")[0] for line in after_site.splitlines()}
    heavy = {"rich", "sqlite3", "httpx", "logging", "dataclasses", "pathlib", "shutil", "inspect"}
    assert "tarse" in imported
    assert not imported & heavy


def test_a_closed_pipe_ends_the_program_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    run = process(f"suggest crane:BBBBB --show all {ENTROPY}", stdout=writer)
    os.close(writer)
    assert run.returncode == 141
    assert all(line.startswith("import time:") for line in run.stderr.splitlines())


def test_a_terminal_that_has_only_ascii_still_gets_the_text():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    run = process("color señor sueño", stdout=subprocess.PIPE, env=environment)
    assert run.stdout == "sue\\xf1o  GBYYY\n"


@pytest.mark.parametrize(
    ("line", "completions"),
    [("tarse sug", ["suggest"]), ("tarse suggest --words ex", ["extended"])],
)
def test_shell_completion(tmp_path, line, completions):
    environment = os.environ | {
        "_ARGCOMPLETE": "1",
        "_ARGCOMPLETE_STDOUT_FILENAME": str(tmp_path / "completions"),
        "COMP_LINE": line,
        "COMP_POINT": str(len(line)),
    }
    process("", env=environment)
    assert (tmp_path / "completions").read_text().split() == completions


def test_a_narrow_terminal_gets_fewer_columns(monkeypatch):
    monkeypatch.setattr("tarse.cli.output.terminal_width", lambda: 50)
    lines = tarse("suggest crane:BBBBB --words classic --time-limit none").out.splitlines()
    assert any("expected" in line and "at worst" not in line for line in lines)
    assert max(map(len, lines)) <= 50
