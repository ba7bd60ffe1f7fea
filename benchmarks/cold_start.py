"""A cold `tarse suggest`, side by side with a release.

    python benchmarks/cold_start.py PATH_TO_THE_RELEASES_TARSE [--runs 30]

It exits 1 if the median run takes over 15% longer than the release's.
"""

import os
import statistics
import sys
import tempfile

from harness import Report, argument_parser, parse
from processes import measured

COMMAND = ["suggest", "crane:BBBBB", "--words", "classic"]
MAX_RATIO = 1.15


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("release", help="the `tarse` program of a built release")
    parser.add_argument("--runs", type=int, default=30)
    own = os.path.join(os.path.dirname(sys.executable), "tarse")
    args = parse(parser, tiny=lambda: [own, "--runs", 1])
    programs = {"this": (own, {}), "release": (args.release, {"PYTHONPATH": ""})}
    seconds = {name: [] for name in programs}
    with tempfile.TemporaryDirectory() as home:
        for _ in range(args.runs + 1):  # the first run compiles the byte code
            for name, (program, more) in programs.items():
                environment = {
                    "TARSE_HOME": home,
                    "TARSE_OFFLINE": "1",
                    "PYTHONDONTWRITEBYTECODE": "",
                    **more,
                }
                seconds[name].append(measured([program, *COMMAND], environment).wall)
    medians = {name: statistics.median(times[1:]) for name, times in seconds.items()}
    # Each run is set against the one beside it, as the machine's speed may drift.
    ratio = statistics.median([new / old for new, old in zip(*seconds.values(), strict=True)][1:])
    print(*(f"{name} {median * 1e3:.1f} ms" for name, median in medians.items()), sep=", ")
    report = Report(args.tiny)
    report.at_most("Time beside the release's", ratio, floor=MAX_RATIO, goal=1, unit="x")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
