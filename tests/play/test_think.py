"""`Solver.think`, its time limits, and when more time can help."""

import threading
from decimal import Decimal
from itertools import islice

import pytest
from command_line import refusal, reply
from made_up_days import DAY, made_up_result

from tarse import BadOptionError, CancelledError, Solver
from tarse.calls.time_limits import time_limits
from tarse.daily.store import LocalStore
from tarse.words.word_set import fingerprint

MOVES = "crane:BBBBB"


@pytest.fixture
def solver(monkeypatch):
    """Its first reply has no time, so that no machine can prove it."""
    monkeypatch.setattr("tarse.calls.time_limits.FIRST_REPLY_SECONDS", 0)
    return Solver(words="classic", threads=1)


@pytest.mark.parametrize(
    ("seconds", "limits"),
    [(0, [0]), (0.1, [0.1]), (1, [0.3, 1]), (7, [0.3, 2, 5]), (None, [0.3, 2, 4, 8, 16, 32])],
)
def test_longer_searches_share_the_time_limit(seconds, limits):
    assert list(islice(time_limits(seconds), 6)) == limits


def test_thinking_ends_with_the_proof(solver):
    first, *_, last = thoughts = list(solver.think(MOVES, time_limit=None))
    assert (first.proven, first.improvable) == (False, True)
    assert (last.proven, last.improvable) == (True, False)
    figures = [each.suggestions[0].expected_guesses for each in thoughts]
    assert figures == sorted(figures, reverse=True)
    assert figures[-1] == solver.suggest(MOVES, time_limit=None).suggestions[0].expected_guesses


@pytest.mark.parametrize(
    ("moves", "options"),
    [(MOVES, {"strategy": "entropy"}), ("", {}), ("crane:GGGGG", {}), (MOVES, {"max_guesses": 1})],
)
def test_there_is_nothing_to_think_about(solver, moves, options):
    (advice,) = solver.think(moves, **options)
    assert not advice.improvable


def test_nor_is_there_about_a_stored_opener_that_is_unproven():
    solver = Solver(date=DAY, threads=1)
    LocalStore().save_result(made_up_result(forecast=fingerprint(solver.word_set)))
    (advice,) = solver.think(top=2)
    assert (advice.proven, advice.improvable) == (False, False)


def test_thinking_is_cancelled_and_holds_the_solver_only_while_it_searches(solver):
    thoughts = solver.think(MOVES, cancel=(cancel := threading.Event()))
    next(thoughts)
    cancel.set()
    assert solver.suggest("sease:YYYYB").proven
    with pytest.raises(CancelledError):
        next(thoughts)


@pytest.mark.parametrize("seconds", ["1e16", "1.7e308"])
@pytest.mark.parametrize(
    "command",
    [
        "suggest crane:BYBBG moist:BBBBY",
        "suggest --words classic sease:YYYYB",
        "suggest --boards 2 sease:YYYYB,YYYYB",
        "suggest --adversary sease:YYYYB",
        "suggest --words classic --strategy lookahead sease:YYYYB",
        "rate essay --words classic sease:YYYYB",
        "hint --level 4 crane:BYBBG moist:BBBBY",
    ],
)
def test_a_huge_time_limit_is_as_good_as_a_long_one(command, seconds):
    assert reply(command, "--time-limit", seconds) == reply(command, "--time-limit 1e6")


@pytest.mark.parametrize("seconds", ["inf", "nan", "1e999"])
def test_a_time_limit_that_is_no_number_is_refused(seconds):
    assert "--time-limit must be" in refusal("suggest --time-limit", seconds)["message"]


def test_a_time_limit_may_be_any_kind_of_number(solver):
    for seconds in (10**400, Decimal("1e400")):
        assert solver.suggest("sease:YYYYB", time_limit=seconds).proven
    with pytest.raises(BadOptionError):
        solver.suggest(time_limit=Decimal("nan"))
