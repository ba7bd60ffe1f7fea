"""`tarse review`: the skill and the luck in a game.

Give the words with their colours, or else the words alone with --answer, --share or --date.
Share text with no words gives the words that each row could have been.
"""

import sys
from typing import Any

from tarse import GridReview
from tarse.cli import output
from tarse.cli.day_question import asked_day
from tarse.cli.grid_view import grid_text
from tarse.cli.parser import CSV, JSON, argument, options, solver_and_rest
from tarse.cli.progress import watched
from tarse.cli.review_view import review_text, reviews_text

ARGUMENTS = [
    argument("moves", "GUESS", "the words played, or moves such as crane:BBYBG", nargs="*"),
    argument("--answer", "WORD", "the answer of the game"),
    argument("--share", "TEXT", "the game's share text, or - to read it from standard input"),
    argument("--outcome", "NAME", "won or lost, if tarse cannot tell", choices=("won", "lost")),
    argument("--practice", None, "the game was no day's puzzle"),
    argument("--reveal", None, "show the answer of a lost game, or of a grid without words"),
    argument("--games", "FILE", "the page's journal, or a table with a game in each row"),
    JSON,
    CSV,
    *options("review"),
]


def run(form: str, **given: Any) -> None:
    solver, asked = solver_and_rest(given)
    played, asked["fetch"] = asked.pop("moves", ()), True
    if asked.get("share") == "-":
        asked["share"] = sys.stdin.buffer
    elif "games" not in asked and form == "text":
        asked |= asked_day(solver, played, **{key: asked[key] for key in asked.keys() - {"reveal"}})
    result: Any = watched(solver.review, played, **asked)
    if "games" in asked:
        output.show(result, form, reviews_text, "games")
    elif isinstance(result, GridReview):
        output.show(result, form, grid_text, "rows")
    else:
        output.show(result, form, lambda _: review_text(result, solver.word_set.spelling), "moves")
