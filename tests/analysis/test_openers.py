import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import refusal, tarse
from tree_games import SAMPLES, TINY, UNLIMITED, WEIGHTED, list_options, medium

from tarse.analysis.openers import checkpoint, choice
from tarse.analysis.openers.checkpoint import Checkpoint
from tarse.analysis.openers.job import job_for
from tarse.analysis.openers.ranking import Request, rank_openers
from tarse.calls.errors import StorageError
from tarse.calls.progress import reporting_to
from tarse.play.game import Game


def one_by_one(settings, word_set):
    """Every opener with its mean, or None if unwinnable, by a plain search of each."""
    game = Game(settings, word_set=word_set)
    weights = dict(zip(game.opening.candidates, game.opening.weights, strict=True))
    costs = [game.search.cost(game.opening, word) for word in word_set.guesses]
    places = sorted(
        (
            cost.loss_probability * word_set.uniform,
            cost.expected_guesses,
            -weights.get(word, 0),
            word,
        )
        for word, cost in zip(word_set.guesses, costs, strict=True)
    )
    return [(word, None if losing else mean) for losing, mean, _, word in places]


def pairs(ranking):
    return [(opener.word, opener.mean) for opener in ranking.openers]


def watched(settings, word_set, request, listener):
    with reporting_to(listener):
        return rank_openers(settings, word_set, request)


def checkpoint_path(word_set, settings=UNLIMITED):
    return Path(Checkpoint(job_for(settings, word_set)).path)


@pytest.mark.parametrize("word_set", [TINY, WEIGHTED], ids=["uniform", "weighted"])
@pytest.mark.parametrize(("mode", "limit"), [("normal", 6), ("normal", 4), ("hard", 5)])
@pytest.mark.parametrize("threads", [1, 2])
def test_every_top_agrees_with_searching_each_opener(word_set, mode, limit, threads):
    settings = UNLIMITED._replace(mode=mode, max_guesses=limit, threads=threads)
    expected = one_by_one(settings, word_set)
    for top in (1, 2, 7, None):
        ranking = rank_openers(settings, word_set, Request(top, restart=True))
        assert pairs(ranking) == expected[:top]
        assert ranking.proven


def test_unwinnable_openers_come_last_with_only_their_losses():
    ranking = rank_openers(UNLIMITED._replace(mode="hard", max_guesses=5), TINY, Request())
    flags = [opener.winnable for opener in ranking.openers]
    assert flags == sorted(flags, reverse=True)
    assert (flags[0], flags[-1]) == (True, False)
    assert ranking.openers[-1][1:3] == (None, None)
    assert [bool(opener.losses) for opener in ranking.openers] == [not flag for flag in flags]


def test_a_checkpoint_serves_smaller_and_larger_tops():
    words = medium()
    expected = one_by_one(UNLIMITED, words)
    for top in (3, 10, None):
        assert pairs(rank_openers(UNLIMITED, words, Request(top))) == expected[:top]
        steps = []
        assert pairs(watched(UNLIMITED, words, Request(2), steps.append)) == expected[:2]
        assert steps == []


def test_each_game_has_its_own_checkpoint():
    games = [
        (TINY, UNLIMITED),
        (TINY, UNLIMITED._replace(mode="hard")),
        (TINY, UNLIMITED._replace(max_guesses=5)),
        (WEIGHTED, UNLIMITED),
        (WEIGHTED, UNLIMITED._replace(loss_cost=9)),
        (medium(), UNLIMITED),
    ]
    assert len({checkpoint_path(*game) for game in games}) == len(games)


KILLED_MIDWAY = """
import os, signal
from command_line import refusal, reply, tarse
from tree_games import UNLIMITED, medium
from tarse.analysis.openers.ranking import Request, rank_openers
from tarse.calls.progress import reporting_to

def report(progress):
    if progress.done == 60:
        os.kill(os.getpid(), signal.SIGKILL)

with reporting_to(report):
    rank_openers(UNLIMITED._replace(threads=2), medium(), Request(10))
"""


def test_a_killed_job_goes_on_from_where_it_was():
    killed = subprocess.run([sys.executable, "-c", KILLED_MIDWAY], cwd=SAMPLES.parent)
    assert killed.returncode == -9
    words = medium()
    with checkpoint_path(words).open("a") as file:
        file.write('{"word": "aback", "mean": 1.0, "loss_prob')

    steps = []
    resumed = watched(UNLIMITED, words, Request(10), steps.append)
    assert next(step for step in steps if step.total).done == 60
    assert steps[-1].done == steps[-1].total == len(words.guesses)
    assert pairs(resumed) == one_by_one(UNLIMITED, words)[:10]
    steps.clear()
    watched(UNLIMITED, words, Request(10), steps.append)
    assert steps == []


def test_a_checkpoint_of_version_1_opens():
    path = checkpoint_path(TINY)
    path.parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "checkpoint-1.jsonl", path)
    steps = []
    ranking = watched(UNLIMITED, TINY, Request(3), steps.append)
    assert (pairs(ranking), steps) == (one_by_one(UNLIMITED, TINY)[:3], [])


