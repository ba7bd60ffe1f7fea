"""`tarse book`: regenerate the opening book.

Without --words or --mode, it makes an entry for each. The time limit is for one entry
(default: 60 s). It goes on from the checkpoints of `tarse openers`.
"""

from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.commands.openers import CLUSTER
from tarse.cli.parser import JSON, argument, options
from tarse.cli.progress import watched

ARGUMENTS = [
    argument("--words", "NAME", "classic, extended or original", type=str.lower),
    argument("--prove", None, "prove each best opener, however long it takes"),
    argument("--out", "FILE", "default: the book that tarse uses"),
    CLUSTER,
    JSON,
    *(each for each in options("make_book") if each.name != "--words"),
]


def run(form: str, **given: Any) -> None:
    output.show(watched(tarse.make_book, **given), form, _text)


def _text(book: tarse.Book) -> str:
    lines = []
    for words, mode, written, proven, openers in book.entries:
        text = "no opener was settled within the time limit"
        for word, total in list(openers.items())[:1]:
            text = f"{word} {total:,}, {'proven' if proven else 'not proven'}; "
            text += output.counted(len(openers), "opener")
            text += "" if written else " (kept: this run found less)"
        lines.append(f"{words} {mode}: {text}")
    return "\n".join(lines)
