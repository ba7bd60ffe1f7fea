"""`tarse bench`: play every answer, with one strategy or several."""

from collections.abc import Sequence
from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.bench_view import bench_text, comparison_text
from tarse.cli.parser import CSV, JSON, argument, options, solver_and_rest
from tarse.cli.progress import duration, watched

_STRATEGIES = tuple(tarse.Settings.options()["strategy"].choices)

ARGUMENTS = [
    argument(
        "--games", "N", "drawn by --seed (default: all, or 1,000 on several boards)", type=int
    ),
    JSON,
    CSV,
    argument(
        "--strategy",
        "NAME,...",
        f"one or more of {', '.join(_STRATEGIES)}, or all (default: optimal)",
        action="append",
    )._replace(group="strategy"),
    *(each for each in options("bench") if each.name != "--strategy"),
]


def run(form: str, strategy: Sequence[str] = ("optimal",), **given: Any) -> None:
    typed = ",".join(strategy).lower().replace(",", " ").split() or [""]
    names = [each for name in typed for each in (_STRATEGIES if name == "all" else [name])]
    solver, asked = solver_and_rest(given, names)
    solvers = [solver.replace(strategy=name) for name in dict.fromkeys(names)]
    results = [watched(each.bench, **asked) for each in solvers]
    if form == "json":
        documents = [result.to_dict() for result in results]
        output.print_json(documents[0] if len(results) == 1 else {"strategies": documents})
    elif form == "csv":
        documents = [result.to_dict() for result in results]
        output.print_csv(documents[0]["results"] if len(results) == 1 else documents)
    elif len(results) == 1:
        game = f"{results[0].strategy} on {solver.word_set.name}, {solver.settings.mode} mode"
        print(output.styled(f"{game}, in {duration(results[0].seconds)}", "dim"))
        print(bench_text(results[0], results[0].weighted))
    else:
        print(comparison_text(results))
    output.announce(solver.notices)
