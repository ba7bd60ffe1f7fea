import json
import os
import subprocess
import sys

import pytest
from command_line import refusal, reply, tarse
from tree_games import TINY, WEIGHTED, list_options

from tarse import Solver, cli, verify
from tarse.words.word_set import WordSet

FIGURES = ("games", "total_guesses", "distribution", "losses", "loss_probability")


def build_and_verify(tmp_path, *arguments):
    """The summary of a tree, once both of its formats have been replayed to the same figures."""
    game = [each for each in arguments if not str(each).startswith(("--opener", "--objective"))]
    for name, options in (("tree.json", []), ("tree.txt", [*game, "--allow-losses"])):
        path = tmp_path / name
        summary = reply("tree", *arguments, "--threads", "1", "--out", path)
        report = reply("verify", path, *options)
        assert [report[key] for key in FIGURES] == [summary[key] for key in FIGURES]
    return summary


def test_the_whole_tree_of_a_tiny_game(tmp_path):
    words = WordSet("custom", ["clamp", "hatch", "match", "patch"], ["hatch", "match", "patch"])
    status, out, err = tarse("tree", *list_options(tmp_path, words))
    assert (status, out) == (
        0,
        "hatch BGGGG1 match BGGGG2 patch GGGGG3\n                   GGGGG2\n      GGGGG1\n",
    )
    assert err == "hatch: 6 guesses over 3 games, 2.0000 on average. Proven optimal.\n"


def test_tarse_takes_7883_guesses_on_classic(tmp_path):
    path = tmp_path / "tree.json"
    summary = reply("tree", "--words", "classic", "--opener", "tarse", "--out", path)
    assert (summary["total_guesses"], summary["proven"], summary["winnable"]) == (7883, True, True)
    assert json.loads(path.read_text())["game"]["answers"] == "classic"
    assert len(json.dumps(summary)) < 300
    assert reply("verify", path)["total_guesses"] == 7883


@pytest.mark.parametrize("word_set", [TINY, WEIGHTED], ids=["uniform", "weighted"])
@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("limit", [1, 3, 6])
def test_a_tree_costs_what_suggest_says(tmp_path, word_set, mode, limit):
    game = [*list_options(tmp_path, word_set), "--mode", mode, "--max-guesses", limit]
    summary = build_and_verify(tmp_path, *game)
    advice = reply("suggest", *game, "--time-limit", "none")
    best = advice["suggestions"][0]
    assert (summary["opener"], summary["winnable"]) == (best["word"], advice["winnable"])
    assert summary["proven"]
    if summary["winnable"]:
        assert summary["mean"] == pytest.approx(best["expected_guesses"])
    else:
        assert (summary["total_guesses"], summary["mean"]) == (None, None)
        assert summary["losses"] == round(best["loss_probability"] * len(word_set.answers))


def test_a_tree_from_moves_counts_the_guesses_from_there_on(tmp_path):
    moves = ["macaw:BBBBB", "teddy:BBYBB"]
    summary = build_and_verify(tmp_path, *moves, "--words", "classic", "--hard")
    assert (summary["games"], summary["total_guesses"]) == (37, 90)
    assert (tmp_path / "tree.txt").read_text().split()[1].endswith("3")


def test_a_widened_position_has_a_tree(tmp_path):
    summary = build_and_verify(tmp_path, "salet:BYBBB", "guana:GGGGB", "--words", "classic")
    assert summary["opener"] == "guano"


def test_a_tree_of_the_daily_game_carries_its_forecast(tmp_path):
    summary = build_and_verify(tmp_path, "sease:YYYYB", "--date", "2026-01-15")
    assert (summary["games"], summary["total_guesses"]) == (21, None)


@pytest.mark.parametrize("text", ["σοφός λόγος κήπος νόμος", "ılık ilik kırk ışık", "ẹ́ẹ ẹẹ́ bẹ ẹb"])
def test_any_alphabet(tmp_path, text):
    words = WordSet("custom", text.split(), text.split())
    assert build_and_verify(tmp_path, *list_options(tmp_path, words))["games"] == 4


