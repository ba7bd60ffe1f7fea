"""Fit the forecast to a history, or score it on days that it was not fitted to. Needs NumPy.

    python scripts/fit_forecast.py fit HISTORY            # rewrites the bundled fits
    python scripts/fit_forecast.py fit HISTORY --add      # and adds one after the history's end
    python scripts/fit_forecast.py fit HISTORY --check    # compares, and writes nothing
    python scripts/fit_forecast.py score HISTORY --from 2026-08-22 --to 2026-10-12

HISTORY must have every day since the launch. Each fit sees only the days before its date.
"""

import argparse
import datetime
import json
import math
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from built_files import keep

from tarse import History, load_history
from tarse.forecast.appeal import ERA_ENDS, Features, features, likeness, word_traits
from tarse.forecast.fits import FITS_FILE, REPEATS_FROM, Fit, bundled_fits
from tarse.forecast.model import Replay, forecast
from tarse.forecast.shares import CHOICES, Belief
from tarse.forecast.word_classes import EXTENDED, OTHER, Classifier
from tarse.rules.calendar import LAUNCH, ONE_DAY, parse_day, puzzle_day
from tarse.words.bundled import fixed_set

LISTS = fixed_set("classic")
EDITED_FROM = puzzle_day(ERA_ENDS[1])  # until then the game went down a shuffled list

# The priors. The editor has ruled out regular forms, which few picks could never show.
PRIOR_WEIGHTS = Features(regular=-3.0)
PRECISION = 2.0  # of each weight about its prior
UNLISTED_PRECISION = 8.0  # of each weight for words off the list, about that for the list
HAZARDS = (0.001, 0.003, 0.01, 0.03)  # equally likely
VAGUE = Belief(0.0, 2.0)
RARE = Belief(-4.0, 2.0)
PRIOR_BELIEFS = {**dict.fromkeys(CHOICES, VAGUE), "repeat": RARE, "off the list": RARE}
REPEAT_CHOICES = ("repeat", "after the first era", "after the second era")


class Pick(NamedTuple):
    """A day's answer among the words of its class."""

    date: datetime.date
    unlisted: bool
    rows: np.ndarray  # the features of each word
    chosen: int


def editors_picks(history: History) -> list[Pick]:
    classifier = Classifier(LISTS, History(), LAUNCH)
    traits = word_traits()
    picks = []
    for date, word in history.days.items():
        if date >= EDITED_FROM and word in traits:
            name, yesterday = classifier.of(word), history.days[date - ONE_DAY]
            if name == OTHER:
                words = [other for other in LISTS.guesses if classifier.of(other) == OTHER]
                rows = [features(traits[other]) for other in words]
            else:
                words = classifier.members()[name]
                rows = [features(traits[other], *likeness(other, yesterday)) for other in words]
            picks.append(Pick(date, name in (EXTENDED, OTHER), np.array(rows), words.index(word)))
        classifier.use(word, date)
    return picks


def fitted_weights(picks: list[Pick], centre: Features, precision: float) -> Features:
    """The most probable weights of a conditional logit, by Newton's method."""
    weights = np.array(centre)
    for _ in range(6):
        slope = precision * (np.array(centre) - weights)
        curvature = precision * np.eye(len(weights))
        for pick in picks:
            chances = np.exp(pick.rows @ weights)
            chances /= chances.sum()
            mean = chances @ pick.rows
            slope += pick.rows[pick.chosen] - mean
            curvature += (pick.rows.T * chances) @ pick.rows - np.outer(mean, mean)
        weights += np.linalg.solve(curvature, slope)
    return Features(*(round(float(weight), 2) + 0.0 for weight in weights))


def followed(history: History, fit: Fit) -> tuple[dict[str, Belief], float]:
    """The beliefs on the date of `fit`, and the log-probability of the classes until then."""
    start, evidence = fit._replace(date=LAUNCH, beliefs=PRIOR_BELIEFS), 0.0
    for end in sorted({min(REPEATS_FROM, fit.date), fit.date}):
        shares = Replay(history.before(end), end, LISTS, fit, start).shares
        beliefs, evidence = shares.beliefs(), evidence + shares.log_evidence
        if end == REPEATS_FROM:
            beliefs.update(dict.fromkeys(REPEAT_CHOICES, VAGUE))
        start = fit._replace(date=end, beliefs=beliefs)
    return beliefs, evidence


