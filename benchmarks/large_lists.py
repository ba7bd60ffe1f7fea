"""The first suggestion from lists ten times the usual size: its time and its peak memory.

    python benchmarks/large_lists.py [--length 7] [--boards 1] [--seed 0] [--time-limit 2]

The words are drawn from a seed, with the letter frequencies of the bundled list. It fails if the
suggestion takes longer than loading plus the time limit, or peaks above 500 MB.
"""

import json
import random
import sys
import tempfile
from pathlib import Path

from harness import Report, argument_parser, parse
from processes import measured

from tarse.words.bundled import bundled_list

MOST_MB = 500
SLACK = 1.1  # for the search to notice the time, and for printing

LOAD = """
import sys
from tarse.play.game import Game
from tarse.settings import Settings
Game(Settings(answers=sys.argv[1], guesses=sys.argv[2])).opening
"""


def write_lists(
    folder: Path, length: int, seed: int, size: int, answer_count: int
) -> tuple[str, str]:
    generator = random.Random(seed)
    letters = "".join(bundled_list("guesses"))
    words: dict[str, None] = {}
    while len(words) < size:
        words["".join(generator.choices(letters, k=length))] = None
    answers, guesses = folder / "answers.txt", folder / "guesses.txt"
    answers.write_text("\n".join(generator.sample(list(words), answer_count)))
    guesses.write_text("\n".join(words))
    return str(answers), str(guesses)


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--length", type=int, choices=range(5, 11), default=7)
    parser.add_argument("--boards", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--time-limit", type=float, default=2.0)
    parser.add_argument("--guesses", type=int, default=150_000)
    parser.add_argument("--answers", type=int, default=23_000)
    args = parse(parser, tiny=lambda: ["--guesses", 500, "--answers", 50, "--time-limit", 0.1])
    with tempfile.TemporaryDirectory() as folder:
        answers, guesses = write_lists(
            Path(folder), args.length, args.seed, args.guesses, args.answers
        )
        loading = measured([sys.executable, "-c", LOAD, answers, guesses]).wall
        options = [f"--answers={answers}", f"--guesses={guesses}", f"--boards={args.boards}"]
        command = [sys.executable, "-m", "tarse", "suggest", "--json", *options]
        output, seconds, _, megabytes = measured([*command, f"--time-limit={args.time_limit}"])
    print(f"{args.guesses:,} guesses and {args.answers:,} answers of {args.length} letters")
    print(f"loading           {loading:.2f} s")
    print(f"first suggestion  {seconds:.2f} s, {json.loads(output)['suggestions'][0]['word']}")
    report, allowed = Report(args.tiny), loading + args.time_limit
    report.at_most("Time beside loading plus the limit", seconds / allowed, SLACK, 1, unit="x")
    report.at_most("Peak memory", megabytes, MOST_MB, unit=" MB")
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
