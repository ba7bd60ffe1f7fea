"""Does play on `nyt` win every plausible answer, and what does each loss cost give up for that?

    python benchmarks/day_coverage.py HISTORY --date 2026-08-22 --loss-cost 100 1000

The plausible answers are the `extended` words and the past answers. Each is played from the day's
opener, move by move as `tarse suggest` would. `mean` weights the games won by the forecast, and
`unproven` counts the moves that ran into the time limit. It exits 1 if, at the default loss cost,
a plausible answer is lost in normal mode.
"""

import sys
import time
from collections import Counter

from harness import LAST_MADE_UP_DAY, Report, argument_parser, made_up_history, parse

from tarse import load_history
from tarse.calls.records import counted
from tarse.engine.position import Position
from tarse.engine.search import DEFAULT_LOSS_COST
from tarse.history.answers import undated_answers
from tarse.play.game import Game
from tarse.rules.calendar import parse_day
from tarse.rules.modes import MODES
from tarse.rules.patterns import is_win
from tarse.settings import MOVE_SECONDS, Settings
from tarse.words.bundled import bundled_list


def play(game: Game, opener: str, wanted: set[str]) -> tuple[dict[str, int], Counter[bool]]:
    """The guesses that each won word takes, and how many moves were proven and not."""
    won: dict[str, int] = {}
    proven: Counter[bool] = Counter()

    def follow(position: Position, guess: str) -> None:
        for pattern, part in position.split(guess).items():
            if wanted.isdisjoint(part.candidates):
                continue
            if is_win(pattern):
                won[guess] = game.settings.guess_limit - part.guesses_left
            elif part.guesses_left:
                verdict = game.search.best(part, 1, game.seconds)
                proven[verdict.proven] += 1
                follow(part, verdict.costs[0].word)

    follow(game.opening, opener)
    return won, proven


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("history")
    parser.add_argument("--date", type=parse_day, required=True)
    parser.add_argument("--loss-cost", type=int, nargs="+", default=[DEFAULT_LOSS_COST])
    parser.add_argument("--mode", choices=MODES, nargs="+", default=["normal", "hard"])
    parser.add_argument("--opener", help="default: the one that `suggest` gives")
    parser.add_argument("--time-limit", type=float, default=MOVE_SECONDS)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--step", type=int, default=1, help="take every so many of the answers")
    few = ["--step", 1000, "--opener", "tarse", "--time-limit", 0.1]
    args = parse(parser, tiny=lambda: [made_up_history(), "--date", LAST_MADE_UP_DAY, *few])
    past = load_history(args.history).before(args.date).days.values()
    plausible = {*bundled_list("extended"), *undated_answers(args.date), *past}
    wanted = set(sorted(plausible)[:: args.step])
    print(f"{len(wanted):,} plausible answers on {args.date}")
    print("mode    loss cost  opener    mean  unproven  CPU s  lost")
    report = Report(args.tiny)
    for mode in args.mode:
        for loss_cost in args.loss_cost:
            started = time.process_time()
            settings = Settings(
                date=args.date,
                history=args.history,
                mode=mode,
                loss_cost=loss_cost,
                threads=args.threads,
                book=False,
            )
            game = Game(settings)
            opener = args.opener or game.first_move().costs[0].word
            game = Game(settings._replace(time_limit=args.time_limit), search=game.search)
            won, proven = play(game, game.word(opener), wanted)
            weights = dict(zip(game.opening.candidates, game.opening.weights, strict=True))
            mean = sum(weights[word] * won[word] for word in won) / sum(map(weights.get, won))
            lost = sorted(wanted.difference(won))
            print(
                f"{mode:7} {loss_cost:9,}  {opener:6} {mean:7.4f} {proven[False]:9} "
                f"{time.process_time() - started:6.0f}  {counted(len(lost), 'word')}",
                *lost[:12],
                flush=True,
            )
            if mode == "normal" and loss_cost == DEFAULT_LOSS_COST:
                report.at_most("Plausible answers lost", len(lost), floor=0)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