def test_worst_case_gives_up_guesses_to_shorten_the_longest_game(tmp_path):
    answers = ["batch", "catch", "hatch", "match"]
    lists = list_options(tmp_path, WordSet("custom", [*answers, "chimb"], answers))
    summary = build_and_verify(tmp_path, *lists, "--objective=worst-case")
    assert (summary["opener"], summary["distribution"]) == ("chimb", {"2": 4})

    lists = list_options(tmp_path, WordSet("custom", [*answers[:3], "chimb"], answers[:3]))
    average = build_and_verify(tmp_path, *lists)
    worst_case = build_and_verify(tmp_path, *lists, "--objective=worst-case")
    assert (max(average["distribution"]), max(worst_case["distribution"])) == ("3", "2")


def test_with_no_time_the_tree_is_sound_but_unproven(tmp_path):
    path = tmp_path / "tree.json"
    game = ["--words", "classic", "--opener", "adieu", "--time-limit", "0"]
    summary = reply("tree", *game, "--out", path)
    assert not summary["proven"]
    assert reply("verify", path)["valid"]


def test_json_output_is_one_document_in_any_format(tmp_path):
    lists = list_options(tmp_path, TINY)
    summary = reply("tree", *lists)
    for form, kind in (("json", dict), ("text", str), ("dot", str)):
        document = reply("tree", *lists, "--format", form)
        assert isinstance(document["tree"], kind)
        assert summary.items() <= document.items()


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    lists = list_options(tmp_path, TINY)
    (folder := tmp_path / "out").mkdir()
    (folder / "tree.json").write_text("old")
    monkeypatch.setattr(os, "replace", full_disk)
    status, _, err = tarse("tree", *lists, "--out", folder / "tree.json")
    assert (status, "No space left" in err) == (1, True)
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["--opener", "qqqqq"], "unknown_word"),
        (["crane:GBBBB", "--hard", "--opener", "moist"], "illegal_guess"),
        (["crane:GGGGG"], "bad_move"),
        (["crane:BBBBB", "--max-guesses", "1"], "bad_move"),
        (["--out", "no/such/folder/tree.json"], "bad_file"),
        (["--out", "."], "bad_file"),
    ],
)
def test_bad_requests(arguments, code):
    assert refusal("tree", "--words", "classic", *arguments)["code"] == code


@pytest.mark.parametrize("command", ["tree --opener", "openers --only"])
def test_the_benchmarked_commands_import_nothing_heavy(command):
    script = "import sys; from tarse.cli import main; main(); print(*sys.modules)"
    arguments = [*command.split(), "tarse", "--words", "classic", "--json"]
    source = {"PYTHONPATH": os.path.dirname(os.path.dirname(cli.__path__[0]))}
    run = subprocess.run(
        [sys.executable, "-S", "-c", script, *arguments],
        env=os.environ | source,
        capture_output=True,
        text=True,
    )
    document, modules = run.stdout.splitlines()
    assert json.loads(document)["proven"]
    heavy = {"concurrent", "dataclasses", "hashlib", "logging", "pathlib", "sqlite3"}
    assert heavy.isdisjoint(modules.split())


def test_a_dash_is_standard_output(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = "tree crane:BYBYB --words classic --format dot"
    assert tarse(command, "--out -") == tarse(command)
    assert not (tmp_path / "-").exists()


def test_the_tree_of_a_heuristic_is_its_own_and_is_not_proven(tmp_path):
    file = tmp_path / "entropy.json"
    tree = reply("tree --words classic --strategy entropy --opener crane --out", file)
    assert (tree["opener"], tree["total_guesses"], tree["proven"]) == ("crane", 7929, False)
    replayed = reply("verify", file)
    assert (replayed["valid"], replayed["total_guesses"]) == (True, 7929)


class LastInTheAlphabet:
    def rank(self, position, top):
        return sorted(position.candidates, reverse=True)[:top]


@pytest.mark.parametrize("opener", [None, "crane", "crane,fight"])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_tree_of_a_users_strategy_has_the_games_of_its_bench(mode, opener, tmp_path):
    answers = ["batch", "catch", "hatch", "latch", "match", "patch", "watch", "elite", "essay"]
    solver = Solver(answers=answers, mode=mode, max_guesses=4, strategy=LastInTheAlphabet())
    tree, bench = solver.tree(opener=opener, out=tmp_path / "tree.json"), solver.bench(opener)
    assert (tree.distribution, tree.losses) == (bench.distribution, bench.losses)
    assert (tree.losses > 0, tree.proven, tree.winnable) == (True, False, None)
    assert verify(tmp_path / "tree.json").valid
    assert solver.tree("crane:YBYBB").paths["latch"] == ("watch", "patch", "match")
