"""`tarse solve`: tarse's own game."""

from typing import Any

import tarse
from tarse.cli import drawing, output
from tarse.cli.parser import CSV, JSON, argument, options, solver_and_rest
from tarse.cli.progress import watched

ARGUMENTS = [
    argument("answer", "ANSWER", "the word to find; none with --adversary", nargs="?"),
    JSON,
    CSV,
    *options("solve"),
]


def run(form: str, **given: Any) -> None:
    solver, asked = solver_and_rest(given)
    solution = watched(solver.solve, **asked)
    output.show(solution, form, lambda _: _text(solution, solver.word_set.spelling), "moves")


def _text(solution: tarse.Solution, spelling: tarse.Spelling) -> str:
    rows = [
        [str(row), drawing.tiles(move.word, move.pattern, spelling), f"{move.remaining:,} left"]
        for row, move in enumerate(solution.moves, 1)
    ]
    rows[-1][-1] *= not solution.solved
    guesses = output.counted(solution.guesses, "guess", "guesses")
    ending = f"Solved in {guesses}" if solution.solved else f"Lost after {guesses}"
    return f"{output.table((), rows, '><')}\n\n{ending}{', each proven best' * solution.proven}."
