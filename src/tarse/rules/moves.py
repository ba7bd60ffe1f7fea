"""Moves: a guess with its pattern, and the ways in which people write them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tarse.calls.errors import BadMoveError
from tarse.calls.options import expect, text
from tarse.rules.patterns import is_tile, parse_pattern

Moves = str | Iterable[str | tuple[str, str]]

BOARD_SEPARATOR = ","
_EXAMPLE = "write a move as WORD:PATTERN, such as crane:BBYBG"


class Move(NamedTuple):
    """A guess and the pattern that it got. With several boards, the patterns joined by commas."""

    word: str
    pattern: str

    @property
    def patterns(self) -> list[str]:
        """One pattern for each board that was unsolved."""
        return self.pattern.split(BOARD_SEPARATOR)

    def __str__(self) -> str:
        return f"{self.word}:{self.pattern}"


def parse_moves(texts: Moves) -> list[Move]:
    """Read `WORD:PATTERN`, `WORD PATTERN` and pairs, however they are cut into strings.

    Patterns come back as `BYG`. Words come back as typed, since spelling is up to the word set.
    """
    expect("moves", texts, isinstance(texts, Iterable), "text or a list")
    moves: list[Move] = []
    try:
        for word, pattern in _pairs([texts] if isinstance(texts, str) else texts):
            moves.append(Move(word.strip(), read_pattern(pattern)))
    except BadMoveError as error:
        error.row = len(moves) + 1
        raise
    return moves


def read_pattern(pattern: str) -> str:
    """A pattern in any notation as `BYG`. With several boards, commas separate their patterns."""
    parts = text("pattern", pattern).strip().rstrip(BOARD_SEPARATOR).split(BOARD_SEPARATOR)
    boards = [parse_pattern(_without_gaps(part.strip())) for part in parts]
    # No word has one letter, so such commas stand between the tiles of one board.
    return ("" if max(map(len, boards)) == 1 else BOARD_SEPARATOR).join(boards)


def _without_gaps(pattern: str) -> str:
    tiles = pattern.split()
    return "".join(tiles) if all(map(is_tile, tiles)) else pattern


def is_pattern(piece: str) -> bool:
    try:
        read_pattern(piece)
    except BadMoveError:
        return False
    return True


def _pairs(texts: Iterable[str | tuple[str, str]]) -> Iterator[tuple[str, str]]:
    run: list[str] = []  # a move may be cut across neighbouring strings
    for item in texts:
        if isinstance(item, str):
            run += item.split()
            continue
        yield from _paired(run)
        run, pair = [], tuple(item) if isinstance(item, Iterable) else ()
        if len(pair) != 2 or not all(isinstance(half, str) for half in pair):
            raise BadMoveError(f"{item!r:.80} is neither text nor a word with its pattern")
        yield pair
    yield from _paired(run)


def _paired(run: list[str]) -> Iterator[tuple[str, str]]:
    pieces = run[::-1]
    while pieces:
        piece = pieces.pop()
        word, _, pattern = piece.partition(":")
        if not word:
            raise BadMoveError(f"{piece!r} has no word: {_EXAMPLE}")
        if not pattern and pieces and ":" not in pieces[-1]:
            pattern = pieces.pop()
        if not pattern:
            raise BadMoveError(f"{piece!r} has no pattern: {_EXAMPLE}")
        parts = [pattern]
        while pieces and _goes_on(parts[-1], pieces[-1]):
            parts.append(pieces.pop())
        yield word, " ".join(parts)


def _goes_on(before: str, after: str) -> bool:
    """Whether a pattern continues past a space: with another board's, or with its next tile."""
    if before.endswith(BOARD_SEPARATOR):
        return is_pattern(after)
    if after == BOARD_SEPARATOR:
        return True
    ends = before.rpartition(BOARD_SEPARATOR)[2], after.partition(BOARD_SEPARATOR)[0]
    return all(map(is_tile, ends))
