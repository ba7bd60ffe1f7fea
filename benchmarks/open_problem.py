"""Cutting off rivals of LANTS with all 12,972 `original` guesses as answers, beside a release.

    python benchmarks/open_problem.py PYTHON_OF_A_RELEASE

Forty evenly spaced openers are each shown to total more than LANTS does, on one thread. It takes
about five minutes. The search's own class is used, as no documented call takes a ceiling.
"""

import subprocess
import sys

from harness import Report, argument_parser, parse

from tarse.words.bundled import fixed_set

LANTS_TOTAL, OPENERS = 52_896, 40
CUTTER = """
import sys, time
from tarse.engine.position import opening_position
from tarse.engine.search import Search
from tarse.words.bundled import fixed_set
from tarse.words.word_set import WordSet

words, search = fixed_set("original").guesses, Search(threads=1)
opening = opening_position(WordSet("every", words, words))
for line in sys.stdin:
    started = time.process_time()
    cost = search.cost_within(opening, line.strip(), int(sys.argv[1]) / len(words))
    print(cost is None, time.process_time() - started, flush=True)
"""


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("release", help="the Python that has a release of tarse")
    args = parse(parser, lambda: [sys.executable])
    report, words = Report(args.tiny), fixed_set("original").guesses
    count, ceiling = (1, 50_500) if args.tiny else (OPENERS, LANTS_TOTAL)
    pipe, times = subprocess.PIPE, [0.0, 0.0]
    builds = [
        subprocess.Popen([python, "-c", CUTTER, str(ceiling)], stdin=pipe, stdout=pipe, text=True)
        for python in (sys.executable, args.release)
    ]
    for turn in range(count):
        opener = words[(2 * turn + 1) * len(words) // (2 * count)]
        for which, build in enumerate(builds):
            print(opener, file=build.stdin, flush=True)
            assert build.stdout is not None
            cut_off, seconds = build.stdout.readline().split()
            report.check(cut_off == "True", f"{opener} is not cut off")
            times[which] += float(seconds)
    for build in builds:
        build.communicate()
    ours, theirs = (seconds / count for seconds in times)
    print(f"{ours:.2f} s an opener, the release {theirs:.2f} s")
    print(f"That makes {ours * len(words) / 3600:.1f} core-hours for them all")
    report.at_most("CPU time", ours / theirs, 0.5, 0.1, "x the release's")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
