"""The real-game suite: second moves on `nyt`, beside a release.

    python benchmarks/real_game.py HISTORY PYTHON_OF_A_RELEASE

Every other day from 2026-08-22 to 2026-10-12, after six popular openers against that day's answer,
a fresh solver gives five suggestions on one thread in the default 2 s. What is then unproven gets
30 s, once alone and once after a quick search. It takes about twenty minutes.
"""

import datetime
import statistics
import sys

from builds import Build, Found, Position, disagreement
from harness import Report, argument_parser, made_up_history, parse

import tarse

FIRST_DAY, DAYS = datetime.date(2026, 8, 22), 26
OPENERS = ("adieu", "audio", "stare", "crane", "house", "ouija")
QUICK_SECONDS, SECONDS, LONG_SECONDS = 0.3, 2.0, 30.0
PROVEN = {"normal": (93, 100), "hard": (80, 90)}  # the floor and the goal, in percent
PROVEN_IN_THE_END = (93, 99)


def percent_proven(results: list[Found]) -> float:
    return 100 * statistics.mean(found.proven for found in results)


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("history")
    parser.add_argument("release", help="the Python that has a release of tarse")
    parser.add_argument("--mode", choices=PROVEN, nargs="+", default=list(PROVEN))
    parser.add_argument("--step", type=int, default=1, help="take every so many of the days")
    args = parse(parser, lambda: [made_up_history(), sys.executable, "--step", DAYS])
    report, history = Report(args.tiny), tarse.load_history(args.history)
    ours, theirs = Build(sys.executable, args.history), Build(args.release, args.history)
    days = [FIRST_DAY + datetime.timedelta(2 * n) for n in range(0, DAYS, args.step)]
    openers, short, long = OPENERS, SECONDS, LONG_SECONDS
    if args.tiny:
        openers, short, long = ("stare",), 0, QUICK_SECONDS
    for mode in args.mode:
        positions = [
            Position(str(day), mode, f"{opener}:{tarse.color(history[day], opener)}")
            for day in days
            for opener in openers
        ]
        pairs = {each: (ours.search(each, short), theirs.search(each, short)) for each in positions}
        new, old = map(list, zip(*pairs.values(), strict=True))
        for name, results in ("this", new), ("release", old):
            times, proven = [found.cpu for found in results], sum(each.proven for each in results)
            print(
                f"{mode:6} {name:7} {proven} of {len(times)} proven, "
                f"median {statistics.median(times):.3f} s, {sum(times):.1f} s in all"
            )
        for position, pair in pairs.items():
            report.check(not disagreement(*pair), f"the builds disagree on {position}: {pair}")
        report.at_least(f"{mode}, proven", percent_proven(new), *PROVEN[mode], "%")
        if slow := [position for position, (found, _) in pairs.items() if not found.proven]:
            again = [(ours.search(p, long), ours.search(p, QUICK_SECONDS, long)) for p in slow]
            alone, resumed = zip(*again, strict=True)
            in_all = percent_proven([*(found for found in new if found.proven), *alone])
            report.at_least(f"{mode}, proven in {long:g} s", in_all, *PROVEN_IN_THE_END, "%")
            ratio = sum(found.cpu for found in resumed) / sum(found.cpu for found in alone)
            report.at_most(f"{mode}, a quick search and then a long one", ratio, 1.3, unit="x")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
