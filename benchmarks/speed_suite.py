"""Exact search beside alex1770/wordle and a release, as whole processes and with no opening book.

    python benchmarks/speed_suite.py --peer THE_BUILT_PEER --release PYTHON_OF_A_RELEASE

Either may be left out. Run it on an idle machine, with the Python of an ordinary install. The peer
takes five to ten minutes.
"""

import json
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from harness import Report, argument_parser, parse
from processes import Usage, measured

from tarse.engine._lexicon import supported_kernels
from tarse.engine.position import opening_position
from tarse.engine.search import Search
from tarse.words.bundled import fixed_set

SUITE = [
    ("classic", "normal", "tarse"),
    ("classic", "normal", "crane"),
    ("classic", "normal", "adieu"),
    ("extended", "normal", "tarse"),
    ("classic", "hard", "salet"),
    ("extended", "hard", "tarse"),
]
LEAST_MEAN, LEAST_CASE, LEAST_TWO_THREADS, LEAST_COLD_START, MOST_MB = 20, 8, 1.4, 3, 100
MOST_OF_RELEASE, GOAL_MEAN, GOAL_TWO_THREADS = 1.1, 110, 1.6


def run_peer(peer: str, words: str, mode: str, start: str) -> tuple[int, Usage]:
    word_set = fixed_set(words)
    with tempfile.TemporaryDirectory() as folder:
        for name, listed in ("guesses", word_set.guesses), ("answers", word_set.answers):
            Path(folder, name).write_text("\n".join(listed) + "\n")
        options = ["-a", "guesses", "-h", "answers", "-w", start] + ["-H"] * (mode == "hard")
        usage = measured([os.path.abspath(peer), *options], folder=folder)
    totals = re.findall(r"^Best.*?score = (\d+)", usage.output, re.MULTILINE)
    return int(totals[-1]), usage


def run_tarse(command: str, runs: int, kernel: str = "", python: str = sys.executable) -> Usage:
    """The run with the median CPU time, with the median wall time."""
    arguments = [python, "-m", "tarse", *command.split(), "--no-book", "--json"]
    environment = {"TARSE_KERNEL": kernel, "TARSE_OFFLINE": "1", "PYTHONPATH": ""}
    usages = sorted((measured(arguments, environment) for _ in range(runs)), key=lambda u: u.cpu)
    return usages[runs // 2]._replace(wall=statistics.median(usage.wall for usage in usages))


def tree_command(words: str, mode: str, opener: str, threads: int) -> str:
    return f"tree --words {words} --mode {mode} --opener {opener} --threads {threads}"


def search_seconds(words: str, mode: str, opener: str, threads: int) -> float:
    position, search = opening_position(fixed_set(words), mode), Search(threads=threads)
    start = time.perf_counter()
    search.plan(position, opener)
    return time.perf_counter() - start


def compare_suite(peer: str, runs: int, report: Report) -> None:
    kernels = supported_kernels()
    ratios: dict[str, list[float]] = {kernel: [] for kernel in kernels}
    print(f"{'CPU seconds':24} {'total':>6} {'peer':>6}", *(f"{name:>14}" for name in kernels))
    for case in SUITE:
        total, theirs = run_peer(peer, *case)
        cells = []
        for kernel in kernels:
            ours = run_tarse(tree_command(*case, 1), runs, kernel)
            ratios[kernel].append(theirs.cpu / ours.cpu)
            cells.append(f"{ours.cpu:7.3f} {ratios[kernel][-1]:5.0f}x")
            right = json.loads(ours.output)["total_guesses"] == total
            report.check(right, f"{' '.join(case)} on {kernel} is not the peer's {total}")
        print(f"{' '.join(case):24} {total:6} {theirs.cpu:6.2f}", *cells, flush=True)
    means = [statistics.geometric_mean(ratios[kernel]) for kernel in kernels]
    print(f"{'geometric mean':38}", *(f"{mean:13.0f}x" for mean in means))
    report.at_least("Against the peer, the mean", means[0], LEAST_MEAN, GOAL_MEAN, "x")
    report.at_least("Against the peer, the least", min(ratios[kernels[0]]), LEAST_CASE, unit="x")


def compare_release(release: str, runs: int, report: Report) -> None:
    """The two take turns, so that a slow spell of the machine falls on both."""
    for case in SUITE:
        command = tree_command(*case, 1)
        pairs = [
            (run_tarse(command, 1).cpu, run_tarse(command, 1, python=release).cpu)
            for _ in range(4 * runs + 1)
        ]
        ours, theirs = map(statistics.median, zip(*pairs, strict=True))
        ratio = statistics.median(new / old for new, old in pairs)
        name = f"{' '.join(case)} in {ours:.3f} s, the release in {theirs:.3f} s"
        report.at_most(name, ratio, MOST_OF_RELEASE, 1, "x")


def process_seconds(words: str, mode: str, opener: str, threads: int) -> float:
    return run_tarse(tree_command(words, mode, opener, threads), 1).wall


def compare_threads(runs: int, report: Report) -> None:
    """Python's start-up is serial, so the target is for the search; both figures are shown."""
    for case in [case for case in SUITE if case[0] == "extended"]:
        for name, seconds in ("search", search_seconds), ("whole process", process_seconds):
            pairs = [(seconds(*case, 1), seconds(*case, 2)) for _ in range(2 * runs + 1)]
            one, two = map(statistics.median, zip(*pairs, strict=True))
            print(*case, f"{name}: {one:.3f} s, on two threads {two:.3f} s, {one / two:.2f}x")
            if name == "search":
                report.at_least("Two threads", one / two, LEAST_TWO_THREADS, GOAL_TWO_THREADS, "x")


def compare_cold_start(peer: str, runs: int, report: Report) -> None:
    total, theirs = run_peer(peer, "classic", "normal", "crane.BBBBB")
    ours = run_tarse("suggest crane:BBBBB --words classic", runs)
    advice, ratio = json.loads(ours.output), theirs.cpu / ours.cpu
    print(f"crane:BBBBB, {total}: peer {theirs.cpu:.2f} s, {theirs.megabytes:.0f} MB;", end=" ")
    print(f"tarse {ours.cpu:.3f} s ({ours.wall:.3f} s wall), {ours.megabytes:.0f} MB; {ratio:.0f}x")
    right = advice["proven"] and advice["suggestions"][0]["total_guesses"] == total
    report.check(right, f"crane:BBBBB is not proven to cost {total}")
    report.at_least("A cold start against the peer", ratio, LEAST_COLD_START, unit="x")
    report.at_most("Its memory", ours.megabytes, MOST_MB, unit=" MB")


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--peer", help="the peer's executable")
    parser.add_argument("--release", help="the Python that has a release of tarse")
    parser.add_argument("--runs", type=int, default=9, help="of tarse, for a median (default: 9)")
    args = parse(parser, lambda: ["--release", sys.executable, "--runs", 0])
    report = Report(args.tiny)
    if args.release:
        compare_release(args.release, args.runs, report)
    if args.peer:
        compare_suite(args.peer, args.runs, report)
        compare_cold_start(args.peer, args.runs, report)
    compare_threads(args.runs, report)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
