"""Searches of the daily game in some build of tarse, which runs in a process of its own.

Any release has to run this file, so it keeps to the documented library.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

import tarse

AMPLE_SECONDS = 3600


class Position(NamedTuple):
    date: str
    mode: str
    moves: str = ""

    def __str__(self) -> str:
        return " ".join(self).strip()


class Found(NamedTuple):
    """The first suggestion of a search, and the CPU time that all its calls took."""

    word: str
    cost: float
    loss: float
    exact: bool
    proven: bool
    cpu: float


class Build:
    """Ask two builds in turn, so that a slow spell of the machine falls on both."""

    def __init__(self, python: str, history: str | Path) -> None:
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parent), "TARSE_OFFLINE": "1"}
        command = [python, "-c", f"import builds; builds.serve({str(history)!r})"]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, text=True, env=environment
        )

    def search(self, position: Position, *limits: float, top: int = 5) -> Found:
        """A fresh solver on one thread is asked once for each time limit, until it has a proof."""
        return Found(*self._ask("search", position, limits, top))

    def cost(self, position: Position, word: str) -> float:
        """The exact expected guesses."""
        return float(self._ask("cost", position, word))

    def _ask(self, *request: object) -> Any:
        print(json.dumps(request), file=self._process.stdin, flush=True)
        assert self._process.stdout is not None
        return json.loads(self._process.stdout.readline())


def disagreement(ours: Found, theirs: Found) -> bool:
    """Whether either has real play that beats the other's proven cost.

    Releases differ by a guess in what a game that is lost from the second move counts as.
    """
    allowed = max(ours.loss, theirs.loss) + 1e-9
    pairs = (ours, theirs), (theirs, ours)
    return any(a.proven and a.exact and b.cost < a.cost - allowed for a, b in pairs)


def serve(path: str) -> None:
    history = tarse.load_history(path)
    for line in sys.stdin:
        call, (date, mode, moves), *arguments = json.loads(line)
        solver = tarse.Solver(history=history, date=date, mode=mode, threads=1, book=False)
        solver.position(moves)
        reply = {"search": _search, "cost": _cost}[call](solver, moves, *arguments)
        print(json.dumps(reply), flush=True)


def _search(solver: tarse.Solver, moves: str, limits: list[float], top: int) -> Found:
    if top == 1:  # the proof alone: with a vocabulary, no familiar guess is looked for as well
        solver = solver.replace(vocabulary=solver.word_set.guesses)
        solver.position(moves)
    started = time.process_time()
    for seconds in limits:
        if (advice := solver.suggest(moves, top=top, time_limit=seconds)).proven:
            break
    best, cpu = advice.suggestions[0], time.process_time() - started
    return Found(best.word, *best[5:8], advice.proven, cpu)


def _cost(solver: tarse.Solver, moves: str, word: str) -> float:
    return solver.tree(moves, opener=word, time_limit=None).mean
