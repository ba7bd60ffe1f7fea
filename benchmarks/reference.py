"""Check the search against published optimal totals. It exits with 1 on any mismatch.

    python benchmarks/reference.py --trees
    python benchmarks/reference.py --positions positions.csv
    python benchmarks/reference.py --openers openers.csv --sample 100 --better-half

positions.csv has the columns words, mode, max_guesses, moves, remaining and total_guesses.
openers.csv has a column of openers, and one of totals for each game, named like classic_hard.
A total is a number or `unwinnable`. github.com/alex1770/wordle has such totals for every opener.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from typing import NamedTuple

from harness import Report, argument_parser, one_position, parse, read_rows, scratch_file

from tarse import Solver
from tarse.engine.scoring import all_cores
from tarse.play.game import Game
from tarse.settings import Settings

UNWINNABLE = "unwinnable"
TREES = [
    ("original", "normal", 6, "salet", "7920"),
    ("classic", "normal", 6, "tarse", "7883"),
    ("classic", "normal", 5, "tarse", "7885"),
    ("classic", "normal", 4, "tarse", UNWINNABLE),
    ("classic", "hard", 6, "salet", "8097"),
    ("classic", "ultra", 6, "salet", "8101"),
    ("original", "hard", 5, "palet", "8206"),
    ("extended", "normal", 6, "tarse", "11219"),
    ("extended", "hard", 6, "tarse", "11627"),
]


class Case(NamedTuple):
    solve: Callable[[Settings, str], str]
    settings: Settings
    subject: str
    expected: str

    @property
    def group(self) -> str:
        kind = self.solve.__name__.removeprefix("solve_")
        game = f" {self.settings.words} {self.settings.mode}" if kind == "opener" else ""
        return kind + game

    def __str__(self) -> str:
        words, mode, limit = self.settings.words, self.settings.mode, self.settings.guess_limit
        return f"{self.group.split()[0]} {words} {mode} within {limit}, {self.subject}"


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--trees", action="store_true", help="build and verify the known trees")
    parser.add_argument("--positions", metavar="CSV")
    parser.add_argument("--openers", metavar="CSV")
    parser.add_argument("--columns", nargs="+", metavar="NAME", help="default: all")
    parser.add_argument("--sample", type=int, default=100, help="openers a column (default: 100)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--better-half",
        action="store_true",
        help="draw the `extended` openers from the better half by their total in normal mode",
    )
    parser.add_argument("--jobs", type=int, default=all_cores(), help="default: all cores")
    args = parse(parser, tiny=one_of_each)

    cases: list[Case] = []
    if args.trees:
        trees = TREES[:1] if args.tiny else TREES
        cases += [Case(solve_tree, settings_for(*game), word, n) for *game, word, n in trees]
    if args.positions:
        cases += position_cases(args.positions)
    if args.openers:
        cases += opener_cases(args)
    if not cases:
        parser.error("there is nothing to check: give --trees, --positions or --openers")
    report = Report(args.tiny)
    report.check(check(cases, args.jobs), "a total differs from the reference")
    return report.finish()


def one_of_each() -> list[object]:
    openers = scratch_file("openers.csv", "opener,classic_normal", "crane,7902")
    return ["--trees", "--openers", openers, "--positions", one_position(), "--jobs", 1]


def settings_for(words: str, mode: str, max_guesses: int | str = 6) -> Settings:
    return Settings(
        words, mode=mode, max_guesses=int(max_guesses), time_limit=None, threads=1, book=False
    )


def position_cases(path: str) -> Iterator[Case]:
    for row in read_rows(path):
        settings = settings_for(row["words"], row["mode"], row["max_guesses"])
        expected = f"{row['total_guesses']} of {row['remaining']}"
        yield Case(solve_position, settings, row["moves"], expected)


def opener_cases(args: argparse.Namespace) -> Iterator[Case]:
    """Unwinnable openers are drawn as often as they occur."""
    rows = read_rows(args.openers)
    for column in args.columns or list(rows[0])[1:]:
        words, mode = column.split("_")
        pool = rows
        if args.better_half and words == "extended":
            pool = sorted(rows, key=lambda row: rank_of(row["extended_normal"]))[: len(rows) // 2]
        for row in random.Random(f"{args.seed} {column}").sample(pool, min(args.sample, len(pool))):
            yield Case(solve_opener, settings_for(words, mode), row["opener"], row[column])


def rank_of(total: str) -> float:
    return float("inf" if total == UNWINNABLE else total)


def solve_position(settings: Settings, moves: str) -> str:
    advice = Solver(**settings._asdict()).suggest(moves, top=1)
    total = advice.suggestions[0].total_guesses if advice.winnable else UNWINNABLE
    return f"{total} of {advice.remaining}" if advice.proven else "unproven"


def solve_opener(settings: Settings, opener: str) -> str:
    game = Game(settings)
    cost = game.search.cost_within(game.opening, opener, None)
    return str(cost.total_guesses) if cost else UNWINNABLE


def solve_tree(settings: Settings, opener: str) -> str:
    """By the commands themselves: the total must also be what `verify` finds."""
    game = f"--words {settings.words} --mode {settings.mode} --max-guesses {settings.guess_limit}"
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "tree.json")
        tree = tarse("tree", "--opener", opener, *game.split(), "--threads", "1", "--out", path)
        replay = tarse("verify", path)
    if not replay.get("valid") or replay["total_guesses"] != tree["total_guesses"]:
        return f"{tree}, and from verify {replay}"
    if not tree["proven"]:
        return "unproven"
    return str(tree["total_guesses"]) if tree["winnable"] else UNWINNABLE


def tarse(*arguments: str) -> dict:
    command = [sys.executable, "-m", "tarse", *arguments, "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)


def timed(case: Case) -> tuple[str, float]:
    started = time.monotonic()
    return case.solve(case.settings, case.subject), time.monotonic() - started


def check(cases: list[Case], jobs: int) -> bool:
    matches: dict[str, list[Case]] = {case.group: [] for case in cases}
    with ProcessPoolExecutor(jobs) as pool:
        futures = {pool.submit(timed, case): case for case in cases}
        try:
            for done, future in enumerate(as_completed(futures), 1):
                case, (found, seconds) = futures[future], future.result()
                verdict = f"MISMATCH, expected {case.expected}"
                if found == case.expected:
                    matches[case.group].append(case)
                    verdict = "ok"
                print(f"{done}/{len(cases)} {case}: {found} {verdict} {seconds:.1f} s", flush=True)
        finally:
            pool.shutdown(cancel_futures=True)
    for group, matched in matches.items():
        size = sum(case.group == group for case in cases)
        unwinnable = sum(case.expected.startswith(UNWINNABLE) for case in matched)
        print(f"{group}: {len(matched)} of {size} match, {unwinnable} of them unwinnable")
    return sum(map(len, matches.values())) == len(cases)


if __name__ == "__main__":
    sys.exit(main())