def fitted(history: History, picks: list[Pick], date: datetime.date) -> Fit:
    picks = [pick for pick in picks if pick.date < date]
    listed = fitted_weights([pick for pick in picks if not pick.unlisted], PRIOR_WEIGHTS, PRECISION)
    unlisted = fitted_weights([pick for pick in picks if pick.unlisted], listed, UNLISTED_PRECISION)
    fit = Fit(date, listed, unlisted, 0.0, {})
    evidence = [followed(history, fit._replace(hazard=hazard))[1] for hazard in HAZARDS]
    posterior = [math.exp(value - max(evidence)) for value in evidence]
    fit = fit._replace(hazard=round(statistics.fmean(HAZARDS, posterior), 4))
    beliefs = followed(history, fit)[0].items()
    return fit._replace(
        beliefs={
            name: Belief(round(mean, 2) + 0.0, round(spread, 2)) for name, (mean, spread) in beliefs
        }
    )


def fits_text(fits: Sequence[Fit]) -> str:
    """JSON, with a line for each field of a fit."""
    records = []
    for fit in fits:
        fields = fit._asdict() | {
            "date": str(fit.date),
            "listed": fit.listed._asdict(),
            "unlisted": fit.unlisted._asdict(),
        }
        lines = (f'"{name}": {json.dumps(value)}' for name, value in fields.items())
        records.append(" {" + ",\n  ".join(lines) + "}")
    return '{"version": 1, "fits": [\n' + ",\n".join(records) + "\n]}\n"


def write_fits(history: History, args: argparse.Namespace) -> None:
    path = Path(FITS_FILE)
    dates = {parse_day(fit["date"]) for fit in json.loads(path.read_text())["fits"]}
    if args.add:
        dates.add(max(history.days) + ONE_DAY)
    if missing := history.missing(max(dates) - ONE_DAY):
        sys.exit(f"the history lacks {len(missing):,} days before the last fit, as {missing[0]}")
    picks = editors_picks(history)
    keep(path, fits_text([fitted(history, picks, date) for date in sorted(dates)]), args.check)


def variants() -> dict[str, Sequence[Fit]]:
    """The bundled fits, and others that show what each part is worth."""
    fits = bundled_fits()

    def without(*names: str) -> list[Fit]:
        zeros = dict.fromkeys(names, 0.0)
        return [
            fit._replace(
                listed=fit.listed._replace(**zeros), unlisted=fit.unlisted._replace(**zeros)
            )
            for fit in fits
        ]

    return {
        "the whole model": fits,
        "without frequency": without("frequency"),
        "without obscurity": without("obscurity"),
        "without sensitive words": without("sensitive"),
        "without grammar and final E": without("noun", "inflected", "regular", "ends_in_e"),
        "without yesterday": without("same_start", "same_places"),
        "without any appeal": without(*Features._fields),
        "without changes of course": [fit._replace(hazard=0.0) for fit in fits],
    }


def score(history: History, args: argparse.Namespace) -> None:
    fits = variants()
    bits: dict[str, list[float]] = {}
    days = [day for day in history.days if args.first <= day <= args.last]
    for day in days:
        cases = {name: (history, variant) for name, variant in fits.items()}
        cases["history 30 days behind"] = history.before(day - 30 * ONE_DAY), bundled_fits()
        cases["no history"] = History(), bundled_fits()
        place = LISTS.guesses.index(history.days[day])
        for name, (known, variant) in cases.items():
            chance = forecast(known, day, LISTS, variant)[place]
            bits.setdefault(name, []).append(-math.log2(chance))
    whole = bits["the whole model"]
    print(f"Bits per answer on {len(days)} days, and the change from the whole model")
    for name, values in bits.items():
        changes = [value - base for value, base in zip(values, whole, strict=True)]
        errors = [statistics.stdev(sample) / len(days) ** 0.5 for sample in (values, changes)]
        print(
            f"{name:30} {statistics.fmean(values):6.3f} ± {errors[0]:.3f}"
            f"   {statistics.fmean(changes):+.3f} ± {errors[1]:.3f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)
    fitting, scoring = commands.add_parser("fit"), commands.add_parser("score")
    for command, run in ((fitting, write_fits), (scoring, score)):
        command.add_argument("history")
        command.set_defaults(run=run)
    fitting.add_argument("--add", action="store_true", help="add a fit after the history's end")
    fitting.add_argument("--check", action="store_true", help="fail if the bundled file differs")
    scoring.add_argument("--from", dest="first", type=parse_day, default=REPEATS_FROM)
    scoring.add_argument("--to", dest="last", type=parse_day, default=datetime.date.max)
    args = parser.parse_args()
    args.run(load_history(args.history), args)


if __name__ == "__main__":
    main()
