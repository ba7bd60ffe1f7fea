"""Asking a player at a terminal what the library could not tell of a game's day or outcome."""

import sys
from contextlib import suppress
from typing import Any

from tarse import Solver
from tarse.cli import output


def is_watched() -> bool:
    return output.is_terminal(sys.stdin) and output.is_terminal(sys.stderr)


def asked_day(solver: Solver, played: Any, **given: Any) -> dict[str, Any]:
    """The arguments of `review` that settle the question, if there is one and someone to ask."""
    if not is_watched():
        return {}
    placing = solver.place(played, **given)
    # On a fixed word set, the day changes no figure.
    if not placing.choices or (placing.moves and not solver.settings.follows_history):
        return {}
    choices = {str(number): choice for number, choice in enumerate(placing.choices, 1)}
    lines = [f"  {number}  I {choice}" for number, choice in choices.items()]
    print(f"{placing.message.capitalize()}.", *lines, sep="\n", file=sys.stderr)
    reply = None
    with suppress(EOFError):
        while reply != "" and reply not in choices:
            print(f"Which was it? [1-{len(choices)}, or Enter for none] ", end="", file=sys.stderr)
            sys.stderr.flush()
            reply = input().strip()
    if not reply or reply not in choices:
        return {}
    date, outcome = choices[reply]
    return {"date": date, "outcome": outcome, "practice": date is None}
