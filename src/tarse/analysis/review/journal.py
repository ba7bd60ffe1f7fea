"""Many games at once: the page's journal, or a text file with a game on each line."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from tarse.analysis.review.report import Review
from tarse.analysis.review.source import review
from tarse.calls.errors import BadFileError, InputError, TooLargeError
from tarse.calls.progress import report, reporting_to
from tarse.calls.records import Document, Notice, brief, document
from tarse.importing.text import read_text
from tarse.play.checks import has
from tarse.play.game import Game
from tarse.rules.calendar import ONE_DAY
from tarse.rules.moves import is_pattern
from tarse.rules.spelling import letters
from tarse.settings import checked_options
from tarse.words.word_set import WordSet

FORMAT = "tarse-journal"
VERSION = 1
MAX_GAMES = 10_000
_HEADINGS = {"date", "guesses", "answer"}  # a row with one of these is a header


class Reviews(NamedTuple):
    """Games in the order of their file, and their totals. A streak is of days won in a row."""

    games: tuple[Review, ...]
    played: int
    wins: int
    distribution: dict[int, int]  # the games won with each number of guesses
    current_streak: int  # it ends on the latest day played
    longest_streak: int
    mean_guesses: float | None  # of the games won
    solver_mean_guesses: float | None  # of tarse's own games, where the answer is known
    skill: float  # the mean of the games'
    luck_percentile: float  # likewise
    inaccuracy: float  # the sum of the games'
    luck: float  # likewise
    notices: tuple[Notice, ...]

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "played", "wins", "mean_guesses", "skill", "luck_percentile")


class _Entry(NamedTuple):
    place: str
    played: Any
    answer: str | None
    options: dict[str, Any]
    words: Sequence[object]  # the real game took them, whatever the list has


def review_games(game: Game, path: str, fetch: bool) -> Reviews:
    """Each game has the time limit of one review. A fault in any names its place in the file."""
    name, text, notes, *_ = read_text(path, game.settings.encoding)
    entries = list(_journal(text, name) if text.lstrip().startswith("{") else _lines(text))
    if not entries:
        raise BadFileError(f"{name} has no games")
    if len(entries) > MAX_GAMES:
        raise TooLargeError(f"{name} has more than the limit of {MAX_GAMES:,} games")
    reviews, notices = list[Review](), [Notice("games_file", note) for note in notes]
    for place, played, answer, options, words in entries:
        report("Reviewing games", len(reviews), len(entries))
        try:
            with reporting_to(lambda _: None):
                own = game.replace(**checked_options(options))
                if unlisted := _unlisted(own.word_set, words):
                    own = own.replace(allow=(*own.settings.allow, *unlisted))
                    note = f"{name}, {place}: allowed {', '.join(unlisted)}, which the list lacks"
                    notices.append(Notice("games_file", note))
                reviews.append(review(own, played, answer, None, fetch))
        except InputError as error:
            raise BadFileError(f"{name}, {place}: {error}") from None
    return _totals(reviews, notices)


def _unlisted(word_set: WordSet, words: Sequence[object]) -> list[str]:
    """The words of the set's length and alphabet that it lacks. Any other fault stays one."""
    spelled = {word_set.spelling.spell(word) for word in words if isinstance(word, str)}
    return sorted(
        word
        for word in spelled
        if not has(word_set.guesses, word) and len(letters(word)) == word_set.length
        if set(letters(word)).issubset(word_set.alphabet)
    )


def _journal(text: str, name: str) -> Iterator[_Entry]:
    try:
        journal = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadFileError(f"{name} is not valid JSON: {error}") from None
    version, games = journal.get("version"), journal.get("games")
    if journal.get("format") != FORMAT or type(version) is not int or type(games) is not list:
        raise BadFileError(f"{name} is JSON, but not a journal that the page exported")
    if version > VERSION:
        raise BadFileError(
            f"{name} is a journal of version {version}, and this tarse reads up to {VERSION}: "
            "upgrade tarse"
        )
    for number, entry in enumerate(games, 1):
        guesses = entry.get("guesses") if isinstance(entry, dict) else None
        patterns = entry.get("patterns") or [] if isinstance(guesses, list) else None
        if not guesses or not isinstance(patterns, list) or len(patterns) not in (0, len(guesses)):
            raise BadFileError(
                f"{name}, game {number}: it needs guesses, and a pattern for each or none"
            )
        options = {key: entry[key] for key in ("date", "mode", "words") if entry.get(key)}
        answer = entry.get("answer")
        played = list(zip(guesses, patterns, strict=True)) if patterns else guesses
        yield _Entry(f"game {number}", played, answer, options, [*guesses, answer])


def _lines(text: str) -> Iterator[_Entry]:
    """A line has moves, or words that end with the answer. It may have its date too."""
    for number, line in enumerate(text.split("\n"), 1):
        cells = re.findall(r'[^\s,;"]+', line.partition("#")[0])
        if not cells or _HEADINGS.intersection(cell.lower() for cell in cells):
            continue
        date = next((cell for cell in cells if re.fullmatch(r"\d+([-/.])\d+\1\d+", cell)), None)
        cells, options = [cell for cell in cells if cell != date], {"date": date} if date else {}
        colored = ":" in line or (len(cells) % 2 == 0 and all(map(is_pattern, cells[1::2])))
        words = re.split("[ :]", " ".join(cells))[::2] if colored else cells
        yield _Entry(f"line {number}", cells, None if colored else cells[-1], options, words)


def _totals(reviews: Sequence[Review], notices: list[Notice]) -> Reviews:
    won = [each.guesses for each in reviews if each.outcome == "won"]
    own = [len(each.solver_moves) for each in reviews if each.solver_moves]
    days = {each.date: each.outcome == "won" for each in reviews if each.date}
    streaks: dict[Any, int] = {}
    for day in sorted(days):
        streaks[day] = streaks.get(day - ONE_DAY, 0) + 1 if days[day] else 0
    latest = {notice.code: notice for each in reviews for notice in each.notices}
    return Reviews(
        games=tuple(reviews),
        played=len(reviews),
        wins=len(won),
        distribution=dict(sorted(Counter(won).items())),
        current_streak=streaks[max(days)] if days else 0,
        longest_streak=max(streaks.values(), default=0),
        mean_guesses=fmean(won) if won else None,
        solver_mean_guesses=fmean(own) if own else None,
        skill=fmean(each.skill for each in reviews),
        luck_percentile=fmean(each.luck_percentile for each in reviews),
        inaccuracy=math.fsum(each.inaccuracy for each in reviews),
        luck=math.fsum(each.luck for each in reviews),
        notices=(*notices, *latest.values()),
    )
