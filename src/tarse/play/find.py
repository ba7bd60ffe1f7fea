"""The answers that fit loose clues: a shape, letters that are in, and letters that are out."""

import datetime
from collections import Counter
from typing import NamedTuple

from tarse.calls.errors import BadOptionError
from tarse.calls.records import Document, Notice, brief, counted, document
from tarse.history.answers import undated_answers
from tarse.play.game import Game
from tarse.play.vocabulary import hidden_words
from tarse.rules.calendar import local_day
from tarse.rules.spelling import letters

_BLANKS = "_.?"
_BLANKS_AMONG_LETTERS = "-*"  # a list of sums has these as letters


class Match(NamedTuple):
    """`undated` says that it was an answer before the days that the history has."""

    word: str
    probability: float
    last_used: datetime.date | None
    undated: bool


class Matches(NamedTuple):
    """The answers that fit, likeliest first."""

    remaining: int
    candidates: tuple[Match, ...]
    notices: tuple[Notice, ...]

    def to_dict(self, show: int | None = None) -> Document:
        return document(self._replace(candidates=self.candidates[:show]))

    def __repr__(self) -> str:
        return brief(self, "remaining")


def find(game: Game, shape: str, has: str, lacks: str) -> Matches:
    """A letter of `lacks` that the other clues have too appears no more often than they say."""
    word_set, settings, opening = game.word_set, game.settings, game.opening
    blanks = _BLANKS + "".join(set(_BLANKS_AMONG_LETTERS) - set(word_set.alphabet))
    tiles = _tiles(game, "shape", shape, blanks)
    if tiles and len(tiles) != word_set.length:
        raise BadOptionError(
            f"the shape {shape!r:.40} has {counted(len(tiles), 'place')}, but the words have "
            f"{word_set.length}: write _ for each letter that you do not know"
        ).about(option="shape", length=word_set.length)
    placed = {place: letter for place, letter in enumerate(tiles) if letter not in blanks}
    needed = Counter(_tiles(game, "`has`", has, "")) | Counter(placed.values())
    capped = _tiles(game, "`not`", lacks, "")

    def fits(word: str) -> bool:
        spelled = letters(word)
        return (
            all(spelled[place] == letter for place, letter in placed.items())
            and all(spelled.count(letter) >= copies for letter, copies in needed.items())
            and all(spelled.count(letter) == needed[letter] for letter in capped)
        )

    weights = {w: n for w, n in zip(opening.candidates, opening.weights, strict=True) if fits(w)}
    day, total, hidden = (
        min(settings.day, local_day()),
        sum(weights.values()),
        hidden_words(settings),
    )
    daily = settings.answers is None
    last_used = {word: date for date, word in game.history.before(day).items() if daily}
    undated = set(undated_answers(day) if daily else ()) - last_used.keys()
    matches = (
        Match(word, weight / total, last_used.get(word), word in undated)
        for word, weight in weights.items()
        if word not in hidden
    )
    return Matches(len(weights), tuple(matches), game.notices)


def _tiles(game: Game, name: str, text: str, blanks: str) -> list[str]:
    tiles = list(letters(game.word_set.spelling.spell("".join(text.replace(",", " ").split()))))
    if odd := [tile for tile in tiles if tile not in (*game.word_set.alphabet, *blanks)]:
        message = f"{name} has {odd[0]!r}, which is not a letter of these words"
        raise BadOptionError(message).about(option=name.strip("`"), letter=odd[0])
    return tiles
