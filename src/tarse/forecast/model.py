"""The forecast: a probability for every valid word on a day, from earlier days only.

Each word is in one class. A class has a share of the day, which follows the recent days, and
its words divide that share by their appeal. docs/forecast.md has the evidence.
"""

import datetime
import math
from collections.abc import Sequence
from itertools import filterfalse, groupby
from operator import mul

from tarse.forecast.appeal import appeals, nudges
from tarse.forecast.fits import REPEATS_FROM, Fit, bundled_fits
from tarse.forecast.shares import Shares
from tarse.forecast.word_classes import LATER, OTHER, Classifier, Stock
from tarse.history.answers import BUNDLED_THROUGH, History
from tarse.rules.calendar import LAUNCH, ONE_DAY, puzzle_number
from tarse.words.word_set import WordSet

# No past answer or `extended` word is less likely, so that optimal play never gives one up.
FLOOR = 1e-5

_YEAR = datetime.timedelta(days=365)
_RECENT_APPEAL = 0.1  # what an answer of the past year keeps of its appeal
_BEFORE_A_FIT = 60  # days: a history that lacks most of them knows less than the fit does
_FADE_TIME = 3 * _YEAR
_FADED_OTHER_SHARE = 0.02
# For speed, known days are taken a week at a time, and unknown ones a month at a time.
_WEEK, _MONTH = 7, 30
_LONGEST_GAP = 120 * _MONTH  # every stock has run out by then
# Few `OTHER` words could ever be picked. Together they count as this many middling ones.
_OTHER_APPEAL = 20.0


def forecast(
    history: History, day: datetime.date, lists: WordSet, fits: Sequence[Fit] | None = None
) -> list[float]:
    """The probability of each of `lists.guesses`. `lists.answers` is the answer list.

    `fits` stands in for the bundled ones.
    """
    history = history.before(day)
    fits = [fit for fit in fits or bundled_fits() if fit.date <= day]
    fit = fits[-1]
    game = Replay(history, day, lists, fit, _starting_fit(fits, history, day))
    shares = game.shares.current()
    recent = {word for date, word in history.days.items() if day - date <= _YEAR}
    yesterday = history.get(day - ONE_DAY)
    members = game.classifier.members()
    appeal = {name: appeals(words, fit.weights(name)) for name, words in members.items()}

    # Over years without news, the editor will have changed course in ways that nothing foretells.
    # So the forecast fades to a broad one, in which used and unused words go by appeal alone.
    stale = day - max([fit.date, *history.days])
    fade = -math.expm1(-((stale / _FADE_TIME) ** 2))
    broad = fade * (1 - _FADED_OTHER_SHARE) / math.fsum(map(math.fsum, appeal.values()))

    odds: dict[str, float] = {}
    for name, words in members.items():
        values = appeal[name]
        if stock := game.stocks.get(name):
            values = list(map(stock.left, values))
        if yesterday:
            values = list(map(mul, values, nudges(words, fit.weights(name), yesterday)))
        scale = (1 - fade) * shares[name] / (math.fsum(values) or 1)
        for word, value, plain in zip(words, values, appeal[name], strict=True):
            kept = _RECENT_APPEAL if word in recent else 1.0
            odds[word] = max(FLOOR, scale * kept * value + broad * plain)

    # Yesterday moves next to no weight among the many `OTHER` words, and would take time.
    others = list(filterfalse(odds.__contains__, lists.guesses))
    values = appeals(others, fit.unlisted)
    share = (1 - fade) * shares[OTHER] + fade * _FADED_OTHER_SHARE if others else 0.0
    total = math.fsum(odds.values()) + share
    scale = share / (math.fsum(values) or 1)
    odds.update(zip(others, [scale * value for value in values], strict=True))
    return [odds[word] / total for word in lists.guesses]


def _starting_fit(fits: Sequence[Fit], history: History, day: datetime.date) -> Fit:
    """The fit to follow the shares from. Its beliefs stand in for the days before it.

    Where the history has those days itself, and they are recent enough to matter, it has the say.
    """
    for fit in reversed(fits):
        known = sum(fit.date - ago * ONE_DAY in history.days for ago in range(1, _BEFORE_A_FIT + 1))
        if 2 * known < _BEFORE_A_FIT or day - fit.date > _YEAR or fit.date == REPEATS_FROM:
            break
    return fit


class Replay:
    """The classes, stocks and shares on `day`, after a `history` that ends before it.

    The shares are followed from the date and the beliefs of `start`. The rest is as `fit` has it.
    """

    def __init__(
        self, history: History, day: datetime.date, lists: WordSet, fit: Fit, start: Fit
    ) -> None:
        self.classifier = Classifier(lists, history, day)
        earlier = history.before(start.date).days
        for date, word in earlier.items():
            self.classifier.use(word, date)
        members = self.classifier.members()
        # `OTHER` is too large to run out, and a pick from `LATER` goes back into it.
        self._steady = {OTHER: _OTHER_APPEAL, LATER: sum(appeals(members.pop(LATER), fit.listed))}
        self.stocks = {
            name: Stock(words, appeals(words, fit.weights(name))) for name, words in members.items()
        }
        # The bundled answers say which words the days before this one used up.
        self._unbundled = BUNDLED_THROUGH + ONE_DAY if day > BUNDLED_THROUGH else LAUNCH

        # The starting beliefs already allow for what the days before them used up.
        usual = Shares(start.beliefs, self._left(), fit.hazard).current()
        for days in _months(self._unknown(LAUNCH, start.date, list(earlier))):
            self._lose(days, usual)
        self.shares = Shares(start.beliefs, self._left(), fit.hazard)

        reached = start.date
        dates = (date for date in history.days if date >= start.date)
        for _, group in groupby(dates, lambda date: puzzle_number(date) // _WEEK):
            week = list(group)
            self._pass(reached, week[-1] + ONE_DAY, week)
            self._observe({date: history.days[date] for date in week})
            reached = week[-1] + ONE_DAY
        self._pass(reached, day, [])

    def _left(self) -> dict[str, float]:
        return {**self._steady, **{name: stock.total for name, stock in self.stocks.items()}}

    def _unknown(self, first: datetime.date, end: datetime.date, known: list[datetime.date]) -> int:
        """How many days from `first` until `end` used up an unknown word."""
        first = max(first, self._unbundled)
        return max(0, (end - first).days) - sum(date >= first for date in known)

    def _lose(self, days: int, shares: dict[str, float]) -> None:
        for name, stock in self.stocks.items():
            stock.lose(days * shares[name])

    def _pass(self, first: datetime.date, end: datetime.date, known: list[datetime.date]) -> None:
        self.shares.wait((end - first).days)
        for days in _months(self._unknown(first, end, known)):
            self._lose(days, self.shares.current())
            self.shares.rebalance(self._left())

    def _observe(self, answers: dict[datetime.date, str]) -> None:
        picks = []
        for date, word in answers.items():
            picks.append(self.classifier.of(word))
            if stock := self.stocks.get(picks[-1]):
                stock.take(word)
            self.classifier.use(word, date)
        self.shares.observe(picks)
        self.shares.rebalance(self._left())


def _months(days: int) -> list[int]:
    months, rest = divmod(min(days, _LONGEST_GAP), _MONTH)
    return [_MONTH] * months + ([rest] if rest else [])
