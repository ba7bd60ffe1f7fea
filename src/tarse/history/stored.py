"""The stored history: reading it, listing it, and adding to it from a file."""

import datetime
from collections.abc import Mapping
from typing import Any, NamedTuple

from tarse.calls import options
from tarse.calls.options import Path
from tarse.calls.records import Document, Notice, brief, counted, document
from tarse.history.answers import BUNDLED_THROUGH, History, is_answer, undated_answers
from tarse.history.store import LocalHistory
from tarse.rules.calendar import local_day, puzzle_number
from tarse.settings import Settings, checked_options

Source = Path | Mapping[Any, str]


class PastDay(NamedTuple):
    date: datetime.date
    number: int
    word: str


class PastAnswers(NamedTuple):
    days: tuple[PastDay, ...]  # oldest first
    notices: tuple[Notice, ...] = ()
    undated: bool | None = None  # for one word: it was the answer on a day that is not known

    def to_dict(self) -> Document:
        return document(self, ("notices", "undated") if self.undated is None else ("notices",))

    def __repr__(self) -> str:
        return brief(self, "days")


class HistoryUpdate(NamedTuple):
    """What an import or a sync did to the stored history."""

    added: int
    stored: int  # the days that it has now
    replaced: int = 0
    differing: tuple[datetime.date, ...] = ()  # the days on which it had another answer
    notices: tuple[Notice, ...] = ()

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "added", "replaced", "stored")


def load_history(history: Source | None = None, encoding: str | None = None) -> History:
    """The history in a file or a mapping, or else the stored one. Nothing is written."""
    if history is None:
        return LocalHistory().history()
    if isinstance(history, Mapping):
        return history if isinstance(history, History) else History(history)
    from tarse.importing.histories import parse_history
    from tarse.importing.text import read_text

    encoding = None if encoding is None else options.text("encoding", encoding)
    days, notes = parse_history(read_text(options.path("history", history), encoding))
    past = History(days)
    past.notices = tuple(Notice("history_file", note) for note in notes)
    return past


def list_history(word: str | None = None, **given: Any) -> PastAnswers:
    """The answers before today, or the days of one word. `date` can hide more days, not fewer."""
    settings = Settings(**checked_options(given, "list_history"))
    history = load_history(settings.history, settings.encoding)
    today, wanted = min(settings.day, local_day()), word and options.text("word", word).lower()
    options.expect("word", word, wanted is None or is_answer(wanted), "five letters from a to z")
    past = history.before(today).items()
    days = tuple(PastDay(day, puzzle_number(day), w) for day, w in past if wanted in (None, w))
    dated = any(day.date <= BUNDLED_THROUGH for day in days)
    undated = None if wanted is None else wanted in undated_answers(today) and not dated
    return PastAnswers(days, history.notices, undated)


def import_history(
    history: Source, *, replace: bool = False, encoding: str | None = None
) -> HistoryUpdate:
    """Store the days of a file or a mapping. Only with `replace` does a stored answer change."""
    options.expect("history", history, history is not None, "a path or a mapping")
    days, store = load_history(history, encoding), LocalHistory()
    stored = store.sound_history()
    new = [day for day in days if day not in stored]
    differing = tuple(day for day in days if stored.get(day, days[day]) != days[day])
    replaced = differing if replace else ()
    if new or replaced:
        store.add_days({day: days[day] for day in (*new, *replaced)})
    store.drop_damaged()
    update = HistoryUpdate(len(new), len(stored) + len(new), len(replaced), differing, days.notices)
    if not differing or replace:
        return update
    message = (
        f"The file differs from the stored history on {counted(len(differing), 'day')}, "
        f"first on {differing[0]}. The stored answers were kept; `replace` takes the file's."
    )
    return update._replace(notices=(*days.notices, Notice("answers_differ", message)))
