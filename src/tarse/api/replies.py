"""The replies that no command has: what is on offer, and failures."""

from http import HTTPStatus
from typing import TYPE_CHECKING, Literal, NamedTuple

from tarse import (
    CancelledError,
    Correction,
    FeedUnavailableError,
    HistoryState,
    InputError,
    Settings,
    TarseError,
)
from tarse.calls.errors import Details, OfflineError
from tarse.calls.records import Document, document
from tarse.rules.modes import Mode

if TYPE_CHECKING:
    WordSetName = str
    StrategyName = str
    VocabularyName = str
else:  # the schema lists the choices
    WordSetName = Literal[tuple(Settings.options()["words"].choices)]
    VocabularyName = Literal[tuple(Settings.options()["vocabulary"].choices)]
    StrategyName = Literal[tuple(Settings.options()["strategy"].choices)]


class WordSetOffer(NamedTuple):
    name: WordSetName
    label: str
    description: str
    spoiler: bool


class StrategyOffer(NamedTuple):
    name: StrategyName
    description: str


class VocabularyOffer(NamedTuple):
    name: VocabularyName
    description: str


class Defaults(NamedTuple):
    """What a request gets for the fields that it leaves out. `words` is null with no choice."""

    words: WordSetName | None
    mode: Mode
    strategy: StrategyName
    boards: int
    max_guesses: int


class Offer(NamedTuple):
    """The games on offer. Unless the words are the `daily` game's, it has no sets or history.

    To think on, send `suggest` with each of `time_limits` in turn, while its reply is `improvable`.
    """

    length: int
    lengths: list[int]
    alphabet: str
    word_sets: list[WordSetOffer]
    modes: list[Mode]
    strategies: list[StrategyOffer]
    vocabularies: list[VocabularyOffer]
    max_boards: int
    defaults: Defaults
    daily: bool
    history: HistoryState | None
    time_limits: list[float]

    def to_dict(self) -> Document:
        return document(self)


class Words(NamedTuple):
    words: list[str]
    familiar: list[str]


class Patterns(NamedTuple):
    patterns: list[str]


class Problem(NamedTuple):
    """`row` is the move at fault, counted from 1. `corrections` recolour earlier moves."""

    code: str
    message: str
    row: int | None = None
    board: int | None = None
    corrections: list[Correction] | None = None
    details: Details | None = None


class Failure(NamedTuple):
    error: Problem


class RefusalError(TarseError):
    """A failure that only a server can have, with its own status.

    `retry_after` is the seconds after which it is worth asking again.
    """

    def __init__(
        self, status: HTTPStatus, code: str, message: str, retry_after: int | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.code, self.retry_after = status, code, retry_after


def status_of(error: TarseError) -> HTTPStatus:
    if isinstance(error, RefusalError):
        return error.status
    if isinstance(error, InputError):
        return HTTPStatus.BAD_REQUEST
    if isinstance(error, OfflineError):
        return HTTPStatus.NOT_FOUND
    passing = isinstance(error, FeedUnavailableError | CancelledError)
    return HTTPStatus.SERVICE_UNAVAILABLE if passing else HTTPStatus.INTERNAL_SERVER_ERROR
