"""`tarse sheet`: the best next guess for each pattern of your opener.

The time limit is for the whole sheet: none on a uniform word set, and else 60 s.
"""

from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.parser import CSV, JSON, argument, options, solver_and_rest
from tarse.cli.progress import watched

ARGUMENTS = [
    argument("--html", "FILE", "also save a page to print"),
    JSON,
    CSV,
    *options("sheet"),
]


def run(form: str, **given: Any) -> None:
    solver, asked = solver_and_rest(given)
    output.show(watched(solver.sheet, **asked), form, _text, "rows")


def _text(sheet: tarse.Sheet) -> str:
    rows = [
        [
            row.pattern,
            output.percent(row.probability),
            f"{row.remaining:,}",
            output.styled(row.guess or "-", "bold"),
        ]
        for row in sheet.rows
    ]
    header = (" ".join(sheet.opener), "chance", "left", "play")
    unproven = sum(not row.proven for row in sheet.rows)
    proof = f"{unproven:,} of these guesses are not proven" if unproven else "Each is proven best"
    return f"{output.table(header, rows, '<>><')}\n\nFor {sheet.game}. {proof}."
