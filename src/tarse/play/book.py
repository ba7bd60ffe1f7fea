"""The opening book: the best first guesses of the fixed word sets. `tarse book` makes it."""

import json
import os
from typing import NamedTuple

from tarse.calls.errors import StorageError, newer_version
from tarse.engine.results import Cost, Verdict
from tarse.settings import Settings
from tarse.words.bundled import FIXED_SETS
from tarse.words.word_set import WordSet, fingerprint

BOOK_PATH = os.path.join(os.path.dirname(__file__), "data", "book.json")
BOOK_VERSION = 1


class Entry(NamedTuple):
    """The best openers found for one game, in which every one of them wins every time."""

    lists: str  # the fingerprint of the word set
    max_guesses: int
    proven: int  # how many of the openers, from the first, are proven to hold their places
    openers: dict[str, int]  # the exact total of guesses of each, best first

    def costs(self, games: int) -> tuple[Cost, ...]:
        return tuple(
            Cost(word, total / games, 0.0, total, exact=True)
            for word, total in self.openers.items()
        )


def entry_name(settings: Settings) -> str:
    return f"{settings.word_set_name} {settings.mode}"


def book_entry(settings: Settings, word_set: WordSet) -> Entry | None:
    """The entry that was made for exactly this game, unless the settings turn the book off."""
    if not settings.book or settings.own_lists or settings.word_set_name not in FIXED_SETS:
        return None
    if settings.objective != "average" or settings.boards != 1:
        return None
    entry = read_book(BOOK_PATH).get(entry_name(settings))
    if entry and (entry.max_guesses, entry.lists) == (settings.guess_limit, fingerprint(word_set)):
        return entry
    return None


def book_verdict(settings: Settings, word_set: WordSet) -> Verdict | None:
    """What the book says about the opening position."""
    entry = book_entry(settings, word_set)
    if entry is None:
        return None
    return Verdict(entry.costs(len(word_set.answers)), proven=entry.proven > 0, winnable=True)


def read_book(path: str) -> dict[str, Entry]:
    """The entries by name. A book that does not exist has none."""
    try:
        with open(path, encoding="utf-8") as file:
            document = json.load(file)
        if document["version"] > BOOK_VERSION:
            raise newer_version(f"the opening book {path}", document["version"], BOOK_VERSION)
        return {name: Entry(**entry) for name, entry in document["entries"].items()}
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise StorageError(f"the opening book {path} cannot be read: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise StorageError(f"{path} is damaged, or is not an opening book") from None


def book_text(entries: dict[str, Entry]) -> str:
    """The inverse of `read_book`."""
    documents = {name: entries[name]._asdict() for name in sorted(entries)}
    return json.dumps({"version": BOOK_VERSION, "entries": documents}, indent=1) + "\n"
