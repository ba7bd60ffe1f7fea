"""`tarse backtest`: play real days, knowing only earlier ones."""

from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.bench_view import bench_text
from tarse.cli.parser import CSV, JSON, argument, options, solver_and_rest
from tarse.cli.progress import watched

ARGUMENTS = [
    argument("--from", "YYYY-MM-DD", "the first day (default: enough for 30)", dest="start"),
    argument("--to", "YYYY-MM-DD", "the last day (default: the last before today)", dest="end"),
    argument("--known-through", "YYYY-MM-DD", "play as if the history had stopped on this day"),
    JSON,
    CSV,
    *options("backtest"),
]


def run(form: str, **given: Any) -> None:
    solver, asked = solver_and_rest(given)
    output.show(watched(solver.backtest, **asked), form, _text, "days")


def _text(result: tarse.Backtest) -> str:
    bits = f"infinite: the word set lacks {output.counted(result.unlisted, 'answer')}"
    rows = [
        ["Days", f"{result.days[0].date} to {result.days[-1].date}"],
        ["Guesses a win", _estimate(result.mean, result.mean_error)],
        ["Bits per answer", bits if result.unlisted else _estimate(result.bits, result.bits_error)],
        ["Proven after the opener", f"{output.percent(result.proven_share)} of days"],
    ]
    return f"{bench_text(result)}\n\n{output.table((), rows, '<<')}"


def _estimate(mean: float | None, error: float | None) -> str:
    if mean is None:
        return "-"
    return f"{mean:.3f}" + ("" if error is None else f" (standard error {error:.3f})")
