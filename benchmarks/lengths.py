"""The best opener found for each bundled length, as a Markdown table.

    python benchmarks/lengths.py [--seconds 30] [--threads N] [LENGTH ...]

Five letters is `classic`. The opening book is not used.
"""

import sys
import time

from harness import Report, argument_parser, parse

from tarse.play.game import Game
from tarse.settings import Settings
from tarse.words.bundled import BUNDLED_LENGTHS

_CHOOSING_SHARE = 0.75  # the rest of the time goes to the play after the chosen opener


def row(length: int, seconds: float, threads: int | None, max_guesses: int) -> str:
    game = Game(Settings("classic", length=length, threads=threads, max_guesses=max_guesses))
    opening, start = game.opening, time.perf_counter()
    verdict = game.search.best(opening, 1, seconds * _CHOOSING_SHARE)
    opener = verdict.costs[0].word
    plan = game.search.plan(opening, opener, max(0, seconds - (time.perf_counter() - start)))
    won = [len(guesses) for answer, guesses in plan.games.items() if guesses[-1] == answer]
    proof = "best opener" if verdict.proven else "this opener's mean" if plan.exact else "nothing"
    cells = (
        length,
        f"{len(game.word_set.guesses):,}",
        f"{len(opening):,}",
        opener.upper(),
        f"{sum(won) / len(won):.4f}",
        len(opening) - len(won),
        proof,
        f"{time.perf_counter() - start:.1f} s",
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("lengths", nargs="*", type=int, default=BUNDLED_LENGTHS)
    parser.add_argument("--seconds", type=float, default=30.0, help="the budget of each length")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--max-guesses", type=int, default=6)
    args = parse(parser, tiny=lambda: [9, "--seconds", 0.1])
    print("| Letters | Guesses | Answers | Opener | Mean of wins | Lost | Proven | Time |")
    print("| ---: | ---: | ---: | --- | ---: | ---: | --- | ---: |")
    for length in args.lengths:
        print(row(length, args.seconds, args.threads, args.max_guesses), flush=True)
    return Report(args.tiny).finish()


if __name__ == "__main__":
    sys.exit(main())
