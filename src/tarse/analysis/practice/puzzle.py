"""A game with a hidden word, for a player's practice or a program's."""

import datetime
import random
from typing import NamedTuple

from tarse.analysis.practice.code import code_of, word_of
from tarse.analysis.practice.daily import SpoilerError, current_answers, past_answer
from tarse.analysis.review.days import Days, on_day
from tarse.analysis.review.given import allowing
from tarse.calls import options
from tarse.calls.errors import BadOptionError, UnknownWordError, in_option, in_row
from tarse.calls.records import Document, brief, document
from tarse.play.checks import check_legal, check_unfinished, solved
from tarse.play.game import Game
from tarse.play.hint import Hint, Steps, hint
from tarse.play.vocabulary import hidden_words
from tarse.rules.calendar import Day, as_day, puzzle_number
from tarse.rules.moves import Move
from tarse.rules.patterns import color


class PuzzleState(NamedTuple):
    """What the player of a puzzle may see. `code` gives the same word again, and hides it."""

    moves: tuple[Move, ...]
    over: bool
    won: bool
    answer: str | None  # once it is over
    code: str
    date: datetime.date | None  # of a past puzzle
    number: int | None
    length: int
    max_guesses: int
    hint: Hint | None = None  # in a reply over HTTP

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "moves", "over", "won")


class Puzzle:
    """One game, which `Solver.puzzle` starts. `date` is the day of a past puzzle."""

    def __init__(self, game: Game, answer: str, date: datetime.date | None = None) -> None:
        self._game, self._answer, self.date = game, answer, date
        self._moves: list[Move] = []

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def won(self) -> bool:
        return solved(self._moves)

    @property
    def over(self) -> bool:
        return self.won or len(self._moves) == self._game.settings.guess_limit

    @property
    def answer(self) -> str | None:
        """None until the game is over."""
        return self._answer if self.over else None

    def guess(self, word: str) -> Move:
        """Play a word. One that the game refuses raises an `InputError`, and takes no turn."""
        settings = self._game.settings
        with in_row(len(self._moves) + 1):
            check_unfinished(self._moves, settings.guess_limit)
            check_legal(word := self._game.word(word), [self._moves], settings.mode)
        self._moves.append(Move(word, color(self._answer, word)))
        return self._moves[-1]

    def hint(self, *, level: int = 1, steps: Steps = 0) -> Hint:
        """As `Solver.hint` gives it with the answer. The colours are beyond doubt."""
        told = hint(self._game, [list(self._moves)], level, steps, self._answer)
        notices = tuple(each for each in told.notices if each.code != "miscolored")
        return told._replace(corrections=(), notices=notices)

    def state(self) -> PuzzleState:
        return PuzzleState(
            moves=self.moves,
            over=self.over,
            won=self.won,
            answer=self.answer,
            code=code_of(self._answer),
            date=self.date,
            number=None if self.date is None else puzzle_number(self.date),
            length=self._game.word_set.length,
            max_guesses=self._game.settings.guess_limit,
        )

    def __repr__(self) -> str:
        return brief(self, "moves", "over", "won")


def new_puzzle(
    game: Game, days: Days, answer: str | None, date: Day | None, seed: int | None, code: str | None
) -> Puzzle:
    game.check_plain()
    chosen = {"answer": answer, "date": date, "seed": seed, "code": code}
    if len(given := [name for name, value in chosen.items() if value is not None]) > 1:
        raise BadOptionError(f"`{given[0]}` cannot go with `{given[1]}`")
    if answer is not None:
        with in_option("answer"):
            return Puzzle(game, game.word(answer))
    if date is not None:
        day = as_day("date", date)
        word = past_answer(game, day, days)
        return Puzzle(allowing(on_day(game, day), [word])[0], word, day)
    if code is not None:
        return Puzzle(game, _sent(game, options.text("code", code), days))
    seed = (game.settings.seed or None) if seed is None else options.whole("seed", seed, None)
    return Puzzle(game, _drawn(game, random.Random(seed), days))


def _sent(game: Game, code: str, days: Days) -> str:
    """No refusal names the word. A friend to the east may have sent the player's next answer."""
    try:
        word = game.word(word_of(code))
    except UnknownWordError:
        raise BadOptionError("the word of that `code` is not among this game's words") from None
    if word in current_answers(game, days):
        raise SpoilerError("that word would spoil a daily puzzle: try it again in a few days")
    return word


def _drawn(game: Game, generator: random.Random, days: Days) -> str:
    """A word that may not be played is drawn again, so that no other seed's word depends on it."""
    words = game.word_set
    left_out = current_answers(game, days, since=-1).union(hidden_words(game.settings))
    if left_out.issuperset(words.answers):
        raise BadOptionError("this word set has no answer to practise on")
    while (word := generator.choices(words.answers, words.weights)[0]) in left_out:
        pass
    return word
