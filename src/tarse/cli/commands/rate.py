"""`tarse rate`: one word's expected guesses, its skill and its rank."""

from typing import Any

from tarse.cli import output
from tarse.cli.advice_view import rating_text
from tarse.cli.parser import JSON, MOVES, argument, options, solver_and_rest
from tarse.cli.progress import watched

ARGUMENTS = [
    argument("word", "WORD", "the guess that you have in mind"),
    MOVES,
    argument(
        "--no-rank", None, "leave out the rank: far faster", action="store_false", dest="rank"
    ),
    argument("--explain", None, "say why it is good or poor, as a review does"),
    JSON,
    *options("rate"),
]


def run(form: str, **given: Any) -> None:
    solver, asked = solver_and_rest(given)
    output.show(watched(solver.rate, **asked), form, rating_text)
