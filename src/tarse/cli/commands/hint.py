"""`tarse hint`: a nudge, a step at a time."""

from typing import Any

from tarse.cli import output
from tarse.cli.advice_view import hint_text
from tarse.cli.parser import JSON, MOVES, argument, options, solver_and_rest
from tarse.cli.progress import watched

ARGUMENTS = [
    MOVES,
    argument("--level", "1-4", "the counts (default), a letter, its place, or the word", type=int),
    JSON,
    *options("hint"),
]


def run(form: str, **given: Any) -> None:
    solver, asked = solver_and_rest(given)
    output.show(watched(solver.hint, **asked), form, hint_text)
