"""`tarse find`: the answers that fit loose clues.

For example: tarse find ____e --has ar --not st
"""

from typing import Any

from tarse.cli import output
from tarse.cli.advice_view import MATCHES_SHOWN, matches_text
from tarse.cli.commands.suggest import count_or_all
from tarse.cli.parser import CSV, JSON, argument, options, solver_and_rest

ARGUMENTS = [
    argument("shape", "SHAPE", "the letters in their places, such as e___y", nargs="?"),
    argument("--has", "LETTERS", "letters that are in the word", action="append"),
    argument("--not", "LETTERS", "letters that are not", action="append", dest="not_"),
    argument(
        "--show", "N|all", f"words (default: {MATCHES_SHOWN}; all in JSON)", type=count_or_all
    ),
    JSON,
    CSV,
    *options("find"),
]


def run(form: str, **given: Any) -> None:
    show = given.pop("show", MATCHES_SHOWN if form == "text" else None)
    solver, asked = solver_and_rest(given)
    matches = solver.find(**{name: "".join(clue) for name, clue in asked.items()})
    shown = matches._replace(candidates=matches.candidates[:show])
    output.show(shown, form, matches_text, "candidates")
