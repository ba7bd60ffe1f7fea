"""What every benchmark shares: its tiny run, and its report of results and targets.

`--tiny` runs a benchmark at its smallest size, with no other argument and no outside file. Times
then mean nothing, so only a wrong result fails it. `make check-benchmarks` runs each that way.
"""

import argparse
import atexit
import csv
import datetime
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import tarse

LAST_MADE_UP_DAY = datetime.date(2026, 10, 12)
TINY_RUN_PASSED = "The tiny run passed."


def argument_parser(usage: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=usage, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tiny", action="store_true", help="only check that the benchmark runs")
    return parser


def parse(
    parser: argparse.ArgumentParser, tiny: Callable[[], list[object]] = list
) -> argparse.Namespace:
    """The command line. `--tiny` stands for the arguments that `tiny` gives."""
    given = sys.argv[1:]
    return parser.parse_args([*map(str, tiny()), *given] if "--tiny" in given else given)


def scratch_folder() -> Path:
    """A new folder, which lasts as long as the process."""
    folder = tempfile.TemporaryDirectory(prefix="tarse-benchmark-")
    atexit.register(folder.cleanup)
    return Path(folder.name)


def scratch_file(name: str, *lines: str) -> Path:
    path = scratch_folder() / name
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


def read_rows(path: str | Path) -> list[dict[str, str]]:
    with open(path, newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def made_up_history() -> Path:
    """A history file with a `classic` word for each day through `LAST_MADE_UP_DAY`."""
    words = tarse.Solver(words="classic").word_set.answers
    numbers = range(tarse.puzzle_number(LAST_MADE_UP_DAY) + 1)
    rows = (f"{tarse.puzzle_day(n)},{words[n * 1009 % len(words)]}" for n in numbers)
    return scratch_file("history.csv", "date,word", *rows)


def one_position() -> Path:
    """A file of positions with their optimal totals, as reference.py describes it."""
    header = "words,mode,max_guesses,moves,remaining,total_guesses"
    return scratch_file("positions.csv", header, "classic,normal,6,crane:BBBBB,263,734")


class Report:
    """Prints each figure with its floor, which it must reach, and its goal, which it need not."""

    def __init__(self, tiny: bool) -> None:
        self._tiny = tiny
        self._failures: list[str] = []

    def check(self, right: bool, failure: str) -> None:
        """A result, which must be right at any size."""
        if not right:
            self._failures.append(failure)

    def at_least(
        self, name: str, value: float, floor: float, goal: float | None = None, unit: str = ""
    ) -> None:
        self._target(name, value, floor, goal, unit, "at least", lambda bound: value >= bound)

    def at_most(
        self, name: str, value: float, floor: float, goal: float | None = None, unit: str = ""
    ) -> None:
        """For a figure that should be small. Its floor is the worst value that passes."""
        self._target(name, value, floor, goal, unit, "at most", lambda bound: value <= bound)

    def finish(self) -> int:
        """Print what failed, and return the exit status."""
        for failure in self._failures:
            print("FAILED:", failure)
        if self._tiny and not self._failures:
            print(TINY_RUN_PASSED)
        return int(bool(self._failures))

    def _target(
        self,
        name: str,
        value: float,
        floor: float,
        goal: float | None,
        unit: str,
        side: str,
        meets: Callable[[float], bool],
    ) -> None:
        line = f"{name}: {value:.4g}{unit}."
        for kind, bound, missed in ("Floor", floor, "MISSED"), ("Goal", goal, "not reached"):
            if bound is not None:
                line += f" {kind}, {side} {bound:g}{unit}: {'met' if meets(bound) else missed}."
        print(line, flush=True)
        self.check(self._tiny or meets(floor), f"{name} is not {side} {floor:g}{unit}")
