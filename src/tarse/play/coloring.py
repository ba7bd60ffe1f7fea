"""Colouring words as they were typed."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tarse.calls.errors import BadMoveError, TooLargeError
from tarse.calls.limits import MAX_GUESSES, MAX_LENGTH, MIN_LENGTH
from tarse.calls.options import expect, text
from tarse.calls.records import Document, brief, document
from tarse.play.checks import checked_guesses, checked_word
from tarse.play.vocabulary import adjusted
from tarse.play.word_sets import word_set_for
from tarse.rules.patterns import color as pattern_of
from tarse.rules.spelling import Spelling, is_formula, is_word, letters, spelling_of
from tarse.settings import Settings, checked_options


class Coloring(NamedTuple):
    """The pattern of each guess."""

    patterns: tuple[str, ...]
    words: tuple[str, ...]  # the guesses, as they are spelled
    spelling: Spelling

    def to_dict(self) -> Document:
        return document(self, ("words", "spelling"))

    def __repr__(self) -> str:
        return brief(self, "patterns")


def color(answer: str, guess: str) -> str:
    """The pattern that `guess` gets against `answer`, such as `"BBYYY"`."""
    return coloring(answer, [guess]).patterns[0]


def coloring(answer: str, played: Iterable[str], **options: Any) -> Coloring:
    """Any words of one length will do, unless the options name a word set to check them by."""
    settings = Settings(**checked_options(options, "coloring"))
    expect("played", played, isinstance(played, Iterable), "a list of words")
    guesses = played.split() if isinstance(played, str) else [text("guess", g) for g in played]
    if len(guesses) > MAX_GUESSES:
        raise TooLargeError(f"{len(guesses):,} guesses are past the limit of {MAX_GUESSES} a game")
    spelling = spelling_of(" ".join([text("answer", answer), *guesses]), settings.fold_accents)
    if options.keys() - {"fold_accents", "encoding"}:
        word_set = adjusted(word_set_for(settings), "all", (), tuple(settings.allow), frozenset())
        answer, spelling = checked_word(word_set, answer), word_set.spelling
        guesses = checked_guesses(word_set, guesses)
    answer, *words = map(spelling.spell, (answer, *guesses))
    length = len(letters(answer))
    for word in (answer, *words):
        if not is_word(word) or is_formula(word) != is_formula(answer):
            raise BadMoveError(
                f"{word!r} is not a word: a game has only letters, or only digits and signs"
            )
        if len(letters(word)) != length:
            raise BadMoveError(f"{word!r} and the answer, {answer!r}, differ in length")
    if length > MAX_LENGTH:
        raise TooLargeError(f"{answer!r} has {length} letters, past the limit of {MAX_LENGTH}")
    if length < MIN_LENGTH:
        raise BadMoveError(f"{answer!r} is too short: words have at least {MIN_LENGTH} letters")
    return Coloring(tuple(pattern_of(answer, word) for word in words), tuple(words), spelling)
