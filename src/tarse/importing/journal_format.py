"""The journal's format: JSON with an object for each day's game. docs/journal.md describes it."""

import datetime
import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from tarse.calls.errors import BadFileError
from tarse.importing.structured import strict_json
from tarse.importing.text import Text
from tarse.rules.modes import MODES
from tarse.rules.moves import is_pattern, read_pattern
from tarse.rules.patterns import is_win

FORMAT = "tarse-journal"
VERSION = 1
DAILY_GUESSES = 6


class WrittenGame(NamedTuple):
    """A game as a file has it. Its words are not yet checked."""

    place: str  # such as `line 3`
    guesses: tuple[str, ...]
    patterns: tuple[str, ...] = ()
    answer: str | None = None
    date: datetime.date | None = None
    outcome: Literal["won", "lost"] | None = None
    mode: str | None = None
    words: str | None = None
    fields: Mapping[str, Any] | None = None  # all the keys of a journal's game
    fault: str | None = None  # why it could not be read


def is_journal(text: Text) -> bool:
    return '"format"' in text.content and strict_json(text.content).lstrip().startswith("{")


def journal_objects(text: Text) -> list[Any]:
    """What a journal has for its games."""
    try:
        content = text.content if text.content.startswith("{") else strict_json(text.content)
        journal = json.loads(content, parse_constant=lambda _: None)
    except (ValueError, RecursionError) as error:
        raise BadFileError(f"{text.name} is not valid JSON, or is cut short: {error}") from None
    version, games = journal.get("version"), journal.get("games")
    if journal.get("format") == FORMAT and type(version) is int and version > VERSION:
        raise BadFileError(
            f"{text.name} is a journal of version {version}, and this tarse reads up to "
            f"{VERSION}: upgrade tarse"
        )
    if journal.get("format") != FORMAT or version != VERSION or type(games) is not list:
        raise BadFileError(f"{text.name} is JSON, but not a journal that the page exported")
    return games


def journal_game(fields: Any, place: str) -> WrittenGame:
    """One finished game with its day. A null is as good as a key left out."""
    if not isinstance(fields, Mapping) or (date := _day(fields.get("date"))) is None:
        raise BadFileError("it needs a date, such as 2026-03-10")
    game = object_game(fields, place)._replace(date=date, fields=fields)
    if len(game.guesses) > DAILY_GUESSES:
        raise BadFileError(f"it has more than {DAILY_GUESSES} guesses")
    if not ends_in_a_win(game) and len(game.guesses) < DAILY_GUESSES:
        raise BadFileError("it is not finished")
    return game


def object_game(fields: Mapping[str, Any], place: str) -> WrittenGame:
    """A game with a journal's keys, of which only `guesses` is needed."""
    guesses, patterns = fields.get("guesses"), fields.get("patterns") or ()
    answer, mode, words, date = map(fields.get, ("answer", "mode", "words", "date"))
    if not guesses or not _are_texts(guesses, str.strip):
        raise BadFileError("it needs its guesses, as a list of words")
    if patterns and not (_are_texts(patterns, is_pattern) and len(patterns) == len(guesses)):
        raise BadFileError("it needs a pattern such as BBYBG for each guess, or none")
    if mode is not None and mode not in MODES:
        raise BadFileError(f"its mode must be one of {', '.join(MODES)}")
    if not all(value is None or isinstance(value, str) for value in (answer, words)):
        raise BadFileError("its answer and its word set must be text")
    if date is not None and _day(date) is None:
        raise BadFileError("its date must be such as 2026-03-10")
    return WrittenGame(
        place,
        tuple(guesses),
        tuple(map(read_pattern, patterns)),
        answer,
        _day(date),
        None,
        mode,
        words,
    )


def ends_in_a_win(game: WrittenGame) -> bool:
    """By the game's own word, whatever its day's answer was."""
    if game.answer is not None:
        return game.answer.lower() == game.guesses[-1].lower()
    return bool(game.patterns) and is_win(game.patterns[-1])


def _are_texts(values: Any, test: Callable[[str], object]) -> bool:
    texts = isinstance(values, list | tuple) and all(isinstance(each, str) for each in values)
    return texts and all(map(test, values))


def _day(value: Any) -> datetime.date | None:
    if isinstance(value, datetime.date):
        return datetime.date(value.year, value.month, value.day)
    with suppress(ValueError):
        if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value):
            return datetime.date.fromisoformat(value)
    return None
