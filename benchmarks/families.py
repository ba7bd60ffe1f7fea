"""Two openers that leave large word families, beside a release, as whole processes on one thread.

    python benchmarks/families.py PYTHON_OF_A_RELEASE

It takes about a minute.
"""

import sys

from harness import Report, argument_parser, parse, scratch_file, scratch_folder
from processes import measured

from tarse.words.bundled import fixed_set

LEAST_RATIO = 0.9
# `openers` would go on to count the losses, which the release does not.
BEAUT_LOSES = """
from tarse.engine.position import opening_position
from tarse.engine.search import Search
from tarse.words.bundled import fixed_set
opening = opening_position(fixed_set("extended"), "hard")
print(Search(threads=1).cost_within(opening, "beaut", None))
"""


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("release", help="the Python that has a release of tarse")
    args = parse(parser, lambda: [sys.executable])
    report, every = (
        Report(args.tiny),
        str(scratch_file("every.txt", *fixed_set("original").guesses)),
    )
    environment = {"TARSE_HOME": str(scratch_folder()), "TARSE_OFFLINE": "1", "PYTHONPATH": ""}
    lants = ["-m", "tarse", "openers", "--only", "lants", "--answers", every, "--guesses", every]
    lants += ["--threads", "1", "--no-book", "--restart", "--json"]
    cases = [("beaut", ["-c", BEAUT_LOSES], "None"), ("lants", lants, "52896")]
    for opener, command, result in cases[: 1 if args.tiny else None]:
        ours, theirs = (
            measured([python, *command], environment) for python in (sys.executable, args.release)
        )
        report.check(result in ours.output, f"{opener} does not give {result}")
        name = f"{opener} in {ours.cpu:.1f} s, the release in {theirs.cpu:.1f} s"
        report.at_least(name, theirs.cpu / ours.cpu, LEAST_RATIO, 1, "x")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
