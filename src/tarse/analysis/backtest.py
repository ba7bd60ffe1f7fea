"""Replaying real days, each with only the answers of the days before it."""

import datetime
import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from tarse.analysis.bench import Outcome, tally
from tarse.analysis.playing import play
from tarse.calls.errors import BadOptionError
from tarse.calls.progress import report
from tarse.calls.records import Document, Notice, brief, document
from tarse.engine.boards.together import Together
from tarse.history.answers import behind_notices
from tarse.play.game import Game
from tarse.play.vocabulary import hidden_words, masked
from tarse.rules.calendar import LAUNCH, ONE_DAY, Day, as_day, local_day
from tarse.words.word_set import WordSet

_DEFAULT_DAYS = 30


class PlayedDay(NamedTuple):
    date: datetime.date
    guesses: int | None  # None for a loss
    words: tuple[str, ...]  # a won game ends with the answer
    bits: float | None  # -log2 of the answer's probability; None if the word set lacks it
    proven: bool  # every move after the opener was


class Backtest(NamedTuple):
    """The games of many days, as in a bench. An error is the standard error of its mean."""

    opener: str | None  # None unless every day had the same
    games: int
    total_guesses: int
    mean: float | None
    distribution: dict[int, int]
    chances: dict[int, float]
    losses: int
    loss_probability: float
    lost_words: tuple[str, ...]
    results: tuple[Outcome, ...]
    mean_error: float | None
    bits: float | None  # None if the word set lacks any answer: the mean is then infinite
    bits_error: float | None
    unlisted: int  # the days whose answer the word set lacks
    proven_share: float
    days: tuple[PlayedDay, ...]
    notices: tuple[Notice, ...]

    def to_dict(self) -> Document:
        return document(self, () if self.opener else ("opener",))

    def __repr__(self) -> str:
        return brief(self, "games", "mean", "bits", "losses")


def backtest(game: Game, start: Day | None, end: Day | None, known_through: Day | None) -> Backtest:
    """Play the history's days from `start` to `end`, as if it had stopped at `known_through`."""
    given = {"start": start, "end": end, "known_through": known_through}
    first, last, stopped = (
        None if day is None else as_day(name, day) for name, day in given.items()
    )
    answers, days = game.history, _chosen_days(game, first, last)
    known = answers if stopped is None else answers.before(stopped + ONE_DAY)
    if game.settings.word_set_name == "nyt":
        game = game.replace(book=False)  # a stored daily result is no part of the test
    played, hidden = list[PlayedDay](), hidden_words(game.settings)
    openers: dict[WordSet, Sequence[str]] = {}
    for day in days:
        report("Playing", len(played), len(days))
        today, answer = game.replace(date=day, history=known.before(day)), answers[day]
        if today.word_set not in openers:
            fixed = today.openers or today.policy.choose(Together([today.opening]))[:1]
            openers = {today.word_set: fixed}
        words, proven = list[str](), False
        if answer in today.word_set.guesses:  # else it was new, and could not have been played
            words, proven = play(today, [answer], openers[today.word_set])
        guesses = len(words) if answer in words else None
        shown = tuple(word if word == answer else masked(word, hidden) for word in words)
        played.append(PlayedDay(day, guesses, shown, _bits(today.word_set, answer), proven))

    firsts = {",".join(game.openers) or day.words[0] for day in played if day.words}
    bits = [day.bits for day in played if day.bits is not None]
    return Backtest(
        opener=firsts.pop() if len(firsts) == 1 else None,
        **tally([Outcome(answers[day.date], day.guesses) for day in played]),
        mean_error=_error([day.guesses for day in played if day.guesses]),
        bits=statistics.fmean(bits) if len(bits) == len(days) else None,
        bits_error=_error(bits) if len(bits) == len(days) else None,
        unlisted=len(days) - len(bits),
        proven_share=statistics.fmean(day.proven for day in played),
        days=tuple(played),
        notices=tuple(behind_notices(known, days[-1])),
    )


def _chosen_days(
    game: Game, start: datetime.date | None, end: datetime.date | None
) -> list[datetime.date]:
    if start and end and start > end:
        raise BadOptionError(f"`start` {start} is after `end` {end}")
    end = end or local_day() - ONE_DAY
    if not (days := [day for day in game.history if (start or LAUNCH) <= day <= end]):
        raise BadOptionError(
            f"the history has no answer {f'from {start} to' if start else 'up to'} {end}: "
            "run `tarse history sync`, or give `history`"
        )
    return days if start else days[-_DEFAULT_DAYS:]


def _bits(word_set: WordSet, answer: str) -> float | None:
    if answer not in word_set.answers:
        return None
    if word_set.weights is None:
        return math.log2(len(word_set.answers))
    return math.log2(sum(word_set.weights) / word_set.weights[word_set.answers.index(answer)])


def _error(values: Sequence[float]) -> float | None:
    return statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None
