"""Checkpoints: the findings of a ranking, kept in the data folder as they come.

A checkpoint is a file of JSON lines: a header, then one finding a line. It is only appended to,
each line in one write, so a kill can damage no more than the last line, and jobs can share it.

Each finding has a `check`: a hash of it, of the game, and of the compiled engine that found it. So
a damaged line is skipped, and so is one from another build, whose bounds may have been wrong. That
only means that its opener is searched again. The first release wrote no checks: see `unchecked`.

Version 2 is for partners and pairs. A line has all of a word's finding, so that no ceiling outlives
the costs that it leaves out. A ranking of first guesses still writes version 1.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from types import ModuleType
from typing import NamedTuple

from tarse.analysis.openers import examiners, partners
from tarse.analysis.openers.job import Finding, Job
from tarse.calls.environment import data_folder
from tarse.calls.errors import StorageError, newer_version
from tarse.engine import _lexicon, _search
from tarse.engine.results import Cost

FORMAT = "tarse-openers"


class Contents(NamedTuple):
    """The findings of a checkpoint, oldest first."""

    checked: list[Finding]
    unchecked: list[Finding]


class Checkpoint:
    """The checkpoint of one game. Rankings of any size share it, since findings are facts."""

    def __init__(self, job: Job, only: Sequence[str] = ()) -> None:
        self._key = job.key(*sorted(only))
        name = f"{job.word_set.name}-{job.mode}-{self._key}.jsonl"
        self.path = os.path.join(data_folder(), "openers", name)
        self._version = 1 if job.plan_length == 1 else 2
        self._header: dict[str, object] = {
            "format": FORMAT,
            "version": self._version,
            "game": self._key,
        }
        self._preamble = ""

    def load(self) -> Contents:
        """The findings so far. This must come before `add`."""
        text = ""
        with self._errors(), suppress(FileNotFoundError), open(self.path, "rb") as file:
            text = file.read().decode(errors="replace")
        records = list(_records(text))
        headers = [record for record in records if "format" in record]
        for header in headers:
            self._check(header)
        self._preamble = "\n" if text and not text.endswith("\n") else ""
        if not headers:
            self._preamble += _line(self._header)
            return Contents([], [])
        contents = Contents([], [])
        for record in records:
            check = record.pop("check", None)
            sound = check == self._check_of(record) or (check is None and self._version == 1)
            if sound and (finding := _finding(record, self._version)):
                (contents.checked if check else contents.unchecked).append(finding)
        return contents

    def add(self, finding: Finding) -> None:
        record: dict[str, object] = {"word": finding.word, "above": finding.ceiling}
        if finding.costs and self._version == 2:
            record["costs"] = [[c.word, c.expected_guesses, c.total_guesses] for c in finding.costs]
        elif finding.costs:
            (cost,) = finding.costs
            record = {
                "word": cost.word,
                "mean": cost.expected_guesses,
                "loss_probability": cost.loss_probability,
                "total_guesses": cost.total_guesses,
            }
        record["check"] = self._check_of(record)
        with self._errors():
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            with open(self.path, "ab") as file:
                file.write((self._preamble + _line(record)).encode())
        self._preamble = ""

    def remove(self) -> None:
        """Delete the file, unless it is of a newer version."""
        self.load()
        with self._errors(), suppress(FileNotFoundError):
            os.remove(self.path)

    def _check_of(self, record: dict[str, object]) -> str:
        from hashlib import blake2b

        text = self._key + _line(record)
        build = _engine_id() if self._version == 1 else _engine_id(partners, examiners)
        return blake2b(text.encode(errors="replace"), digest_size=6, key=build).hexdigest()

    def _check(self, header: dict[str, object]) -> None:
        version = header.get("version")
        if isinstance(version, int) and version > self._version:
            raise newer_version(f"the checkpoint {self.path}", version, self._version)
        if header != self._header:
            raise StorageError(f"{self.path} is not a checkpoint of this game: move it away")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(
                f"the checkpoint {self.path} cannot be kept: {error.strerror}. "
                "Set TARSE_HOME to a folder that can be written"
            ) from None


@cache
def _engine_id(*others: ModuleType) -> bytes:
    """A hash of the compiled engine, and of any other modules that hold bounds."""
    from hashlib import blake2b

    digest = blake2b(digest_size=16)
    for module in _lexicon, _search, *others:
        with open(str(module.__file__), "rb") as file:
            digest.update(file.read())
    return digest.digest()


def _line(record: dict[str, object]) -> str:
    return json.dumps(record, ensure_ascii=False) + "\n"


def _records(text: str) -> Iterator[dict[str, object]]:
    for line in text.split("\n"):
        with suppress(ValueError):
            if isinstance(record := json.loads(line), dict):
                yield record


def _finding(record: dict[str, object], version: int) -> Finding | None:
    match record:
        case {
            "word": str(word),
            "above": float() | None as ceiling,
            "costs": list(rows),
        } if version == 2:
            costs = (Cost(name, mean, total_guesses=n, exact=True) for name, mean, n in rows)
            return Finding(word, tuple(costs), ceiling)
        case {"word": str(word), "above": float() | None as ceiling}:
            return Finding(word, (), ceiling)
        case {
            "word": str(word),
            "mean": float(mean),
            "loss_probability": float(losing),
            "total_guesses": int() | None as total,
        }:
            return Finding.of(Cost(word, mean, losing, total, exact=True))
    return None
