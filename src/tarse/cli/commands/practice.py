"""`tarse practice`: play a hidden word.

It is drawn from the day's forecast, unless an option says otherwise. Nothing is recorded.
"""

from collections.abc import Sequence
from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.parser import JSON, argument, options, solver_and_rest
from tarse.cli.practice import drill, play
from tarse.cli.progress import watched

_OWN = [
    argument("--date", "YYYY-MM-DD", "play that day's puzzle, which must be past"),
    argument("--number", "N", "or the puzzle of that number", type=int),
    argument("--seed", "N", "draw the same word every time", type=int),
    argument("--code", "CODE", "play the word of a friend's code"),
    argument("--drills", "FILE", "try again where the games of a journal gave most away"),
]
_FLAGS = [each.name for each in _OWN]
ARGUMENTS = [
    argument("guesses_made", "GUESS", "guesses to begin with", nargs="*"),
    *_OWN,
    JSON,
    *(each for each in options("review") if each.name not in _FLAGS),
]


def run(form: str, guesses_made: Sequence[str] = (), **given: Any) -> None:
    chosen = {flag[2:]: given.pop(flag[2:]) for flag in _FLAGS if flag[2:] in given}
    if len(chosen) > 1:
        raise tarse.BadOptionError("`{}` cannot go with `{}`".format(*chosen))
    solver, _ = solver_and_rest(given)
    if "drills" in chosen:
        if guesses_made or form == "json":
            raise tarse.BadOptionError("`drills` takes no guesses, and `review` has their JSON")
        reviews: Any = watched(solver.review, games=chosen["drills"], fetch=True)
        return drill(solver, reviews.drills)
    if "number" in chosen:
        chosen = {"date": tarse.puzzle_day(chosen["number"])}
    puzzle = solver.puzzle(**chosen, fetch=True)
    for word in guesses_made:
        puzzle.guess(word)
    if form == "json":
        return output.print_json(puzzle.state().to_dict())
    play(solver, puzzle)
