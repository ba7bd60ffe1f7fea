"""The real-game suite: second moves on `nyt`, beside another build of tarse on the same weights.

    python benchmarks/real_game.py HISTORY PYTHON_OF_THE_OTHER_BUILD

Every other day from 2026-08-22 to 2026-10-12, after four popular openers against that day's
answer, a fresh search gives five suggestions on one thread in the default 2 s. The weights are the
other build's. With `--replay`, each first suggestion is also followed move by move, in plain
Python, against every candidate. It exits 1 if the builds disagree or a target is missed.
"""

import argparse
import datetime
import json
import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from typing import Any

from tarse.engine.position import opening_position, position_after
from tarse.engine.search import Search
from tarse.rules.moves import Move
from tarse.rules.patterns import color
from tarse.words.word_set import WordSet

FIRST_DAY, DAYS = datetime.date(2026, 8, 22), 26
OPENERS = ("adieu", "audio", "stare", "crane")
TOP, SECONDS, LOSS_COST = 5, 2.0, 100
LEAST_PROVEN, LEAST_RATIO = {"normal": 1.0, "hard": 0.85}, {"normal": 5, "hard": 2}
# Both builds have to run this file, so it keeps to what every release has.
FORECASTS = """
import datetime, json, sys
from tarse.history.answers import load_history
from tarse.forecast.word_sets import daily_set
history, days = load_history(sys.argv[1]), map(datetime.date.fromisoformat, sys.argv[2:])
sets = [(day, daily_set("nyt", history.before(day), day)) for day in days]
json.dump([[str(day), history.days[day], s.guesses, s.weights] for day, s in sets], sys.stdout)
"""


def followed(search: Search, position: Any, guess: str) -> int:
    """Weight times guesses, with each later guess chosen afresh and the patterns by `color`."""
    weights = dict(zip(position.candidates, position.weights, strict=True))
    parts = defaultdict(list)
    for answer in weights.keys() - {guess}:
        parts[color(answer, guess)].append(answer)
    cost = sum(weights.values())
    for pattern, answers in parts.items():
        if position.guesses_left == 1:
            cost += (LOSS_COST - 5) * sum(map(weights.__getitem__, answers))
        elif len(answers) == 1:
            cost += weights[answers[0]]
        else:
            part = position_after(position, Move(guess, pattern))
            later = search.with_rules(loss_cost=LOSS_COST - 5 + part.guesses_left)
            cost += followed(search, part, later.best(part, 1, SECONDS).costs[0].word)
    return cost


def work(mode: str, replay: bool) -> None:
    results = {}
    for day, answer, words, weights in json.load(sys.stdin):
        opening = opening_position(WordSet("nyt", words, words, weights), mode)  # type: ignore[arg-type]
        for opener in OPENERS:
            position = position_after(opening, Move(opener, color(answer, opener)))
            started, search = time.process_time(), Search(threads=1, loss_cost=LOSS_COST)
            verdict = search.best(position, TOP, SECONDS)
            best = verdict.costs[0]
            result = {"cpu": time.process_time() - started, "proven": verdict.proven}
            if replay:
                result["followed"] = followed(search, position, best.word) / sum(position.weights)
            results[f"{day} {opener}"] = result | best._asdict()
    json.dump(results, sys.stdout)


def output(python: str, arguments: list[str], given: str = "") -> str:
    own = python == sys.executable
    environment = {name: value for name, value in os.environ.items() if own or name != "PYTHONPATH"}
    command = [python, *arguments]
    return subprocess.check_output(command, input=given, text=True, env=environment)


def disagreements(ours: dict[str, Any], theirs: dict[str, Any]) -> list[str]:
    problems = []
    for name, new in ours.items():
        old, cost = theirs[name], new["expected_guesses"]
        if new["proven"] and old["proven"] and new["word"] != old["word"]:
            problems.append(f"{name}: {new['word']} and {old['word']} are both proven")
        if new["proven"] and new["exact"] and old["expected_guesses"] < cost - 1e-12:
            problems.append(f"{name}: the other build found play that beats a proven cost")
        if new["word"] == old["word"] and old["exact"] and cost < old["expected_guesses"] - 1e-12:
            problems.append(f"{name}: the cost is below the other build's exact one")
        gap = new.get("followed", cost) - cost
        if gap > 1e-6 or (new["exact"] and gap < -1e-12):
            problems.append(f"{name}: following the advice gives {new['followed']}, not {cost}")
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("history")
    parser.add_argument("other", help="the Python that has the other build")
    parser.add_argument("--mode", choices=LEAST_PROVEN, nargs="+", default=list(LEAST_PROVEN))
    parser.add_argument("--step", type=int, default=1, help="take every so many of the days")
    parser.add_argument("--replay", action="store_true")
    args = parser.parse_args()
    days = [str(FIRST_DAY + datetime.timedelta(2 * n)) for n in range(0, DAYS, args.step)]
    forecasts = output(args.other, ["-c", FORECASTS, args.history, *days])
    problems = []
    for mode in args.mode:
        runs = [(sys.executable, ["replay"] * args.replay), (args.other, [])]
        ours, theirs = (
            json.loads(output(python, [__file__, "--work", mode, *more], forecasts))
            for python, more in runs
        )
        totals = []
        for build, results in ("this", ours), ("other", theirs):
            times = [result["cpu"] for result in results.values()]
            proven, exact = (sum(r[key] for r in results.values()) for key in ("proven", "exact"))
            totals.append(sum(times))
            print(
                f"{mode:6} {build:5} {proven} of {len(times)} proven, {exact} exact, "
                f"median {statistics.median(times):.3f} s, {sum(times):.1f} s in all"
            )
        print(f"{mode:6} {totals[1] / totals[0]:.1f} times less CPU time", flush=True)
        problems += disagreements(ours, theirs)
        if sum(result["proven"] for result in ours.values()) < LEAST_PROVEN[mode] * len(ours):
            problems.append(f"under {LEAST_PROVEN[mode]:.0%} of {mode} mode is proven")
        if totals[1] < LEAST_RATIO[mode] * totals[0]:
            problems.append(f"{mode} mode is under {LEAST_RATIO[mode]} times faster")
    for problem in problems:
        print("FAILED:", problem)
    return bool(problems)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--work"]:
        work(sys.argv[2], "replay" in sys.argv)
    else:
        sys.exit(main())
