"""Share text: the header and rows of squares that the game copies for its players."""

import datetime
import re
from typing import NamedTuple

from tarse.calls import options
from tarse.calls.errors import InputError
from tarse.calls.records import Document, document
from tarse.rules.calendar import puzzle_day
from tarse.rules.patterns import COLORS, is_win, parse_pattern

ROW_LENGTH = 5

_SQUARES = "⬛⬜🟨🟦🟩🟧"
_TO_SQUARES = str.maketrans(COLORS, "⬛🟨🟩")
_NAMED_SQUARES = dict(
    zip(("black", "white", "yellow", "blue", "green", "orange"), _SQUARES, strict=True)
)
# Slack writes :large_green_square: and :black_large_square:, Discord :green_square:.
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_NAMED_SQUARES)})(?:_large)?_square:")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff]")
_HEADER = re.compile(
    r"""
    (?: scoredle | wordle \s+ \#?
        (?P<number> [0-9]{1,3} (?:[,.'’\ \u00a0\u2009\u202f] [0-9]{3}) | [0-9]{1,6} ) )
    \s+ (?: (?:🎉|:tada:) \s* )?
    (?P<score> [0-9]{1,2} | x ) / (?P<limit> [0-9]{1,2} ) (?P<hard> \ ?\* )?
    """,
    re.IGNORECASE | re.VERBOSE,
)
# The rows end at the first other text. A quoted reply starts its lines with ">".
_GRID = re.compile(rf"[{_SQUARES}][{_SQUARES}\s>]*")
# Scoredle follows each row with its guess, perhaps in Reddit's or Discord's marks for a spoiler.
_SCOREDLE_ROW = re.compile(rf"([{_SQUARES}]{{{ROW_LENGTH}}})[ \t|>!]*([a-zA-Z]{{{ROW_LENGTH}}}\b)?")


class BadShareError(InputError):
    """Share text is malformed, or is not of the game that it came with."""

    code = "bad_share"


class Share(NamedTuple):
    """What share text says about a game."""

    number: int | None  # Scoredle gives none
    score: int | None  # the guesses of a won game; None for a lost one
    max_guesses: int
    hard: bool
    patterns: tuple[str, ...]  # empty if only the header was pasted
    words: tuple[str, ...] = ()  # Scoredle may give the guesses, or all but the winning one

    @property
    def guesses(self) -> int:
        return self.max_guesses if self.score is None else self.score

    @property
    def date(self) -> datetime.date | None:
        return None if self.number is None else puzzle_day(self.number)

    def to_dict(self) -> Document:
        return document(self)


def read_share(text: str) -> Share:
    """Read the one game in `text`, whatever else was pasted around it."""
    text = _INVISIBLE.sub("", options.text("share", text)).replace("\\n", "\n")
    text = _SHORTCODE.sub(lambda match: _NAMED_SQUARES[match[1]], text)
    headers = list(_HEADER.finditer(text))
    if not headers:
        raise BadShareError("the share text has no line like 'Wordle 1,022 4/6'")
    if len(headers) > 1:
        raise BadShareError(f"the share text has {len(headers)} games: paste only one")
    header, rest = headers[0], text[headers[0].end() :]
    scored = [] if header["number"] else _SCOREDLE_ROW.findall(rest)
    words = tuple(word.lower() for _, word in scored if word)
    share = Share(
        number=int(re.sub("[^0-9]", "", header["number"])) if header["number"] else None,
        score=int(header["score"]) if header["score"].isdigit() else None,
        max_guesses=int(header["limit"]),
        hard=bool(header["hard"]),
        patterns=_rows(" ".join(row for row, _ in scored) if scored else rest),
        words=words if all(word or is_win(parse_pattern(row)) for row, word in scored) else (),
    )
    _check_score(share)
    return share


def squares(pattern: str) -> str:
    """A pattern as share text writes it."""
    return pattern.translate(_TO_SQUARES)


def score_text(score: int | None, max_guesses: int, hard: bool) -> str:
    """A result as share text writes it, such as `4/6*`."""
    return f"{'X' if score is None else score}/{max_guesses}{'*' if hard else ''}"


def _rows(text: str) -> tuple[str, ...]:
    grid = _GRID.search(text)
    rows: list[str] = []
    # A one-line input box drops the line ends, so a run of squares may hold several rows.
    for run in grid[0].replace(">", " ").split() if grid else ():
        if len(run) % ROW_LENGTH:
            raise BadShareError(
                f"row {len(rows) + 1} of the share text has {len(run)} squares, not {ROW_LENGTH}"
            )
        pattern = parse_pattern(run)
        rows += [pattern[at : at + ROW_LENGTH] for at in range(0, len(run), ROW_LENGTH)]
    return tuple(rows)


def _check_score(share: Share) -> None:
    result = score_text(share.score, share.max_guesses, share.hard)
    if not 1 <= share.guesses <= share.max_guesses:
        raise BadShareError(f"the share text says {result}, which is not a possible score")
    if not share.patterns:
        return
    if len(share.patterns) != share.guesses:
        raise BadShareError(
            f"the share text says {result}, but its rows number {len(share.patterns)}"
        )
    for row, pattern in enumerate(share.patterns, 1):
        if is_win(pattern) != (row == share.score):
            state = "is" if is_win(pattern) else "is not"
            raise BadShareError(f"the share text says {result}, but row {row} {state} all green")
