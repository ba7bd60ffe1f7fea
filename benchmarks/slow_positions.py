"""Second moves that are slow to prove: the guess after half a second, and the time of the proof.

    python benchmarks/slow_positions.py HISTORY POSITIONS PYTHON_OF_A_RELEASE

POSITIONS is a CSV file with the columns date, mode and moves. Each is searched on one thread. The
regret of a guess is its exact expected guesses less those of the proven best.
"""

import statistics
import sys

from builds import AMPLE_SECONDS, Build, Position, disagreement
from harness import Report, argument_parser, made_up_history, parse, read_rows, scratch_file

PHONE_SECONDS = 0.5


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("history")
    parser.add_argument("positions")
    parser.add_argument("release", help="the Python that has a release of tarse")
    one = ("date,mode,moves", "2026-09-01,hard,crane:BYYBB")
    args = parse(parser, lambda: [made_up_history(), scratch_file("one.csv", *one), sys.executable])
    report, regrets, ours_cpu, theirs_cpu = Report(args.tiny), [], 0.0, 0.0
    ours, theirs = Build(sys.executable, args.history), Build(args.release, args.history)
    for row in read_rows(args.positions):
        position = Position(row["date"], row["mode"], row["moves"])
        new, old = (build.search(position, AMPLE_SECONDS, top=1) for build in (ours, theirs))
        report.check(new.proven, f"{position} is not proven")
        report.check(not disagreement(new, old), f"the builds disagree on {position}")
        quick, regret = ours.search(position, PHONE_SECONDS).word, 0.0
        if quick != new.word:
            regret = ours.cost(position, quick) - ours.cost(position, new.word)
        report.check(regret > -1e-9, f"{quick} beats the proven guess of {position}")
        regrets.append(regret)
        ours_cpu, theirs_cpu = ours_cpu + new.cpu, theirs_cpu + old.cpu
        print(
            f"{position!s:30} {new.word} in {new.cpu:5.2f} s, the release {old.word} in "
            f"{old.cpu:5.2f} s; at once {quick}, {regret:+.4f}",
            flush=True,
        )
    print(f"{ours_cpu:.1f} s in all, the release {theirs_cpu:.1f} s")
    report.at_most("Mean regret", statistics.mean(regrets), 0.01)
    report.at_most("Worst regret", max(regrets), 0.05)
    report.at_most("CPU time of the proofs", ours_cpu / theirs_cpu, 0.5, 0.1, "x the release's")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
