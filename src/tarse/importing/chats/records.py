"""What is kept of a chat. No record holds any text of a message."""

import datetime
from typing import Literal, NamedTuple

from tarse.rules.calendar import puzzle_day

Format = Literal["whatsapp", "telegram", "slack", "discord", "text"]
Why = Literal["repeat", "quotation", "unreadable"]


class Result(NamedTuple):
    """One player's game of one day, in six guesses at most."""

    player: str
    number: int
    score: int | None  # the guesses of a won game; None for a lost one
    hard: bool
    patterns: tuple[str, ...]  # the whole grid, or nothing
    line: int  # counted from 1
    file: str = ""  # within a zip or a folder that has several

    @property
    def date(self) -> datetime.date:
        return puzzle_day(self.number)


class Skipped(NamedTuple):
    """Something that looks like a result, and is not counted."""

    why: Why
    reason: str  # a clause that quotes nothing of the message but its score
    player: str | None
    number: int | None
    line: int
    file: str = ""


class Chat(NamedTuple):
    """Everything that looks like a result is in either `results` or `skipped`, in file order."""

    name: str
    format: Format
    results: tuple[Result, ...]  # one for each player and number
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...] = ()
