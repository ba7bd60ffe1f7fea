"""A sheet to keep: the best next guess for each way that a player's opener can be coloured."""

from html import escape
from typing import NamedTuple

from tarse.analysis.playing import Branch, branches, described
from tarse.calls.cancel import Deadline
from tarse.calls.errors import BadOptionError
from tarse.calls.progress import report
from tarse.calls.records import Document, Notice, brief, document
from tarse.engine.boards.together import Together
from tarse.engine.results import Cost
from tarse.play.choices import best_choices
from tarse.play.game import Game
from tarse.rules.spelling import letters
from tarse.saving import check_destination, save
from tarse.settings import WEIGHTED_SECONDS

_LOOKUP_ORDER = str.maketrans("BYG", "012")
_STYLE = """
body { margin: 1.5rem; font: 10pt/1.3 system-ui, sans-serif; print-color-adjust: exact; }
ol { columns: 15em; margin: 0; padding: 0; list-style: none; }
li { display: flex; gap: .5em; align-items: center; padding: .12em 0; break-inside: avoid; }
ol.pairs { columns: 22em; }
i { display: inline-block; width: 1.25em; margin-right: 1px; border: 1px solid #555;
  font: 700 9pt/1.3 ui-monospace, monospace; text-align: center; }
.G { background: #1d5c31; color: #fff; } .Y { background: #f0cf4d; border-radius: 50%; }
.B { border-color: #ccc; color: #666; font-weight: 400; }
b { font-family: ui-monospace, monospace; } small { color: #555; }
"""


class SheetRow(NamedTuple):
    """`pattern` has one for each fixed opener played, with spaces between."""

    pattern: str
    probability: float
    remaining: int
    guess: str | None  # None once the game is over
    expected_guesses: float | None  # from that guess on
    proven: bool
    played: str  # the openers that got the patterns: a mode may forbid a later one


class Sheet(NamedTuple):
    """Rows come likeliest first. `proven` says that every guess is."""

    opener: tuple[str, ...]
    rows: tuple[SheetRow, ...]
    proven: bool
    game: str  # the words, the day, the mode and the vocabulary, in a phrase
    notices: tuple[Notice, ...]

    def to_dict(self) -> Document:
        return document(self)

    def html(self) -> str:
        """A page to print, which stands alone and reads in black and white too."""
        title = escape(f"What to play after {' and '.join(self.opener).upper()}")
        rows = sorted(self.rows, key=lambda row: row.pattern.translate(_LOOKUP_ORDER))
        return (
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>\n"
            f"<p>For {escape(self.game)}. A dark square is green, and a circle is yellow. Look the "
            "colours up from the left: grey comes first, then yellow, then green. After each guess "
            "stands the number of words left.</p>\n"
            f'<ol class="{"pairs" * (len(self.opener) > 1)}">\n'
            f"{''.join(_item(row) for row in rows if row.guess)}</ol>\n</html>\n"
        )

    def __repr__(self) -> str:
        return brief(self, "opener", "rows", "proven")


def sheet(game: Game, html: str | None = None) -> Sheet:
    """The time limit is for the whole sheet. Small parts go first, and leave theirs to the rest."""
    if not game.openers:
        raise BadOptionError("a sheet needs an `opener`")
    if html is not None:
        check_destination(html)
    settings, whole = game.settings, sum(game.opening.weights)
    deadline = Deadline(settings.seconds(None if game.opening.uniform else WEIGHTED_SECONDS))
    parts = list(branches(Branch((), game.opening, None), game.openers, hold_last=False))
    rows: list[SheetRow] = []
    for part in sorted(parts, key=lambda part: len(part.position)):
        report("Finding guesses", len(rows), len(parts))
        costs: tuple[Cost, ...] = ()
        proven = True
        if not part.over:
            hurried = game.replace(time_limit=deadline.part(min(len(parts) - len(rows), 8)))
            (costs, proven, _), _ = best_choices(hurried, Together([part.position]), 1)
        played, patterns = (" ".join(half) for half in zip(*part.moves, strict=True))
        known = costs[0].known() if costs else {}
        guess, expected = costs[0].word if costs else None, known.get("expected_guesses")
        share = sum(part.position.weights) / whole
        proven |= guess is None
        rows.append(SheetRow(patterns, share, len(part.position), guess, expected, proven, played))
    rows.sort(key=lambda row: (-row.probability, row.pattern))
    proven = all(row.proven for row in rows)
    result = Sheet(game.openers, tuple(rows), proven, described(game), game.notices)
    if html is not None:
        save(html, result.html())
    return result


def _item(row: SheetRow) -> str:
    words = (
        "".join(
            f'<i class="{color}">{escape(letter.upper())}</i>'
            for letter, color in zip(letters(word), pattern, strict=True)
        )
        for word, pattern in zip(row.played.split(), row.pattern.split(), strict=True)
    )
    tiles = "".join(f"<span>{word}</span>" for word in words)
    return f"<li>{tiles}<b>{escape(str(row.guess).upper())}</b><small>{row.remaining:,}</small>\n"
