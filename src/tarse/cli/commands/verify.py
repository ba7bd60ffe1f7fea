"""`tarse verify`: replay a tree, without the engine.

A JSON tree names its own game, which the options override. A text tree needs the
options and moves that it was made with. The exit status is 1 for an invalid tree.
A valid tree need not be optimal.
"""

from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.parser import JSON, MOVES, argument, options

ARGUMENTS = [
    argument("path", "FILE", "a tree of tarse or of another solver"),
    MOVES,
    argument("--allow-losses", None, "accept games that are lost at the guess limit"),
    JSON,
    *options("verify"),
]
_PROBLEMS_SHOWN = 10


def run(form: str, **given: Any) -> int:
    output.show(report := tarse.verify(**given), form, _text)
    return 0 if report.valid else 1


def _text(report: tarse.Verification) -> str:
    if report.valid:
        verdict = f"{output.styled('Valid', 'green')}: {output.counted(report.games, 'game')}"
        if report.total_guesses is not None:
            verdict += f" won in {output.counted(report.total_guesses, 'guess', 'guesses')}"
        if report.losses:
            verdict += f", {report.losses:,} of them lost"
        if report.mean is not None:
            verdict += f", {report.mean:.4f} on average"
        lines = [f"{verdict}."]
    else:
        count = len(report.problems)
        lines = [f"{output.styled('Invalid', 'red')}: {output.counted(count, 'problem')}."]
        lines += [f"  {output.printable(line)}" for line in report.problems[:_PROBLEMS_SHOWN]]
        if count > _PROBLEMS_SHOWN:
            lines.append(f"  and {count - _PROBLEMS_SHOWN:,} more, which --json lists")
    if report.game:
        lines.append(f"Replayed on {report.game}.")
    if report.unchecked:
        lines += ["Not checked:", *(f"  {each.message}" for each in report.unchecked)]
    return "\n".join(lines)
