"""`tarse openers`: rank first guesses, their partners, or fixed pairs.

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
    argument("--after", "W,W", "rank the next fixed guess after these", action="append"),
    argument("--pairs", None, "rank fixed pairs of first guesses"),
    CLUSTER,
    argument("--restart", None, "discard the checkpoint first"),
    JSON,
    CSV,
    *options("openers"),
]


def run(form: str, **given: Any) -> None:
    solver, asked = solver_and_rest(given)
    ranking = watched(solver.openers, **asked)
    output.show(ranking, form, lambda _: _text(ranking, solver, asked), "openers")


def _text(ranking: "tarse.Openers", solver: "tarse.Solver", asked: dict[str, Any]) -> str:
    noun = "pair" if "pairs" in asked else "partner" if "after" in asked else "opener"
    openers, games = ranking.openers, len(solver.word_set.answers)
    columns = {
        "total": [_figure(each.total_guesses, ",") for each in openers],
        "expected": [_figure(each.mean, ".4f") for each in openers],
    }
    if any(losses := [each.losses for each in openers]):
        columns["wins"] = [_figure(None if n is None else games - n, ",") for n in losses]
        columns["losses"] = [_figure(n, ",") for n in losses]
    columns = {name: cells for name, cells in columns.items() if any(cells)}
    rows = [
        [str(place), opener.word, *figures, _remark(opener)]
        for place, (opener, *figures) in enumerate(zip(openers, *columns.values(), strict=True), 1)
    ]
    table = output.table(["", noun, *columns, ""], rows, f"><{'>' * len(columns)}<")
    return f"{table}\n{_verdict(ranking, solver, noun, asked)}"


def _figure(value: float | None, shape: str) -> str:
    return "" if value is None else format(value, shape)


def _remark(opener: Any) -> str:
    within = f"within {opener.longest_game} guesses" if opener.longest_game else ""
    return {
        None: "no way to win every game found yet",
        False: "unwinnable",
        True: within if opener.exact else f"or less {within}",
    }[opener.winnable]


def _verdict(
    ranking: "tarse.Openers", solver: "tarse.Solver", noun: str, asked: dict[str, Any]
) -> str:
    if not ranking.proven:
        places = ranking.proven_places
        verdict = f"Proven only to place {places}" if places else "Not proven"
        resumes = len(ranking.openers) > 1 or "only" not in asked
        return f"{verdict}: the time ran out." + " The same command goes on from here." * resumes
    if "only" in asked:
        return f"Proven: no play after these {noun}s does better."
    count = len(solver.position().guesses)
    return f"Proven, among all {output.counted(count, noun) if noun == 'opener' else noun + 's'}."
