"""Share text: the header and rows of squares that the game copies for its players.

One rule reads it, whatever a chat or a player has put around it. Only headers and rows count, and
all other text is passed over. A grid belongs to the header above it that agrees with it, and a
header with no grid is only a mention of a game.
"""

import datetime
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from tarse.calls import options
from tarse.calls.errors import InputError
from tarse.calls.records import Document, document
from tarse.rules.calendar import puzzle_day
from tarse.rules.patterns import COLORS, is_win, parse_pattern

ROW_LENGTH = 5

_WIN = "G" * ROW_LENGTH
_SQUARES = "⬛⬜🟨🟦🟩🟧"
_TO_SQUARES = str.maketrans(COLORS, "⬛🟨🟩")
_NAMED_SQUARES = dict(
    zip(("black", "white", "yellow", "blue", "green", "orange"), _SQUARES, strict=True)
)
# Slack writes :large_green_square: and :black_large_square:, Discord :green_square:.
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_NAMED_SQUARES)})(?:_large|_medium)?_square:")
_INVISIBLE = "\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_PLAIN = str.maketrans("◼◻\r", "⬛⬜\n", _INVISIBLE)
# The game's name, a number and a score, with anything but figures or squares between them.
_HEADER = re.compile(
    rf"""
    \*{{0,3}} (?: (?P<scoredle> scoredle ) | wordle
        (?: [\W_]{{0,8}} (?: (?: no | nr | nº | number | puzzle | day ) [\W_]{{0,4}} )?
            (?P<number> \d{{1,3}} [,.'’٬\ \u00a0\u2009\u202f] \d{{3}} | \d{{1,6}} ) (?! [\d/] ) )? )
    [^\d{_SQUARES}]{{0,24}}?
    (?P<score> \d\d? | (?<![a-z]) x ) \ ?/\ ? (?P<limit> \d\d? ) (?! \d | /\d )
    (?: \ ? (?: \\?\* ){{1,4}} (?! \w ) )?
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Squares on one line with only marks between them, and a word that follows them. Where it cannot
# print squares, tarse's own summary has letters.
_ROW = re.compile(
    rf"(?P<squares>[{_SQUARES}](?:[^\w\n{_SQUARES}]{{0,6}}[{_SQUARES}])*+"
    rf"|\b[{COLORS}]{{{ROW_LENGTH}}}\b)"
    rf"(?:[^\w\n{_SQUARES}]{{0,6}}(?![{COLORS}]+\b)(?P<word>[a-zA-Z]{{{ROW_LENGTH}}})\b)?"
)
# An archive of the puzzles writes `Wordle: #378 2022-07-02`, and `Guesses: 5` below it.
_TWO_LINE_HEADER = re.compile(r"(Wordle: #\d+) \d{4}-\d\d-\d\d\nGuesses: ([1-6X])\b")
# Share text just as the game writes it, as most of the thousands in a chat are.
_UNTOUCHED = re.compile(
    rf"( ?)Wordle (\d{{1,4}}|\d[,.]\d{{3}}) ([1-6X])/6(\*?)"
    rf"(\n?(?:\n[{_SQUARES}]{{5}}){{1,6}}\n{{0,9}})"
)
_TO_COLORS = str.maketrans(_SQUARES, parse_pattern(_SQUARES))
_MARGIN = 80  # characters that are kept on either side of a header
_FEWEST_SQUARES = 3  # any fewer are an ornament, and not a row that has lost some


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


class Found(NamedTuple):
    """A header in some text, with the grid that belongs to it."""

    share: Share
    fault: str | None  # why it cannot be a game
    line: int  # of the header, counted from 1
    before: str  # the end of the text before the header
    after: str  # the start of the text after it

    @property
    def leads(self) -> bool:
        """No word stands before the header on its line."""
        return not any(map(str.isalpha, self.before.rpartition("\n")[2]))


class _Header(NamedTuple):
    at: int
    found: Found
    has_words: bool


class _Row(NamedTuple):
    at: int
    pattern: str  # of any length
    word: str


def read_share(text: str) -> Share:
    """Read the one game in `text`, whatever else was pasted around it."""
    found = find_shares(options.text("share", text))
    if not found:
        raise BadShareError("the share text has no line like 'Wordle 1,022 4/6'")
    games = [each for each in found if each.share.patterns]
    games = games or [each for each in found if each.leads] or found
    # One game may be there twice, as in a quotation or beside its Scoredle.
    shares = [each.share for each in games]
    numbers = {share.number for share in shares} - {None}
    if len(numbers) > 1 or len({(share.score, share.patterns) for share in shares}) > 1:
        raise BadShareError(f"the share text has {len(games)} games: paste only one")
    if fault := games[0].fault:
        raise BadShareError(fault)
    return shares[0]._replace(
        number=next(iter(numbers), None),
        hard=any(share.hard for share in shares),
        words=max((share.words for share in shares), key=len),
    )


def find_shares(text: str) -> list[Found]:
    """Every header in `text`, in order, each with its grid if it has one."""
    if untouched := _untouched(text := _plain(text)):
        return [untouched]
    found: list[Found] = []
    waiting: list[_Header] = []
    above: list[_Row] = []  # rows that come before any header
    for _, group in groupby(sorted([*_headers(text), *_rows(text)], key=attrgetter("at")), type):
        marks = list(group)
        if headers := [mark for mark in marks if isinstance(mark, _Header)]:
            waiting = headers
        elif rows := [mark for mark in marks if isinstance(mark, _Row)]:
            found += _with_grid(waiting, rows)
            waiting, above = [], [] if waiting else rows
    return found + _with_grid(waiting, above)


def has_grid(text: str) -> bool:
    """Whether `text` has two rows of squares or more, under a header or not."""
    return sum(len(row.pattern) == ROW_LENGTH for row in _rows(_plain(text))) > 1


def squares(pattern: str) -> str:
    """A pattern as share text writes it."""
    return pattern.translate(_TO_SQUARES)


def score_text(score: int | None, max_guesses: int, hard: bool) -> str:
    """A result as share text writes it, such as `4/6*`."""
    return f"{'X' if score is None else score}/{max_guesses}{'*' if hard else ''}"


def _untouched(text: str) -> Found | None:
    """What the general rule would find in sound and unchanged share text, several times sooner."""
    if not (match := _UNTOUCHED.fullmatch(text)):
        return None
    before, number, score, star, grid = match.groups()
    patterns = tuple(grid.translate(_TO_COLORS).split())
    won_in = None if score == "X" else int(score)
    share = Share(int(re.sub(r"\D", "", number)), won_in, 6, bool(star), patterns)
    first_win = patterns.index(_WIN) + 1 if _WIN in patterns else None
    is_sound = len(patterns) == share.guesses and first_win == won_in
    return Found(share, None, 1, before, grid) if is_sound else None


def _plain(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\\n", "\n").translate(_PLAIN)
    text = _SHORTCODE.sub(lambda match: _NAMED_SQUARES[match[1]], text)
    return _TWO_LINE_HEADER.sub(r"\1 \2/6\n", text)


def _headers(text: str) -> Iterator[_Header]:
    line, counted_to = 1, 0
    for match in _HEADER.finditer(text):
        at, number, score = match.start(), match["number"], match["score"]
        line, counted_to = line + text.count("\n", counted_to, at), at
        share = Share(
            number=int(re.sub(r"\D", "", number)) if number else None,
            score=int(score) if score.isdigit() else None,
            max_guesses=int(match["limit"]),
            # The stars of bold or italic type come in pairs.
            hard=match[0].endswith("*") and match[0].count("*") % 2 == 1,
            patterns=(),
        )
        around = text[max(at - _MARGIN, 0) : at], text[match.end() : match.end() + _MARGIN]
        yield _Header(at, Found(share, _fault(share), line, *around), bool(match["scoredle"]))


def _rows(text: str) -> Iterator[_Row]:
    lettered = not any(square in text for square in _SQUARES)
    for match in _ROW.finditer(text):
        patterns = _patterns(match[1], lettered)
        for count, pattern in enumerate(patterns, 1):
            word = match["word"] if count == len(patterns) else None
            yield _Row(match.start(), pattern, (word or "").lower())


@lru_cache(1024)  # a chat has the same few rows again and again
def _patterns(marks: str, lettered: bool) -> tuple[str, ...]:
    runs = re.findall(f"[{_SQUARES}]+|[{COLORS}]+" if lettered else f"[{_SQUARES}]+", marks)
    if not any(len(run) % ROW_LENGTH == 0 for run in runs):  # the squares are spaced out
        runs = ["".join(runs)]
    patterns = []
    for pattern in (parse_pattern(run) for run in runs if len(run) >= _FEWEST_SQUARES):
        # A one-line input box drops the line ends, so a run may hold several rows.
        size = len(pattern) if len(pattern) % ROW_LENGTH else ROW_LENGTH
        patterns += [pattern[at : at + size] for at in range(0, len(pattern), size)]
    return tuple(patterns)


def _with_grid(headers: Sequence[_Header], rows: Sequence[_Row]) -> list[Found]:
    """The rows go to a header that agrees with them: one that leads its line, or the nearest."""
    found = [header.found for header in headers]
    if not (headers and rows):
        return found
    joined = [_joined(header, rows) for header in headers]
    owner = max(range(len(joined)), key=lambda at: (not joined[at].fault, joined[at].leads, at))
    found[owner] = joined[owner]
    return found


def _joined(header: _Header, rows: Sequence[_Row]) -> Found:
    """A grid ends with its winning row, or with the last guess."""
    rows = rows[: header.found.share.max_guesses]
    wins = (count for count, row in enumerate(rows, 1) if row.pattern == _WIN)
    rows = rows[: next(wins, None)]
    worded = header.has_words and all(row.word or is_win(row.pattern) for row in rows)
    share = header.found.share._replace(
        patterns=tuple(row.pattern for row in rows),
        words=tuple(row.word for row in rows if row.word) if worded else (),
    )
    return header.found._replace(share=share, fault=_fault(share))


def _fault(share: Share) -> str | None:
    says = f"the share text says {score_text(share.score, share.max_guesses, share.hard)}"
    if not 1 <= share.guesses <= share.max_guesses:
        return f"{says}, which is not a possible score"
    for row, pattern in enumerate(share.patterns, 1):
        if len(pattern) != ROW_LENGTH:
            return f"row {row} of the share text has {len(pattern)} squares, not {ROW_LENGTH}"
    if share.patterns and len(share.patterns) != share.guesses:
        return f"{says}, but its rows number {len(share.patterns)}"
    if share.patterns and (won := is_win(share.patterns[-1])) != (share.score is not None):
        return f"{says}, but row {share.guesses} {'is' if won else 'is not'} all green"
    return None
