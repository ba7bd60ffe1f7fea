"""How often a league names the right opener, and whether its rating is fair, in simulations.

    python benchmarks/league_accuracy.py

The results depend on the seed alone, and not on the machine.
"""

import math
import random
import statistics
import sys
from pathlib import Path

import harness

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import made_up_leagues as simulated

from tarse.analysis.league.rating import fit

GAMES = 15
POOLS = {
    "popular openers": simulated.POPULAR.split(),
    "classic answers": simulated.ANSWERS,
    "all valid words": simulated.GUESSES,
}


def openers(report: harness.Report, draws: random.Random, runs: int) -> None:
    for pool, words in POOLS.items():
        for others in (0, GAMES // 5):
            chosen = draws.choices(words, k=runs)
            firsts = (simulated.mostly(draws, word, GAMES, others) for word in chosen)
            named = [simulated.opener_named(draws, each) for each in firsts]
            right = sum(map(str.__eq__, chosen, map(str, named)))
            case = f"One of the {pool}, in {GAMES - others} games of {GAMES}"
            # Many obscure words have a twin that gets the same colours on nearly every day.
            targets = (90, 95) if words is simulated.GUESSES else (95, None)
            report.at_least(f"{case}: named", 100 * right / runs, *targets, unit="%")
            print(f"    another word named: {100 * (runs - right - named.count(None)) / runs:g}%")
        for games in (GAMES, 40):
            named = [
                simulated.opener_named(draws, draws.choices(words, k=games)) for _ in range(runs)
            ]
            share = 100 * (runs - named.count(None)) / runs
            report.at_most(f"Any of the {pool}, in {games} games: one named", share, 1, unit="%")


def ratings(report: harness.Report, draws: random.Random, runs: int) -> None:
    pool = simulated.played_days(draws, days=max(90, runs // 2), games=20)
    seasons = [simulated.season(draws, pool, 90) for _ in range(runs)]
    for judge in ("the answer", "the group's scores"):
        gains = []
        for scores, hardness in seasons:
            if judge != "the answer":
                hardness = {day: sum(own[day] for own in scores.values()) for day in hardness}
            gains.append(simulated.gains_of_skipping(scores, draws.choice(list(scores)), hardness))
        in_rating, in_mean = zip(*gains, strict=True)
        case = f"Skipping the hardest third, by {judge}"
        report.at_most(f"{case}: rating gained", statistics.fmean(in_rating), 0.01)
        print(f"    standard error {statistics.stdev(in_rating) / math.sqrt(runs):.4f}; ", end="")
        print(f"mean guesses saved: {statistics.fmean(in_mean):.2f}")
    level = statistics.fmean(simulated.WASTE)
    covered = [
        abs(rating.value - (level - waste)) <= 1.96 * rating.error
        for scores, _ in seasons
        for rating, waste in zip(fit(scores).ratings.values(), simulated.WASTE, strict=True)
    ]
    share = 100 * statistics.fmean(covered)
    report.at_least("True ratings within 1.96 standard errors", share, 93, unit="%")


def main() -> int:
    parser = harness.argument_parser(__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="of each case (default: 1000)")
    parser.add_argument("--seed", type=int, default=0)
    args = harness.parse(parser, lambda: ["--runs", 2])
    report, draws = harness.Report(args.tiny), random.Random(args.seed)
    openers(report, draws, args.runs)
    ratings(report, draws, args.runs)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
