"""The engine in WebAssembly, under Pyodide in Node, beside the native one on one thread.

    make pyodide
    python benchmarks/browser.py [--positions positions.csv] [--history history.csv]

It times the speed suite on both. With positions.csv (see reference.py) it checks those totals.
With a history of the answers up to 2026-10-12, it counts the second moves of `nyt` that are proven
in two seconds, and measures the heap. It exits with 1 if a total differs or a target is missed.
"""

import datetime
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from harness import Report, argument_parser, made_up_history, one_position, parse, read_rows
from real_game import DAYS, FIRST_DAY, OPENERS, SECONDS
from speed_suite import SUITE

import tarse
from tarse.engine.position import opening_position
from tarse.engine.search import Search
from tarse.words.bundled import fixed_set

MOST_RATIO, LEAST_PROVEN, MOST_HEAP_MB = 2.5, 0.95, 150


def time_suite(runs: int, suite: list[tuple[str, str, str]]) -> list[tuple[int | None, float]]:
    """Each total, with the least time of some runs: a browser compiles hot code again at first."""
    results = []
    for words, mode, opener in suite:
        position, seconds = opening_position(fixed_set(words), mode), []
        for _ in range(runs):
            search, start = Search(threads=1), time.perf_counter()
            total = search.cost(position, opener).total_guesses
            seconds.append(time.perf_counter() - start)
        results.append((total, min(seconds)))
    return results


def wrong_positions(rows: list[dict[str, str]]) -> list[str]:
    wrong = []
    for row in rows:
        rules = {"words": row["words"], "mode": row["mode"], "max_guesses": int(row["max_guesses"])}
        advice = tarse.Solver(**rules, time_limit=None, book=False).suggest(row["moves"], top=1)
        total = advice.suggestions[0].total_guesses if advice.winnable else "unwinnable"
        found = advice.proven, str(total), str(advice.remaining)
        if found != (True, row["total_guesses"], row["remaining"]):
            wrong.append(f"{row} gave {found}")
    return wrong


def second_moves(answers: dict[str, str], days: int, seconds: float) -> list[tuple[bool, float]]:
    """Whether each is proven by a fresh solver, and its seconds after the forecast is made."""
    history = {datetime.date.fromisoformat(day): word for day, word in answers.items()}
    results = []
    for day in (FIRST_DAY + datetime.timedelta(2 * step) for step in range(days)):
        for opener in OPENERS[:4]:
            solver = tarse.Solver(date=day, history=history, threads=1, time_limit=seconds)
            solver.position()
            start = time.perf_counter()
            advice = solver.suggest([(opener, tarse.color(history[day], opener))])
            results.append((advice.proven, time.perf_counter() - start))
            del solver  # as in the site, there is one search table at a time
    return results


def in_browser(package: Path, task: Callable[..., object], *given: object) -> tuple[Any, float]:
    """What a function of this file gives in a new Pyodide, and the heap's size in MB after it."""
    here = Path(__file__).resolve()
    runner = here.parent.parent / "scripts" / "pyodide" / "run.mjs"
    command = ["node", runner, package.resolve(), here.name, task.__name__, json.dumps(given)]
    environment = os.environ | {"PYTHONPATH": ""}
    return json.loads(subprocess.check_output(command, cwd=here.parent, env=environment))


def compare_suite(package: Path, runs: int, cases: int, report: Report) -> None:
    os.environ.setdefault("TARSE_KERNEL", "avx2")
    suite = SUITE[:cases]
    native, (browser, _) = time_suite(runs, suite), in_browser(package, time_suite, runs, suite)
    for case, (total, ours), (their_total, theirs) in zip(suite, native, browser, strict=True):
        name = " ".join(case)
        print(f"{name}, {total}: {os.environ['TARSE_KERNEL']} {ours:.3f} s, browser {theirs:.3f} s")
        report.check(total == their_total, f"{name} totals {their_total} in the browser")
        report.at_most(f"{name}, time beside native", theirs / ours, MOST_RATIO, unit="x")


def check_positions(package: Path, path: str, report: Report) -> None:
    rows = read_rows(path)
    wrong, _ = in_browser(package, wrong_positions, rows)
    print(f"{len(rows) - len(wrong)} of {len(rows)} positions match", flush=True)
    report.check(not wrong, "; ".join(wrong))


def check_real_game(package: Path, path: str, days: int, limit: float, report: Report) -> None:
    answers = {day.isoformat(): word for day, word in tarse.load_history(path).items()}
    results, heap = in_browser(package, second_moves, answers, days, limit)
    proven, seconds = zip(*results, strict=True)
    print(f"nyt: {sum(proven)} of {len(proven)} second moves proven,", end=" ")
    print(f"median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s")
    report.at_least("Share proven", sum(proven) / len(proven), LEAST_PROVEN)
    report.at_most("Heap", heap, MOST_HEAP_MB, unit=" MB")


def one_of_each() -> list[object]:
    sizes = ["--runs", 1, "--cases", 1, "--days", 1, "--time-limit", 0.05]
    return ["--positions", one_position(), "--history", made_up_history(), *sizes]


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--package", type=Path, default=Path("dist/pyodide"), metavar="FOLDER")
    parser.add_argument("--positions", metavar="CSV")
    parser.add_argument("--history", metavar="CSV")
    parser.add_argument("--runs", type=int, default=5, help="of the speed suite; 0 leaves it out")
    parser.add_argument("--cases", type=int, default=len(SUITE), help="of the speed suite")
    parser.add_argument("--days", type=int, default=DAYS, help="of second moves")
    parser.add_argument("--time-limit", type=float, default=SECONDS, help="of a second move")
    args = parse(parser, tiny=one_of_each)
    report = Report(args.tiny)
    if args.runs:
        compare_suite(args.package, args.runs, args.cases, report)
    if args.positions:
        check_positions(args.package, args.positions, report)
    if args.history:
        check_real_game(args.package, args.history, args.days, args.time_limit, report)
    return report.finish()


if __name__ == "__main__":
    if sys.platform != "emscripten":
        sys.exit(main())
    import host

    result = globals()[sys.argv[1]](*json.loads(sys.argv[2]))
    print(json.dumps([result, host.heap_bytes() / 1e6]))
