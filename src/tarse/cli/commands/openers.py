"""`tarse openers`: rank first guesses.

The work is kept as it goes, so the same command goes on from where it was stopped.
"""

from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.parser import CSV, JSON, argument, options, solver_and_rest
from tarse.cli.progress import watched

CLUSTER = argument("--cluster", "ADDRESS", "run on a dask.distributed scheduler")
ARGUMENTS = [
    argument("--top", "N", "prove the best N (default: 5)", type=int),
    argument("--all", None, "rank every valid guess"),
    argument("--only", "W,W", "rank just these words", action="append"),
    CLUSTER,
    argument("--restart", None, "discard the checkpoint first"),
    JSON,
    CSV,
    *options("openers"),
]


def run(form: str, **given: Any) -> None:
    solver, asked = solver_and_rest(given)
    ranking = watched(solver.openers, **asked)
    output.show(
        ranking, form, lambda _: _text(ranking, solver.word_set, "only" in asked), "openers"
    )


def _text(ranking: "tarse.Openers", word_set: "tarse.WordSet", chosen: bool) -> str:
    rows, totals = [], int(word_set.uniform)
    for place, opener in enumerate(ranking.openers, 1):
        total = "" if opener.total_guesses is None else f"{opener.total_guesses:,}"
        mean = "" if opener.mean is None else f"{opener.mean:.4f}"
        within = f"within {opener.longest_game} guesses" if opener.longest_game else ""
        remark = {
            None: "no way to win every game found yet",
            False: "unwinnable",
            True: within if opener.exact else f"or less {within}",
        }[opener.winnable]
        rows.append([str(place), opener.word, *[total] * totals, mean, remark])
    if not ranking.proven:
        places = ranking.proven_places
        verdict = f"Proven only to place {places}" if places else "Not proven"
        verdict += ": the time ran out."
        verdict += " The same command goes on from here." * (len(rows) > 1 or not chosen)
    elif chosen:
        verdict = "Proven: no play after these openers does better."
    else:
        count = len(word_set.suggested or word_set.guesses)
        verdict = f"Proven, among all {output.counted(count, 'opener')}."
    header = ["", "opener", *["total"] * totals, "expected", ""]
    return output.table(header, rows, f"><{'>' * totals}><") + f"\n{verdict}"
