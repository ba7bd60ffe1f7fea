"""`rate(rank=False)` beside a release's `rate`, by CPU time.

    python benchmarks/ratings.py PYTHON_OF_A_RELEASE [--games 170]

Each game on `original` has a popular opener, and then random words that fit. Each build rates every
move after the opener, with one solver, one thread and no time limit. It takes about two minutes.
"""

import json
import math
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from harness import Report, argument_parser, parse

import tarse

OPENERS = ("adieu", "audio", "stare", "crane", "house", "slate", "raise")
FLOOR, GOAL = 40, 85

Turn = tuple[str, list[tuple[str, str]]]  # a guess, and the moves before it
Rater = Callable[[list[Turn]], tuple[float, list[float]]]


def plausible_game(solver: tarse.Solver, rng: random.Random) -> list[Turn]:
    answer, guess = rng.choice(solver.word_set.answers), rng.choice(OPENERS)
    moves, turns = [], []
    while guess != answer and len(moves) < 5:
        moves = [*moves, (guess, tarse.color(answer, guess))]
        guess = rng.choice(solver.position(moves).candidates)
        turns.append((guess, moves))
    return turns


def rater(python: str, **options: object) -> Rater:
    """Gives the CPU time of some ratings, and their inaccuracies, from a process of its own."""
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parent), "TARSE_OFFLINE": "1"}
    command = [python, "-c", f"import ratings; ratings.serve({options!r})"]
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)

    def rate(turns: list[Turn]) -> tuple[float, list[float]]:
        print(json.dumps(turns), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    return rate


def serve(options: dict[str, object]) -> None:
    solver = tarse.Solver(words="original", time_limit=None, threads=1)
    solver.rate("might", "light:BGGGG", **options)  # the imports are not timed
    for line in sys.stdin:
        started = time.process_time()
        ratings = [solver.rate(*turn, **options) for turn in json.loads(line)]
        cpu = time.process_time() - started
        print(json.dumps([cpu, [rating.inaccuracy for rating in ratings]]), flush=True)


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("release", help="the Python that has a release of tarse")
    parser.add_argument("--games", type=int, default=170)
    args = parse(parser, lambda: [sys.executable, "--games", 2])
    report, solver, rng = Report(args.tiny), tarse.Solver(words="original"), random.Random(0)
    ours, theirs = rater(sys.executable, rank=False), rater(args.release)
    count = new_cpu = old_cpu = 0
    for _ in range(args.games):  # in turn, so that a slow spell of the machine falls on both
        turns = plausible_game(solver, rng)
        (new_time, new), (old_time, old) = ours(turns), theirs(turns)
        count, new_cpu, old_cpu = count + len(turns), new_cpu + new_time, old_cpu + old_time
        same = all(math.isclose(*pair, abs_tol=1e-9) for pair in zip(new, old, strict=True))
        report.check(same, f"the builds disagree on {turns}: {new} and {old}")
    print(f"{count} moves: this {count / new_cpu:.1f} a second, release {count / old_cpu:.1f}")
    report.at_least("Speed beside the release's", old_cpu / new_cpu, FLOOR, GOAL, "x")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
