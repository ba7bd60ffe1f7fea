"""A nudge towards the best guess, which gives away no more than was asked for."""

from typing import NamedTuple

from tarse.calls.errors import Correction
from tarse.calls.records import Document, Notice, brief, document
from tarse.play.advice import advice_on, with_suggestions
from tarse.play.checks import Rows, solved
from tarse.play.game import Game
from tarse.rules.patterns import GREEN, GREY
from tarse.rules.spelling import letters

MAX_LEVEL = 4


class Hint(NamedTuple):
    """Level 1 has the counts, 2 a letter of the best guess, 3 its place from 1, 4 the word."""

    level: int
    remaining: int
    likely: int
    letter: str | None
    place: int | None
    word: str | None
    solved: bool
    lost: bool
    widened: bool
    corrections: tuple[Correction, ...]
    notices: tuple[Notice, ...]

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "remaining", "likely", "letter", "place", "word")


def hint(game: Game, rows: Rows, level: int) -> Hint:
    advice, boards = advice_on(game, rows)
    word = letter = place = None
    if level > 1 and boards:
        advice, _ = with_suggestions(game, advice, boards, 1)
    if advice.suggestions:
        word = advice.suggestions[0].word
        place = _most_helpful_place(word, rows)
        letter = letters(word)[place - 1]
    return Hint(
        level=level,
        remaining=advice.remaining,
        likely=advice.likely,
        letter=letter,
        place=place if level > 2 else None,
        word=word if level > 3 else None,
        solved=advice.solved,
        lost=advice.lost,
        widened=advice.widened,
        corrections=advice.corrections,
        notices=advice.notices,
    )


def _most_helpful_place(word: str, rows: Rows) -> int:
    """A letter that is not known to be in the answer, or else one whose place is not known."""
    tiles = [
        (place, letter, color)
        for own in rows
        for move in ([] if solved(own) else own)
        for place, (letter, color) in enumerate(zip(letters(move.word), move.pattern, strict=True))
    ]
    placed = {(place, letter) for place, letter, color in tiles if color == GREEN}
    present, tried = {tile[1] for tile in tiles if tile[2] != GREY}, {tile[1] for tile in tiles}
    known = [(t in placed, t[1] in present, t[1] in tried) for t in enumerate(letters(word))]
    return known.index(min(known)) + 1
