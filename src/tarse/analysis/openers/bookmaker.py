"""Making the entries of the opening book."""

from typing import Any, NamedTuple

from tarse.analysis.openers.ranking import Request, rank_openers
from tarse.calls.errors import BadOptionError
from tarse.calls.options import Path, long_call, path
from tarse.calls.records import Document, brief, document
from tarse.play.book import BOOK_PATH, Entry, book_text, entry_name, read_book
from tarse.rules.modes import MODES
from tarse.saving import check_destination, save
from tarse.settings import Settings, checked_options
from tarse.words.bundled import FIXED_SETS, fixed_set
from tarse.words.word_set import fingerprint

OPENERS_AN_ENTRY = 20
_SECONDS_AN_ENTRY = 60.0


class Renewal(NamedTuple):
    """An entry as it is now. It is not `written` if the run found less than the book had."""

    words: str
    mode: str
    written: bool
    proven: bool
    openers: dict[str, int]


class Book(NamedTuple):
    entries: tuple[Renewal, ...]

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "entries")


def make_book(
    out: Path = BOOK_PATH, *, prove: bool = False, cluster: str | None = None, **options: Any
) -> Book:
    """Renew the entries for `words` and `mode`, or for each. Each is saved once it is made."""
    with long_call(options):
        options = checked_options(options, "make_book")
        settings = Settings(time_limit=_SECONDS_AN_ENTRY)._replace(**options)
        sets = [settings.word_set_name] if "words" in options else list(FIXED_SETS)
        if sets[0] not in FIXED_SETS:
            raise BadOptionError(f"the book is for the fixed word sets: {', '.join(FIXED_SETS)}")
        check_destination(out := path("out", out))
        read_book(out)  # a file that cannot be merged into is refused before the work
        modes = [settings.mode] if "mode" in options else MODES
        games = [settings._replace(words=words, mode=mode) for words in sets for mode in modes]
        return Book(tuple(_renewed(out, each, _entry(each, prove, cluster)) for each in games))


def _renewed(out: str, settings: Settings, new: Entry | None) -> Renewal:
    entries, name = read_book(out), entry_name(settings)
    written = new is not None and (name not in entries or _supersedes(new, entries[name]))
    if new and written:
        entries[name] = new
        save(out, book_text(entries))
    proven, openers = entries[name][2:] if name in entries else (0, {})
    return Renewal(settings.word_set_name, settings.mode, written, bool(proven), openers)


def _entry(settings: Settings, prove: bool, cluster: str | None) -> Entry | None:
    """The best openers that the time limit finds, or None if it finds no exact cost.

    `prove` first proves the best one, however long that takes. The book itself is never
    consulted. The game's checkpoint is, so a proof that has been run is not run again.
    """
    settings, word_set = settings._replace(book=False), fixed_set(settings.word_set_name)
    if prove:
        proof = Request(top=1, cluster=cluster)
        rank_openers(settings._replace(time_limit=None), word_set, proof)
    request = Request(top=OPENERS_AN_ENTRY, cluster=cluster, exact_only=True)
    ranking = rank_openers(settings, word_set, request)
    totals = {each.word: each.total_guesses for each in ranking.openers if each.total_guesses}
    if not totals:
        return None
    proven = min(ranking.proven_places, len(totals))
    return Entry(fingerprint(word_set), settings.guess_limit, proven, totals)


def _supersedes(new: Entry, old: Entry) -> bool:
    """Whether `new` is no worse: by its proof, then its best total, then its length."""

    def merit(entry: Entry) -> tuple[int, int, int]:
        return entry.proven, -min(entry.openers.values()), len(entry.openers)

    return (new.lists, new.max_guesses) != (old.lists, old.max_guesses) or merit(new) >= merit(old)
