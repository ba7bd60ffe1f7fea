"""`tarse color`: the patterns that guesses get against an answer.

If you name a word set or a list, the words must be valid guesses in it.
"""

from typing import Any

import tarse
from tarse.cli import drawing, output
from tarse.cli.parser import JSON, argument, options

ARGUMENTS = [
    argument("answer", "ANSWER", "any word, in any alphabet"),
    argument("played", "GUESS", "words of the same length", nargs="+"),
    JSON,
    *options("coloring"),
]


def run(form: str, **given: Any) -> None:
    output.show(tarse.coloring(**given), form, _text)


def _text(result: tarse.Coloring) -> str:
    moves = zip(result.words, result.patterns, strict=True)
    return "\n".join(drawing.tiles(*move, result.spelling) for move in moves)
