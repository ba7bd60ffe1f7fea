"""Bring a built site's history, daily results and prepared replies up to date."""

import argparse
import sys
from pathlib import Path

from tarse.calls.errors import InputError, TarseError
from tarse.calls.progress import Progress, reporting_to
from tarse.calls.records import counted
from tarse.daily.result import DAILY_SECONDS
from tarse.site.refresh import refresh


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m tarse.site", description=__doc__)
    parser.add_argument("folder", type=Path, help="the site, as `make site` built it")
    parser.add_argument(
        "--time-limit",
        type=float,
        default=DAILY_SECONDS,
        metavar="SECONDS",
        help="for each day's opener, for the advice after it, and for that after popular openers; "
        "today's opener gets twice that (default: %(default)g)",
    )
    args = parser.parse_args(arguments)
    if not 0 < args.time_limit < float("inf"):
        parser.error("--time-limit must be a number of seconds above 0")
    told = set[str]()

    def tell(progress: Progress) -> None:
        if progress.total and progress.task not in told:
            told.add(progress.task)
            print(f"{progress.task}...", file=sys.stderr, flush=True)

    try:
        with reporting_to(tell):
            index, behind, notices = refresh(args.folder, args.time_limit)
    except TarseError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        return 130
    for notice in notices:
        print(notice.message, file=sys.stderr)
    known = counted(len(index.history) + len(index.answers), "answer")
    lag = f" The history is {counted(behind, 'day')} behind." if behind else ""
    print(f"{args.folder} has {known}, and openers through {max(index.results)}.{lag}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
