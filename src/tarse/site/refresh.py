"""Bringing a built site's data up to date, from the data folder and the feed."""

import datetime
import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tarse.calls import options
from tarse.calls.cancel import Deadline
from tarse.calls.errors import BadFileError, StorageError
from tarse.calls.records import Document, Notice
from tarse.daily.archive import Archive
from tarse.daily.job import run_daily
from tarse.daily.result import DAILY_SECONDS
from tarse.daily.store import LocalStore
from tarse.forecast.word_sets import daily_set
from tarse.history.answers import History
from tarse.history.stored import import_history
from tarse.saving import file_in, save
from tarse.site.data import INDEX, Index, encoded, parse_answer, parse_index
from tarse.site.prepared import POPULAR_OPENERS, Opening, Prepared, other_offers
from tarse.site.routes import SiteApi

BUILD = "build.json"  # written when the site is built
RESULTS_KEPT = datetime.timedelta(14)
_TODAYS_TIME = 2  # in time limits: earlier refreshes did today and yesterday, which leaves that
_POPULAR_SHARE = 1 / len(POPULAR_OPENERS)  # of a time limit, for the advice after each
_MOVE_SHARE = 1 / 6  # of a day's time for second guesses, that one of them may take


class Refreshed(NamedTuple):
    data: Index
    days_behind: int  # on the day of the refresh
    notices: tuple[Notice, ...]


def library_digest() -> str:
    """Of the Python code and the data that replies come from, in a checkout or from a wheel."""
    package, digest = Path(__file__).parents[1], hashlib.sha256()
    files = (*package.rglob("*.py"), *package.glob("*/data/*"))
    for name in sorted(path.relative_to(package).as_posix() for path in files):
        if not name.startswith(("cli/", "server/")):
            digest.update(name.encode() + b"\0" + (package / name).read_bytes())
    return digest.hexdigest()[:12]


def refresh(
    site: Path, seconds: float = DAILY_SECONDS, now: datetime.datetime | None = None
) -> Refreshed:
    """Each current day has `seconds` for its opener, its second guesses, and popular openers'.

    Today's openers then get the time that is to spare, if one is unproven.
    The index is replaced last and in one step, so a site may be served meanwhile.
    """
    library, folder = _checked_library(site), _Folder(site / "data")
    now = now or datetime.datetime.now(datetime.UTC)
    seconds, store, before = options.seconds("time_limit", seconds), LocalStore(), folder.index()
    if before:  # so that a machine with an empty data folder takes nothing away
        import_history(History({**before.history, **folder.answers(before)}))
        for result in before.results.values():
            if (store.result(result.day) or result).forecast == result.forecast:
                store.save_result(result)
    archive = Archive(now=lambda: now)
    notices = archive.refresh(time_limit=seconds)
    history, days = archive.history(), sorted(archive.current_days())
    today = days[1]
    run_daily(store, today, history=history, seconds=_TODAYS_TIME * seconds)

    results = dict(before.results if before else {})
    results |= {day: stored for day in days if (stored := store.result(day))}
    index = Index(
        library=library,
        refreshed=today,
        history=history.before(days[0]),
        answers={day: folder.add_answer(day, history[day]) for day in days if day in history},
        results={day: results[day] for day in sorted(results) if day >= today - RESULTS_KEPT},
        replies={},
        offer=None,
        weights={day: folder.add_weights(day, history.before(day)) for day in days},
        other_offers=(),
    )
    api = SiteApi(index, folder.read, library, time_limit=seconds * _MOVE_SHARE)

    def ask(route: str, request: dict[str, Any]) -> Document:
        return api.call(route, request, now)

    index = index._replace(other_offers=other_offers(ask))
    for day in days:
        opening = Opening(ask, day)
        # Second guesses are named by all that they follow from, and so are searched for once.
        result = results[day]
        basis = [library, seconds, result.forecast, result.costs[0].word, history.days_behind(day)]
        shares = {opening.opener: 1.0}
        shares |= {word: _POPULAR_SHARE for word in POPULAR_OPENERS if word not in shares}
        names = [folder.add(f"replies/{day}-first", _replies(opening.first))]
        for opener, share in shares.items():
            names.append(f"replies/{day}-after-{opener}-{_digest(json.dumps(basis))}.json")
            if folder.read(names[-1]) is None:
                folder.write(names[-1], _replies(opening.second(opener, Deadline(seconds * share))))
        index = index._replace(replies={**index.replies, day: names}, offer=opening.offer)
    folder.write(INDEX, index.text())
    # A page that is open, or a cache on the way, may have the index before this one.
    folder.keep_only(index.files() | (before.files() if before else set()))
    return Refreshed(index, history.days_behind(today), notices)


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self, name: str) -> str | None:
        try:
            return (self._path / name).read_text(encoding="utf-8-sig", errors="replace")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(f"{self._path / name} cannot be read: {error.strerror}") from None

    def write(self, name: str, text: str) -> None:
        path = self._path / name
        save(file_in(str(path.parent), path.name), text)

    def add(self, stem: str, text: str) -> str:
        self.write(name := f"{stem}-{_digest(text)}.json", text)
        return name

    def add_answer(self, day: datetime.date, answer: str) -> str:
        return self.add(f"answers/{day}", encoded(date=day.isoformat(), answer=answer))

    def add_weights(self, day: datetime.date, earlier: History) -> str:
        weights = daily_set("nyt", earlier, day).weights
        return self.add(f"weights/{day}", encoded(known=len(earlier), weights=weights))

    def index(self) -> Index | None:
        try:
            return None if (text := self.read(INDEX)) is None else parse_index(text)
        except StorageError as error:
            raise StorageError(f"{error}; without {self._path}, a refresh starts anew") from None

    def answers(self, index: Index) -> Mapping[datetime.date, str]:
        texts = ((day, name, self.read(name)) for day, name in index.answers.items())
        return {day: parse_answer(name, text) for day, name, text in texts if text is not None}

    def keep_only(self, names: set[str]) -> None:
        for kind in ("answers", "replies", "weights"):
            for path in self._path.glob(f"{kind}/*.json"):
                if path.relative_to(self._path).as_posix() not in names:
                    path.unlink()


def _checked_library(site: Path) -> str:
    """Replies from another tarse could differ from what the site's own engine says."""
    try:
        built_with = json.loads((site / BUILD).read_bytes())["library"]
    except (OSError, ValueError, KeyError, TypeError):
        raise BadFileError(f"{site} is not a site that `make site` built") from None
    if built_with != (library := library_digest()):
        raise BadFileError(
            f"{site} was built from another version of tarse: install a wheel of that version, "
            "or run `make site` again"
        )
    return library


def _replies(replies: Iterable[Prepared]) -> str:
    return encoded(replies=[reply._asdict() for reply in replies])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
