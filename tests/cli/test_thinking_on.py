"""Thinking on at a real terminal, while a line is being typed."""

import os
import re
import sys

import pexpect
import pytest
from command_line import tarse

MOVES = "--words classic --threads 1 crane:BBBBB"
NO_TIME_AT_FIRST = """
import tarse.calls.time_limits
tarse.calls.time_limits.FIRST_REPLY_SECONDS = 0
"""
# The second best guess comes first, and the proof once two letters are typed.
SLOW_TO_SEE_THE_BEST = """
import readline, time

def think(solver, moves, top, cancel=None, progress=None):
    proof = solver.suggest(moves, top=top, time_limit=None)
    yield proof._replace(suggestions=proof.suggestions[1:], proven=False, improvable=True)
    while len(readline.get_line_buffer()) != 2:
        if cancel.wait(0.01):
            raise tarse.CancelledError("")
    yield proof

tarse.Solver.think = think
"""


@pytest.fixture
def play():
    children = []

    def play(prelude, options=MOVES, **variables):
        program = f"import tarse, tarse.cli\n{prelude}\ntarse.cli.main({options.split()})"
        environment = os.environ | {"NO_COLOR": "1", "TERM": "xterm", **variables}
        children.append(
            pexpect.spawn(
                sys.executable, ["-c", program], env=environment, encoding="utf-8", timeout=120
            )
        )
        return children[-1]

    yield play
    for child in children:
        child.close(force=True)


def test_advice_is_proven_while_the_prompt_waits(play):
    child = play(NO_TIME_AT_FIRST)
    child.expect_exact("the best guess found, though not proven")
    child.expect("Proven( best)?: ")


def test_colours_alone_stay_those_of_the_word_shown_after_a_better_one_is_found(play):
    best, shown = re.findall(r"^ [12]  (\w+)  +\d", tarse("suggest", MOVES).out, re.M)
    child = play(SLOW_TO_SEE_THE_BEST)
    child.expect_exact(f"2/6 [{shown}]> ")
    child.send("bb")
    child.expect(f"\x1b7\x1bD\r\x1b\\[K. Proven best: {best}, [^\n]*\x1b8")  # below, and back
    child.sendline("bbb")
    child.expect_exact(f" 2  {shown}  BBBBB")
    child.sendline("undo")
    child.expect_exact(f"2/6 [{shown}]> ")


def test_a_move_interrupts_the_thinking(play):
    child = play(NO_TIME_AT_FIRST, "--hard --threads 1 --time-limit none qajaq:BBBBB")
    child.expect_exact("Still searching")
    child.sendline("elite ggggg")
    child.expect_exact("Solved in 2 guesses")


def test_a_terminal_that_cannot_move_its_cursor_gets_the_usual_search(play):
    child = play(NO_TIME_AT_FIRST, f"{MOVES} --time-limit 600", TERM="dumb")
    child.expect_exact("]> ")
    assert "no guess is better" in child.before
    assert "\x1b" not in child.before


def test_piped_input_gets_the_usual_search(monkeypatch):
    monkeypatch.setattr("tarse.calls.time_limits.FIRST_REPLY_SECONDS", 0)
    out = tarse(MOVES, "--time-limit 600", stdin="list 1").out
    assert "no guess is better" in out
    assert "\x1b" not in out
