"""The cloud back end: three lists in a Cloud Storage bucket, and results in Firestore."""

import datetime
import os
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, Self

from google.api_core import exceptions
from google.auth.credentials import AnonymousCredentials
from google.auth.exceptions import GoogleAuthError
from google.cloud import firestore, storage  # type: ignore[attr-defined]

from tarse.calls.environment import is_offline
from tarse.calls.errors import BadOptionError, InputError, StorageError, newer_version
from tarse.daily.result import DailyResult, from_record, to_record
from tarse.history.answers import History, history_csv, is_answer
from tarse.history.store import is_early
from tarse.importing.histories import parse_history
from tarse.importing.list_layout import file_entries
from tarse.importing.lists import word_list
from tarse.importing.text import Text, decode_text
from tarse.rules.spelling import Spelling
from tarse.words.bundled import fixed_set
from tarse.words.word_set import WordSet

ANSWERS, GUESSES, PAST_ANSWERS = "answers.txt", "guesses.txt", "past-answers.csv"
HISTORY_VERSION = 1
_EMULATORS = ("STORAGE_EMULATOR_HOST", "FIRESTORE_EMULATOR_HOST")
_POLL_SECONDS = 0.25
_HISTORY_LEASE_SECONDS = 60.0


class CloudStore:
    """A `Store` on Google Cloud. A job that dies holds up others for at most `lease` seconds."""

    def __init__(self, bucket: storage.Bucket, database: firestore.Client, lease: float = 180.0):
        self._bucket = bucket
        self._database = database
        self._results = database.collection("tarse-results")
        self._early = database.collection("tarse-early-days")
        self._lease_seconds = lease

    @classmethod
    def connect(cls, project: str, bucket: str, lease: float = 180.0) -> Self:
        """With both emulators' variables set, this looks for no credentials."""
        emulated = [bool(os.environ.get(name)) for name in _EMULATORS]
        if any(emulated) and not all(emulated):
            raise BadOptionError(f"set both {' and '.join(_EMULATORS)}, or neither")
        if is_offline() and not all(emulated):
            raise StorageError("TARSE_OFFLINE forbids using Google Cloud")
        credentials = AnonymousCredentials() if all(emulated) else None  # type: ignore[no-untyped-call]
        with _translated():
            return cls(
                storage.Client(project, credentials).bucket(bucket),
                firestore.Client(project, credentials),
                lease,
            )

    def seed(self, history: History) -> None:
        """Add the bundled lists and the days of `history`, wherever the bucket lacks them."""
        classic = fixed_set("classic")
        with _translated():
            for name, words in ((ANSWERS, classic.answers), (GUESSES, classic.guesses)):
                if not self._bucket.blob(name).exists():
                    self._upload(name, "".join(f"{word}\n" for word in words), 0)
        stored = self.history()
        self.add_days({day: word for day, word in history.items() if day not in stored})

    def lists(self) -> WordSet:
        answers = self._list(ANSWERS)
        return WordSet("bucket", sorted({*self._list(GUESSES), *answers}), sorted(answers))

    def history(self) -> History:
        return self._history()[0]

    def sound_history(self) -> History:
        """The file is for people to edit too, so a damaged line is left for them to mend."""
        return self.history()

    def drop_damaged(self) -> None:
        pass

    def add_days(
        self, days: Mapping[datetime.date, str], now: datetime.datetime | None = None
    ) -> None:
        now = now or datetime.datetime.now(datetime.UTC)
        with self._lease("history", _HISTORY_LEASE_SECONDS):
            stored, generation = self._history()
            text = history_csv(History({**stored.days, **days}))
            early = {day for day in days if is_early(day, now)}
            checked = days.keys() & self.early_days().keys() - early
            # In this order, a failure can cost a needless check, but never lose one.
            with _translated():
                for day in early - stored.keys():
                    self._early.document(day.isoformat()).set({"stored": now})
                self._upload(PAST_ANSWERS, f"# version {HISTORY_VERSION}\n{text}", generation)
                for day in early & stored.keys():
                    self._early.document(day.isoformat()).set({"stored": now})
                for day in checked:
                    self._early.document(day.isoformat()).delete()

    def early_days(self) -> dict[datetime.date, datetime.datetime]:
        with _translated():
            marks = self._early.stream()
            return {datetime.date.fromisoformat(mark.id): mark.get("stored") for mark in marks}

    def result(self, day: datetime.date) -> DailyResult | None:
        with _translated():
            return _result_in(self._results.document(day.isoformat()).get())

    def save_result(self, result: DailyResult) -> None:
        document = self._results.document(result.day.isoformat())

        def save(transaction: firestore.Transaction) -> None:
            stored = _result_in(document.get(transaction=transaction))
            if (kept := result.merged(stored)) != stored:
                transaction.set(document, to_record(kept))

        with _translated():
            firestore.transactional(save)(self._database.transaction())

    def turn(self, day: datetime.date) -> AbstractContextManager[None]:
        return self._lease(day.isoformat(), self._lease_seconds)

    @contextmanager
    def _lease(self, name: str, seconds: float) -> Iterator[None]:
        """A lock that lapses. Firestore lets only one client create a document."""
        document = self._database.collection("tarse-leases").document(name)

        def release(version: object) -> None:
            with suppress(exceptions.FailedPrecondition, exceptions.NotFound):
                document.delete(self._database.write_option(last_update_time=version))

        with _translated():
            while True:
                with suppress(exceptions.Conflict):
                    taken = document.create({"until": time.time() + seconds})
                    break
                held: Any = document.get()
                if held.exists and held.get("until") < time.time():
                    release(held.update_time)
                else:
                    time.sleep(_POLL_SECONDS)
        try:
            yield
        finally:
            with _translated():
                release(taken.update_time)

    def _list(self, name: str) -> list[str]:
        with _translated():
            text, generation = self._download(name)
            if not generation:
                raise StorageError(f"{self._url(name)} is missing: seed the bucket first")
            words = list(word_list(*file_entries(text, weighted=False), Spelling()).words)
        if odd := next((word for word in words if not is_answer(word)), None):
            raise StorageError(f"{self._url(name)}: {odd!r} is not five letters from a to z")
        return words

    def _history(self) -> tuple[History, int]:
        with _translated():
            text, generation = self._download(PAST_ANSWERS)
            version = re.match(r"# version (\d+)", text.content)
            if version and int(version[1]) > HISTORY_VERSION:
                raise newer_version(self._url(PAST_ANSWERS), int(version[1]), HISTORY_VERSION)
            try:
                return History(parse_history(text, through=datetime.date.max)[0]), generation
            except InputError as error:
                remedy = "correct that line, or delete it to have its day fetched again"
                raise StorageError(f"{error}; {remedy}") from error

    def _download(self, name: str) -> tuple[Text, int]:
        """The text of a blob and its generation, which is 0 if there is none."""
        blob = self._bucket.get_blob(name)
        if blob is None:
            return Text(self._url(name), ""), 0
        generation = blob.generation
        # By name alone: if a writer came between, the generation above is merely a stale one.
        return decode_text(self._bucket.blob(name).download_as_bytes(), self._url(name)), generation

    def _upload(self, name: str, text: str, generation: int) -> None:
        self._bucket.blob(name).upload_from_string(text, if_generation_match=generation)

    def _url(self, name: str) -> str:
        return f"gs://{self._bucket.name}/{name}"


def _result_in(snapshot: Any) -> DailyResult | None:
    return from_record(snapshot.to_dict()) if snapshot.exists else None


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except InputError as error:  # a bad list in the bucket is no fault of the caller's
        raise StorageError(str(error)) from error
    except (exceptions.GoogleAPIError, GoogleAuthError, OSError) as error:
        raise StorageError(f"Google Cloud failed: {' '.join(str(error).split())}") from error
