"""Two openers that leave large word families, beside a release, as whole processes on one thread.

    python benchmarks/families.py PYTHON_OF_A_RELEASE

It takes about a minute.
"""

import json
import sys

from harness import Report, argument_parser, parse, scratch_file, scratch_folder
from processes import measured

from tarse.words.bundled import fixed_set

LEAST_RATIO = 0.9


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("release", help="the Python that has a release of tarse")
    args = parse(parser, lambda: [sys.executable])
    report, every = (
        Report(args.tiny),
        str(scratch_file("every.txt", *fixed_set("original").guesses)),
    )
    environment = {"TARSE_HOME": str(scratch_folder()), "TARSE_OFFLINE": "1", "PYTHONPATH": ""}
    cases = [
        ("beaut", ["--words", "extended", "--hard"], None),  # it cannot win every game
        ("lants", ["--answers", every, "--guesses", every], 52_896),
    ]
    for opener, game, total in cases[: 1 if args.tiny else None]:
        command = ["-m", "tarse", "openers", "--only", opener, *game, "--threads", "1"]
        command += ["--no-book", "--restart", "--json"]
        ours, theirs = (
            measured([python, *command], environment) for python in (sys.executable, args.release)
        )
        right = json.loads(ours.output)["openers"][0]["total_guesses"] == total
        report.check(right, f"{opener} does not total {total}")
        name = f"{opener} in {ours.cpu:.1f} s, the release in {theirs.cpu:.1f} s"
        report.at_least(name, theirs.cpu / ours.cpu, LEAST_RATIO, 1, "x")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
