"""`tarse hint`: a hint about the answer.

Without --answer or --today, each clue comes with the chance that it is true.
"""

from typing import Any

from tarse.cli import output
from tarse.cli.hint_view import hint_text
from tarse.cli.parser import JSON, MOVES, argument, options, solver_and_rest
from tarse.cli.progress import watched

ARGUMENTS = [
    MOVES,
    argument("--level", "1-4", "the counts (default), a letter, its place, or the word", type=int),
    argument("--steps", "N", "or that many gentler clues, which stop short of the word", type=int),
    argument("--answer", "WORD", "the answer, which makes the hint certain"),
    argument("--today", None, "use the day's real answer"),
    JSON,
    *options("hint"),
]


def run(form: str, **given: Any) -> None:
    solver, asked = solver_and_rest(given)
    output.show(watched(solver.hint, **asked, fetch=True), form, hint_text)
