"""The days that a player can have played, with their answers as far as those can be had."""

import datetime
from collections.abc import Callable
from functools import cached_property

from tarse.calls.environment import is_offline
from tarse.calls.errors import BadOptionError, FeedUnavailableError, TarseError
from tarse.play.game import Game
from tarse.rules.calendar import ONE_DAY, Day, as_day, check_begun, checked_day, local_day

Fetch = bool | Callable[[datetime.date], str]

_MOST_FETCHES = 31  # in one call; `tarse history sync` is the way to fetch more
_FEED_SECONDS = 5


class FutureDayError(BadOptionError):
    """The day has not begun for the player, so its puzzle cannot have been played."""

    code = "future_day"


class Days:
    """The days up to `today`, which is the player's own date: by default, this computer's.

    `fetch` gives an answer that the history lacks. If it is True, the puzzle feed does.
    """

    def __init__(self, game: Game, today: Day | None, fetch: Fetch) -> None:
        self.today = local_day() if today is None else as_day("today", today)
        self._is_told = today is not None
        # Any one day's words serve to check a game, and today's are the likeliest to be at hand.
        self.game = on_day(game, self.today) if self._is_told else game
        may_ask = fetch is True and game.settings.history is None and not is_offline()
        self._fetch = fetch if callable(fetch) else _from_feed if may_ask else None
        self.is_authority = callable(fetch)
        self._fetched: dict[datetime.date, str | None] = {}
        self._failure: TarseError | None = None

    def check_played(self, day: datetime.date, shown: bool = False) -> None:
        """Refuse a later day than today, unless a share has `shown` it begun for someone else."""
        if checked_day(day) <= self.today:
            return
        if not self._is_told and shown:
            return check_begun(day)
        secret = ": it is after tomorrow" if day > self.today + ONE_DAY else ""
        raise FutureDayError(f"the puzzle of {day} has not begun where you are{secret}")

    def answer(self, day: datetime.date, fetch: bool = True) -> str | None:
        """None if it cannot be had. Once the feed has failed, it is left alone."""
        stored = self.game.history.get(day)
        # A server checks the latest answers again, as a day's word has been swapped before.
        wanted = stored is None or (self.is_authority and day >= self.today - ONE_DAY)
        possible = len(self._fetched) < _MOST_FETCHES and not self._failure
        if self._fetch and fetch and wanted and possible and day not in self._fetched:
            try:
                self._fetched[day] = self._fetch(day)
            except FeedUnavailableError as error:
                self._fetched[day], self._failure = None, error
        return self._fetched.get(day) or stored

    def why_unknown(self, day: datetime.date) -> TarseError:
        missing = f"the history has no answer for {day}: give it with `answer`"
        return self._failure or BadOptionError(missing)

    def fitting(self, fits: Callable[[str], bool]) -> list[datetime.date]:
        """The days whose known answer fits, newest first."""
        fetched = {day: word for day, word in self._fetched.items() if word and day <= self.today}
        known = (self._begun | fetched).items()
        return sorted((day for day, word in known if fits(word)), reverse=True)

    @cached_property
    def _begun(self) -> dict[datetime.date, str]:
        return {day: word for day, word in self.game.history.days.items() if day <= self.today}


def on_day(game: Game, day: datetime.date) -> Game:
    """The game with that day's words. A list in a file is not read again without need."""
    return game if game.settings.day == day else game.replace(date=day)


def _from_feed(day: datetime.date) -> str:
    from tarse.history.feed import Feed

    with Feed(timeout=_FEED_SECONDS, attempts=1) as feed:
        return feed.answer(day)
