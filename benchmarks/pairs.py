"""Partners, pairs and most wins, as whole processes on one thread, against their known results.

    python benchmarks/pairs.py
    python benchmarks/pairs.py --pairs

It takes about two minutes. `--pairs` proves the best pairs too, which takes several more.
"""

import json
import sys

from harness import Report, argument_parser, parse, scratch_file, scratch_folder
from processes import measured

from tarse.words.bundled import fixed_set

MOST_OF_THE_OPENERS_TIME = 0.2
# As Alex Selby found them: github.com/alex1770/wordle.
BEST_PAIRS = {"parse,clint": 8302, "crane,spilt": 8313, "crine,spalt": 8316}
FEWEST_LOSSES_IN_THREE = {"tarse": 2309 - 1399, "slate": 2309 - 1393, "trace": 2309 - 1391}


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--pairs", action="store_true", help="prove the best pairs too")
    args = parse(parser, lambda: ["--pairs"])
    report = Report(args.tiny)

    def prove(game: list[str], expected: dict[str, int], key: str = "total_guesses") -> float:
        """The CPU time of a ranking. A tiny run ranks only the words that it expects."""
        command = [sys.executable, "-m", "tarse", "openers", *game, "--top", str(len(expected))]
        command += ["--threads", "1", "--no-book", "--json"]
        command += ["--only", ",".join(expected)] * args.tiny
        usage = measured(command, {"TARSE_HOME": str(scratch_folder()), "TARSE_OFFLINE": "1"})
        ranking = json.loads(usage.output)
        found = [(each["word"], each[key]) for each in ranking["openers"]]
        print(f"{found} in {usage.cpu:.1f} s", flush=True)
        report.check(ranking["proven"] and found == [*expected.items()], f"it is not {expected}")
        return usage.cpu

    classic = ["--words", "classic"]
    partner = prove([*classic, "--after", "stare"], {"colin": 8408})
    share = partner / prove(classic, {"tarse": 7883})
    report.at_most("The partner's time over the opener's", share, MOST_OF_THE_OPENERS_TIME)
    prove([*classic, "--max-guesses", "3"], FEWEST_LOSSES_IN_THREE, "losses")
    if args.pairs:
        answers = scratch_file("answers.txt", *fixed_set("classic").answers)
        guesses = scratch_file("guesses.txt", *fixed_set("original").guesses)
        prove(["--pairs", "--answers", str(answers), "--guesses", str(guesses)], BEST_PAIRS)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
