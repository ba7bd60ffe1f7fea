"""Hints about the answer, which give away no more than was asked for."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from tarse.calls import options
from tarse.calls.errors import BadMoveError, BadOptionError, Correction, TooLargeError, in_row
from tarse.calls.limits import MAX_HINT_STEPS
from tarse.calls.records import Document, Notice, brief, document
from tarse.play.advice import advice_on, with_suggestions
from tarse.play.checks import Rows, solved
from tarse.play.facts import Fact, Kind, Known
from tarse.play.game import Game
from tarse.play.hinter import Hinter
from tarse.play.vocabulary import hidden_words, masked
from tarse.rules.patterns import color

Steps = int | Iterable[int]

_LETTER, _PLACE, _WORD = 2, 3, 4  # the levels


class Clue(NamedTuple):
    """One thing that a hint says of the answer, with the chance that it is true."""

    kind: Kind
    text: str
    probability: float
    letter: str | None
    place: int | None


class Hint(NamedTuple):
    """Level 1 has the counts, 2 a letter of the answer, 3 its place from 1, and 4 the word.

    `probability` is the chance that all the `clues` are true. `more` says that a further step
    would add one. Beside a `word` that is not certain, `best` is the guess to play.
    """

    level: int
    remaining: int
    likely: int
    solved: bool
    lost: bool
    widened: bool
    corrections: tuple[Correction, ...]
    notices: tuple[Notice, ...]
    clues: tuple[Clue, ...]
    letter: str | None = None
    place: int | None = None
    word: str | None = None
    probability: float = 1.0
    more: bool = False
    best: str | None = None
    board: int | None = None  # of several, the first that is unsolved

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "remaining", "likely", "letter", "place", "word", "probability")


def hint(game: Game, rows: Rows, level: int, steps: Steps, answer: str | None = None) -> Hint:
    """`answer` must fit the moves: see `check_fits`."""
    asked = _asked_after(steps, max(map(len, rows)))
    options.expect("level", level, level in range(1, _WORD + 1), f"from 1 to {_WORD}")
    if asked and level in (_LETTER, _PLACE):
        raise BadOptionError("`steps` goes only with `level` 1 or 4, as it gives letters itself")
    advice, boards = advice_on(game, rows)
    counts = Hint(
        level=int(level),
        remaining=advice.remaining,
        likely=advice.likely,
        solved=advice.solved,
        lost=advice.lost,
        widened=advice.widened,
        corrections=advice.corrections,
        notices=advice.notices,
        clues=(),
    )
    if boards is None:
        return counts

    board = next(number for number, own in enumerate(rows) if not solved(own))
    since = max(map(len, rows[:board]), default=0)  # earlier steps were about another board
    hinter = _after_steps(game, rows, board, [made for made in asked if made >= since], answer)
    shown = Known(game.word_set.length, rows[board])
    overtaken = [fact for fact in hinter.told if not shown.is_new(fact)]
    if level >= _LETTER and not asked and (named := hinter.letter()):
        hinter.tell(named)
        hinter.tell(hinter.place(named.letter) if level >= _PLACE else None)
    more = level < _WORD and hinter.has_step()
    hinter.tell(hinter.word() if level == _WORD else None)

    facts = [fact for fact in hinter.told if fact not in overtaken]
    clues = tuple(_clue(game, fact, hinter.chance(fact)) for fact in facts)
    last = next((clue for clue in reversed(clues) if clue.letter and clue.kind != "not_here"), None)
    word = next((fact.letter for fact in facts if fact.kind == "word"), None)
    probability, best = hinter.chance(*facts), None
    if word and probability < 1:
        best = with_suggestions(game, advice, boards, 1)[0].suggestions[0].word
    return counts._replace(
        letter=last.letter if last else None,
        place=last.place if last else None,
        word=word and masked(word, hidden_words(game.settings)),
        probability=probability,
        clues=clues,
        more=more,
        best=best,
        board=board + 1 if len(rows) > 1 else None,
    )


def check_fits(game: Game, rows: Rows, answer: str, name: str) -> None:
    """Refuse an answer that the game cannot have. The message calls it `name`."""
    game.check_plain()
    for row, (word, pattern) in enumerate(rows[0], 1):
        with in_row(row):
            if color(answer, word) != pattern:
                raise BadMoveError(f"{word}:{pattern} does not fit {name}")


def _asked_after(steps: Steps, played: int) -> list[int]:
    """For each step, the number of moves that had been made."""
    if not isinstance(steps, Iterable):
        return [played] * options.whole("steps", steps, 0, MAX_HINT_STEPS)
    made = sorted(min(options.whole("steps", each, 0), played) for each in steps)
    if len(made) > MAX_HINT_STEPS:
        raise TooLargeError(f"`steps` is past the limit of {MAX_HINT_STEPS}")
    return made


def _after_steps(
    game: Game, rows: Rows, board: int, asked: list[int], answer: str | None
) -> Hinter:
    """Each step is chosen as it was when it was asked for, so that a later move changes none."""
    # A guess may break one of several boards' rules.
    game, moves = game.replace(mode="normal") if len(rows) > 1 else game, rows[board]
    told: list[Fact] = []
    for made, steps in groupby(asked):
        hinter = Hinter(game, moves[:made], answer, told)
        for _ in steps:
            hinter.tell(hinter.step())
        told = hinter.told
    return hinter if asked[-1:] == [len(moves)] else Hinter(game, moves, answer, told)


def _clue(game: Game, fact: Fact, chance: float) -> Clue:
    if is_word := fact.kind == "word":
        fact = fact._replace(letter=masked(fact.letter, hidden_words(game.settings)))
    letter = None if is_word else fact.letter or None
    return Clue(fact.kind, fact.text(game.word_set.spelling), chance, letter, fact.place or None)
