"""`tarse suggest`: the best next guesses."""

from collections.abc import Sequence
from typing import Any

from tarse.cli import output
from tarse.cli.parser import CSV, JSON, MOVES, argument, options, solver_and_rest

SHOWN = 10


def count_or_all(text: str) -> int | None:
    if text.lower() != "all" and not text.isdecimal():
        raise ValueError(text)
    return int(text) if text.isdecimal() else None


ARGUMENTS = [
    MOVES,
    argument("--top", "N", "guesses (default: 5)", type=int),
    argument("--show", "N|all", f"candidates (default: {SHOWN}; 20 in JSON)", type=count_or_all),
    JSON,
    CSV,
    *options("suggest"),
]


def run(form: str, moves: Sequence[str] = (), top: int = 5, **given: Any) -> None:
    show = given.pop("show", 20 if form == "json" else SHOWN)
    solver, _ = solver_and_rest(given)
    if form == "json":
        output.print_json(solver.suggest(moves, top=top).to_dict(show))
    elif form == "csv":
        output.print_csv(solver.suggest(moves, top=top).to_dict()["suggestions"])
    else:
        from tarse.cli.advice_view import advice_text
        from tarse.cli.progress import watched

        advice = watched(solver.suggest, moves, top=top)
        print(advice_text(solver, solver.moves(moves), advice, show), flush=True)
    output.announce(solver.notices)
