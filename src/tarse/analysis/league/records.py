"""A league as it is given out. It has no answer in it, and no text of a message."""

import datetime
from typing import Literal, NamedTuple

from tarse.calls.records import Document, Notice, counted, document

LOST = 7  # the guesses that a lost game counts as
SOLVER = "tarse"


class HeadToHead(NamedTuple):
    """The days on which a player took fewer guesses than a rival, as many, and more."""

    rival: str | None  # None for tarse, whose name a player may have too
    ahead: int
    level: int
    behind: int


class Player(NamedTuple):
    """A `rating` is the guesses a game by which the player beats the group on the same days."""

    name: str
    games: int
    wins: int
    mean_guesses: float  # a loss counts as seven
    rating: float | None  # None if nobody else played on any of their days
    rating_error: float | None  # its standard error
    current_streak: int
    longest_streak: int
    distribution: dict[int, int]  # the games won with each number of guesses
    head_to_head: tuple[HeadToHead, ...]
    trend: tuple[float | None, ...]  # the rating over the days up to each of `trend_dates`
    opener: str | None  # None unless the first rows show one
    opener_games: int | None  # the latest games whose first row it fits
    opener_expected_guesses: float | None
    opener_exact: bool | None  # False if time ran out, and the best play may take fewer
    opener_luck_percentile: float | None


class LeagueGame(NamedTuple):
    player: str
    guesses: int | None  # None for a loss
    fits: bool | None  # words can make its grid on that day; None with no grid or no answer
    line: int
    file: str  # within an export that has several


class LeagueDay(NamedTuple):
    date: datetime.date
    number: int
    difficulty: float  # the guesses that a player rated 0 would have taken
    solver_guesses: int | None  # None if the history lacks the day; 7 for a loss
    games: tuple[LeagueGame, ...]


class Uncounted(NamedTuple):
    """Something in the chat that looks like a result, and is in no standings."""

    why: Literal["repeat", "quotation", "unreadable", "not_over"]
    reason: str
    player: str | None
    number: int | None
    line: int
    file: str


class League(NamedTuple):
    """The players, best rating first. tarse is the `solver`, on the days whose answer it knows."""

    players: tuple[Player, ...]
    solver: Player | None
    days: tuple[LeagueDay, ...]  # those on which anyone played
    trend_dates: tuple[datetime.date, ...]
    trend_days: int  # how many of `days` each point of a trend covers
    summary: str | None  # to paste into the chat; None until a day is over everywhere
    counted: int
    outside_span: int  # the results that `start` and `end` leave out
    uncounted: tuple[Uncounted, ...]
    notices: tuple[Notice, ...]

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        players, days = counted(len(self.players), "player"), counted(len(self.days), "day")
        return f"<League of {players} on {days}>"
