"""The proof of the day's best opener in normal mode, on one thread and beside a release.

    python benchmarks/day_openers.py HISTORY PYTHON_OF_A_RELEASE

It takes ten days of 2026, four weeks apart, and about six minutes.
"""

import datetime
import sys

from builds import AMPLE_SECONDS, Build, Position, disagreement
from harness import Report, argument_parser, made_up_history, parse

LAST_DAY = datetime.date(2026, 10, 12)


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("history")
    parser.add_argument("release", help="the Python that has a release of tarse")
    parser.add_argument("--days", type=int, default=10)
    args = parse(parser, lambda: [made_up_history(), sys.executable, "--days", 1])
    report, times = Report(args.tiny), []
    builds = Build(sys.executable, args.history), Build(args.release, args.history)
    for weeks in reversed(range(0, 4 * args.days, 4)):
        day = Position(str(LAST_DAY - datetime.timedelta(weeks=weeks)), "normal")
        new, old = (each.search(day, 0 if args.tiny else AMPLE_SECONDS, top=1) for each in builds)
        report.check(new.proven or args.tiny, f"{day} is not proven")
        report.check(new.word == old.word and not disagreement(new, old), f"{day}: {new}, {old}")
        print(
            f"{day.date} {new.word} in {new.cpu:4.1f} s, the release {old.cpu:4.1f} s", flush=True
        )
        times.append((new.cpu, old.cpu))
    ours, theirs = zip(*times, strict=True)
    report.at_most("CPU time", sum(ours) / sum(theirs), 0.5, unit="x the release's")
    print(
        f"The slowest day: {max(ours):.1f} s, and the mean {sum(ours) / len(ours):.1f} s.", end=" "
    )
    print(f"Goal, at most 10 s: {'met' if max(ours) <= 10 else 'not reached'}.")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
