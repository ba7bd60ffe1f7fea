"""How often "did you mean" nags a correct game, and how often it catches a slip, on real days.

    python benchmarks/corrections.py history.csv --from 2026-02-02 --to 2026-08-21

Each day is played on that day's `nyt` by simulated players who open with any classic word. Half
then follow `entropy`, and half guess a candidate drawn by its likelihood. Every game is played
once as it should be, and once with one tile of one row miscoloured.
"""

import random
import sys
from collections import Counter

from harness import LAST_MADE_UP_DAY, Report, argument_parser, made_up_history, parse

from tarse import load_history
from tarse.calls.errors import ContradictionError, Correction
from tarse.engine.boards.together import Together
from tarse.forecast.word_sets import daily_set
from tarse.play.corrections import FAR_LIKELIER, likelier_corrections
from tarse.play.game import Game
from tarse.rules.calendar import parse_day
from tarse.rules.moves import Move
from tarse.rules.patterns import COLORS, color, is_win
from tarse.settings import Settings
from tarse.words.bundled import bundled_list


def play(game, answer, opener, follows_solver, generator, slip_row=None):
    """Each row's moves so far and position, or its error, until the game ends."""
    moves, guess = [], opener
    while guess != answer and len(moves) < game.settings.guess_limit - 1:
        pattern = color(answer, guess)
        if len(moves) + 1 == slip_row:
            pattern = miscolored(pattern, generator)
        moves.append(Move(guess, pattern))
        try:
            position, _ = game.position(moves)
        except ContradictionError as error:
            yield list(moves), error
            return
        yield list(moves), position
        if follows_solver:
            guess = game.policy.choose(Together([position]))[0]
        else:
            (guess,) = generator.choices(position.candidates, position.weights)


def miscolored(pattern, generator):
    while True:
        place = generator.randrange(len(pattern))
        wrong = pattern[:place] + generator.choice(COLORS) + pattern[place + 1 :]
        if wrong != pattern and not is_win(wrong):
            return wrong


def first_question(game, rows, factor):
    """The row at which a player is first asked, what they are asked, and if it is an error."""
    for moves, outcome in rows:
        if isinstance(outcome, ContradictionError):
            return len(moves), outcome.corrections, True
        if corrections := likelier_corrections(game.opening, moves, outcome, factor):
            return len(moves), corrections, False
    return None, (), False


def count_day(game, answer, players, factors, counts):
    for player in range(players):
        seed = f"{game.settings.date} {player}"
        opener = random.Random(seed).choice(bundled_list("classic"))
        correct = list(play(game, answer, opener, player % 2, random.Random(seed)))
        if not correct:
            continue
        row = random.Random(seed).randint(1, len(correct))
        slipped = list(play(game, answer, opener, player % 2, random.Random(seed), row))
        mend = Correction(row, *correct[row - 1][0][-1])
        for factor in factors:
            count = counts[factor]
            count["games"] += 1
            count["nagged"] += first_question(game, correct, factor)[0] is not None
            asked_at, corrections, is_error = first_question(game, slipped[row - 1 :], factor)
            count["asked"] += asked_at is not None
            count["early"] += asked_at is not None and not is_error
            count["at once"] += asked_at == row
            count["right first"] += corrections[:1] == (mend,)
            count["right listed"] += mend in corrections


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("history")
    parser.add_argument("--from", dest="first", type=parse_day, required=True)
    parser.add_argument("--to", dest="last", type=parse_day, required=True)
    parser.add_argument("--players", type=int, default=10, help="games a day")
    parser.add_argument("--factors", type=float, nargs="+", default=[FAR_LIKELIER])
    one_day = ["--from", LAST_MADE_UP_DAY, "--to", LAST_MADE_UP_DAY]
    args = parse(parser, tiny=lambda: [made_up_history(), *one_day, "--players", 2])
    history = load_history(args.history)
    counts = {factor: Counter() for factor in args.factors}
    for day, answer in sorted(history.days.items()):
        if args.first <= day <= args.last:
            settings = Settings(strategy="entropy", date=day, threads=1)
            game = Game(settings, word_set=daily_set("nyt", history, day))
            count_day(game, answer, args.players, args.factors, counts)
    print(
        "| Factor | Games | Correct games questioned | Slips questioned | On the same row |", end=""
    )
    print(" Before a contradiction | Right mend first | Right mend listed |")
    print("|" + " --- |" * 8)
    for factor, count in counts.items():
        keys = ("nagged", "asked", "at once", "early", "right first", "right listed")
        shares = " | ".join(f"{count[key] / count['games']:.1%}" for key in keys)
        print(f"| {factor:g} | {count['games']:,} | {shares} |")
    return Report(args.tiny).finish()


if __name__ == "__main__":
    sys.exit(main())
