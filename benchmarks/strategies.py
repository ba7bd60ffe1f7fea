"""Every strategy on every answer, and how good the shortlists of `sampled` and `frequency` are.

    python benchmarks/strategies.py [--words classic] [--hard]

Times are of one thread and include choosing the opener, except for `optimal`, which is given its
opener: proving that one is the job of `tarse openers`.
"""

import math
import sys
import time

from harness import Report, argument_parser, parse, scratch_file

from tarse.analysis.bench import bench
from tarse.engine.boards.together import Together
from tarse.engine.scoring import Measure, scores
from tarse.play.game import Game
from tarse.rules.patterns import is_win
from tarse.settings import STRATEGIES, Settings
from tarse.strategies.frequency import Frequency
from tarse.strategies.sampled import Sampled
from tarse.words.bundled import FIXED_SETS, bundled_list


def print_strategies(settings, names, opener):
    print("| Strategy | Opener | Total | Mean | Worst case | Losses | Time |")
    print("|" + " --- |" * 7)
    for name in names:
        game = Game(settings._replace(strategy=name, opener=[opener] * (name == "optimal")))
        started = time.perf_counter()
        result = bench(game, None)
        seconds = time.perf_counter() - started
        print(
            f"| `{name}` | {result.opener.upper()} | {result.total_guesses:,} | {result.mean:.4f} "
            f"| {max(result.distribution)} | {result.losses} | {seconds:.2f} s |",
            flush=True,
        )


def positions(game, position):
    """The positions with a real choice that a strategy meets while playing every answer."""
    if len(position) > 2 and position.guesses_left > 1:
        yield position
        for pattern, part in position.split(game.policy.choose(Together([position]))[0]).items():
            if not is_win(pattern):
                yield from positions(game, part)


def holds_the_best(strategy, position):
    """Whether the shortlist has a guess as good as `elimination`'s, or None if there is no list."""
    shortlist = strategy.shortlist(position, 1)
    if shortlist is None:
        return None
    best = min(scores(position, Measure.REMAINING, threads=1))
    return math.isclose(min(scores(position, Measure.REMAINING, shortlist, threads=1)), best)


def print_shortlists(settings, seeds):
    print("| Shortlist | Positions | Holds the best guess | At the opening |")
    print("|" + " --- |" * 4)
    for name, runs in (("sampled", seeds), ("frequency", 1)):
        held, openings = [], []
        for seed in range(runs):
            game = Game(settings._replace(strategy=name, seed=seed))
            strategy = Sampled(seed=seed) if name == "sampled" else Frequency()
            outcomes = [holds_the_best(strategy, each) for each in positions(game, game.opening)]
            openings.append(outcomes[0])
            held += [outcome for outcome in outcomes if outcome is not None]
        print(
            f"| `{name}` | {len(held):,} | {sum(held):,} ({sum(held) / len(held):.1%}) "
            f"| {sum(openings)} of {runs} |"
        )


def few_answers():
    return ["--answers", scratch_file("answers.txt", *bundled_list("classic")[::10]), "--seeds", 1]


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--words", choices=FIXED_SETS, default="classic")
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--strategies", nargs="*", choices=STRATEGIES, default=list(STRATEGIES))
    parser.add_argument("--opener", default="tarse", help="for optimal")
    parser.add_argument("--seeds", type=int, default=20, help="runs of sampled, for its shortlist")
    parser.add_argument("--answers", metavar="FILE", help="in place of --words")
    args = parse(parser, tiny=few_answers)
    mode = "hard" if args.hard else "normal"
    words = {"answers": args.answers} if args.answers else {"words": args.words}
    settings = Settings(**words, mode=mode, time_limit=None, threads=1, book=False)
    print_strategies(settings, args.strategies, args.opener)
    print()
    print_shortlists(settings, args.seeds)
    return Report(args.tiny).finish()


if __name__ == "__main__":
    sys.exit(main())