@pytest.mark.parametrize("checks", [True, False])
@pytest.mark.parametrize("word_set", [TINY, WEIGHTED], ids=["uniform", "weighted"])
def test_no_changed_digit_of_a_checkpoint_is_believed(word_set, checks):
    expected = pairs(rank_openers(UNLIMITED, word_set, Request(3)))
    path = checkpoint_path(word_set)
    header, text = path.read_text().split("\n", 1)
    if not checks:
        text = re.sub(r', "check": "\w+"', "", text)
    digits = [found.start(1) for found in re.finditer(r"(?:: |\d\.)(\d)", text)]
    for at in digits[:12] + digits[12::9]:
        changed = text[:at] + str((int(text[at]) - 1) % 10) + text[at + 1 :]
        path.write_text(f"{header}\n{changed}")
        ranking = rank_openers(UNLIMITED, word_set, Request(3))
        assert (pairs(ranking), ranking.proven) == (expected, True)


def test_the_findings_of_another_build_of_the_engine_are_searched_again(monkeypatch):
    rank_openers(UNLIMITED, TINY, Request(3))
    monkeypatch.setattr(checkpoint, "_engine_id", lambda: b"mended")
    steps = []
    watched(UNLIMITED, TINY, Request(3), steps.append)
    assert (steps[0].done, steps[-1].done) == (0, len(TINY.guesses))


@pytest.mark.parametrize("restart", [False, True])
def test_a_newer_checkpoint_is_refused_and_left_alone(restart):
    path = checkpoint_path(TINY)
    path.parent.mkdir(parents=True)
    path.write_text(newer := '{"format": "tarse-openers", "version": 2}\n')
    with pytest.raises(StorageError, match="version 2"):
        rank_openers(UNLIMITED, TINY, Request(1, restart=restart))
    assert path.read_text() == newer


def test_a_data_folder_that_cannot_be_written_is_named(home):
    home.write_text("a file where the folder should be")
    with pytest.raises(StorageError, match="TARSE_HOME"):
        rank_openers(UNLIMITED, TINY, Request(1))


def test_chosen_words_leave_no_checkpoint(home):
    ranking = rank_openers(UNLIMITED, TINY, Request(only=("fuzzy", "clamp")))
    assert pairs(ranking) == [p for p in one_by_one(UNLIMITED, TINY) if p[0] in ("fuzzy", "clamp")]
    assert list(home.rglob("*.jsonl")) == []


def test_with_no_time_the_costs_are_of_real_play_and_unproven():
    words = medium()
    exact = dict(one_by_one(UNLIMITED, words))
    ranking = rank_openers(UNLIMITED._replace(time_limit=0), words, Request(3))
    assert (len(ranking.openers), ranking.proven, ranking.proven_places) == (3, False, 0)
    assert all(opener.mean >= exact[opener.word] for opener in ranking.openers)


def test_the_first_place_can_be_proven_while_later_ones_are_not():
    words = medium()
    (best,) = rank_openers(UNLIMITED, words, Request(1)).openers
    ranking = rank_openers(UNLIMITED._replace(time_limit=0), words, Request(40, exact_only=True))
    assert ranking.openers[0] == best
    assert not ranking.proven
    assert ranking.proven_places == sum(each.mean == best.mean for each in ranking.openers)


def test_worst_case_ranks_by_the_longest_game_and_then_the_total():
    settings = UNLIMITED._replace(mode="hard", objective="worst-case")
    game = Game(settings, word_set=TINY)
    expected = []
    for word in TINY.guesses:
        games = game.search.plan(game.opening, word).games
        if all(guesses[-1] == answer for answer, guesses in games.items()):
            lengths = [len(guesses) for guesses in games.values()]
            expected.append((max(lengths), sum(lengths), word not in TINY.answers, word))
    expected = [(longest, total, word) for longest, total, _, word in sorted(expected)]
    assert len({longest for longest, _, _ in expected}) > 1
    for top in (1, len(expected)):
        ranking = rank_openers(settings, TINY, Request(top))
        assert [(o.longest_game, o.total_guesses, o.word) for o in ranking.openers] == expected[
            :top
        ]
        assert ranking.proven


@pytest.mark.parametrize("limit", [6, 2])
def test_the_chosen_opener_is_that_of_one_search(monkeypatch, limit):
    monkeypatch.setattr(choice, "_MANY_ANSWERS", 1)
    game = Game(UNLIMITED._replace(max_guesses=limit), word_set=TINY)
    steps = []
    with reporting_to(steps.append):
        assert choice.choose_opener(game) == (game.search.best(game.opening).costs[0].word, True)
    assert steps[-1].done == len(TINY.guesses)


def test_the_command_gives_the_known_total_of_tarse():
    run = tarse("openers", "--only", "TARSE", "--words", "classic", "--json")
    (opener,) = run.json["openers"]
    assert (run.status, run.json["proven"]) == (0, True)
    assert (opener["word"], opener["total_guesses"], opener["winnable"]) == ("tarse", 7883, True)
    assert opener["mean"] == pytest.approx(7883 / 2309)


def test_the_command_prints_a_table(tmp_path):
    lists = list_options(tmp_path, TINY)
    _, out, _ = tarse("openers", *lists, "--all", "--hard", "--max-guesses", "5")
    lines = out.splitlines()
    assert len(lines) == len(TINY.guesses) + 2
    assert lines[-2].endswith("unwinnable")
    assert lines[-1] == f"Proven, among all {len(TINY.guesses)} openers."


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["--only", "tarse,qqqqq"], "unknown_word"),
        (["--only", ","], "bad_option"),
        (["--all", "--top", "5"], "bad_option"),
        (["--top", "0"], "bad_option"),
    ],
)
def test_bad_requests(arguments, code):
    assert refusal("openers", "--words", "classic", *arguments)["code"] == code
