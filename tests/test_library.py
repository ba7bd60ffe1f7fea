import datetime
import doctest
import gc
import multiprocessing
import re
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

import tarse
from tarse.engine.search import Search

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_run(page):
    """A block with `>>>` must print what it shows. Any other must at least run."""
    text = (ROOT / page).read_text(encoding="utf-8")
    blocks = re.findall(r"^```(?:python|pycon)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert blocks
    names = {}
    for block in blocks:
        if ">>>" in block:
            test = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            exec(block, names)


def test_every_public_name_loads_and_is_documented():
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    for name in tarse.__all__:
        assert getattr(tarse, name).__name__ == name
        assert f"`{name}" in manual
    assert not hasattr(tarse, "Game")


def test_moves_come_as_text_lists_or_pairs():
    solver = tarse.Solver(words="classic", threads=1, time_limit=None)
    advice = solver.suggest("crane:BBYBG moist bybbb")
    assert advice == solver.suggest(["CRANE", "BBYBG", "moist:BYBBB"])
    assert advice == solver.suggest([("crane", "00102"), ("moist", "⬛🟨⬛⬛⬛")])


def test_a_date_is_text_or_a_date_and_a_file_is_text_or_a_path(tmp_path):
    history = tmp_path / "history.csv"
    history.write_text("date,word\n2021-06-19,cigar\n2021-06-20,rebut\n")
    for date in ("2021-06-20", datetime.date(2021, 6, 20), datetime.datetime(2021, 6, 20, 23)):
        solver = tarse.Solver(words="unused", date=date, history=history)
        assert len(solver.position()) == 2308


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"words": "spanish"}, tarse.BadOptionError),
        ({"mode": "easy"}, tarse.BadOptionError),
        ({"strategy": "best"}, tarse.BadOptionError),
        ({"time_limit": float("nan")}, tarse.BadOptionError),
        ({"threads": 0}, tarse.BadOptionError),
        ({"max_guesses": 2.5}, tarse.BadOptionError),
        ({"boards": 33}, tarse.TooLargeError),
        ({"answers": "no such file.txt"}, tarse.BadFileError),
    ],
)
def test_bad_options_fail_at_once(options, error):
    with pytest.raises(error):
        tarse.Solver(**options)


class Always:
    def __init__(self, *words):
        self.words = words

    def rank(self, position, top):
        return self.words


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [(Always(), "no guess"), (Always("moist"), "not legal"), (Always("zzzzz"), "zzzzz")],
)
def test_the_reply_of_a_users_strategy_is_checked(strategy, cause):
    with pytest.raises(tarse.InputError, match=cause):
        tarse.Solver(words="classic", mode="hard", strategy=strategy).suggest("crane:GBBBB")


def test_threads_may_share_a_solver():
    solver = tarse.Solver(words="classic", threads=1, time_limit=None)
    games = [f"{word}:BBYBY" for word in ("crane", "salet", "moist", "tarse")]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.suggest, games)) == list(map(solver.suggest, games))


@pytest.mark.parametrize(
    "call",
    [
        lambda solver: solver.suggest("crane:BBYBG"),
        lambda solver: solver.hint("crane:BBYBG", level=4),
        lambda solver: solver.rate("moist", "crane:BBYBG"),
        lambda solver: solver.solve("elite"),
        lambda solver: solver.review("tarse:YBBBG elite:GGGGG"),
        lambda solver: solver.tree("crane:BBYBG"),
    ],
)
def test_a_dropped_solver_frees_its_table_at_once(call):
    def searches():
        return sum(type(each) is Search for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = searches()
        call(tarse.Solver(words="classic"))
        assert searches() == before
    finally:
        gc.enable()


def test_a_solver_serves_a_process_pool_after_its_files_are_gone(tmp_path):
    files = {"vocabulary": tmp_path / "words.txt", "history": tmp_path / "history.csv"}
    files["vocabulary"].write_text("crane moist asset essay elite")
    files["history"].write_text("date,word\n2021-06-19,asset\n")
    solver = tarse.Solver(words="unused", date="2021-06-21", time_limit=None, threads=1, **files)
    games = ["sease:YYYYB", "crane:BBYBG", "moist:BBGBY"]
    expected = list(map(solver.suggest, games))
    for file in files.values():
        file.unlink()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(solver.suggest, games)) == expected
        with pytest.raises(tarse.ContradictionError) as caught:
            pool.submit(solver.suggest, "salet:BBYYY title:BYYYG").result()
    assert caught.value.corrections[0].pattern == "YYBYG"
    assert [each.word for each in expected[0].candidates] == ["essay"]
