"""The totals of many games. The page and the terminal both show these."""

import datetime
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from tarse.analysis.review.drills import Drill, costliest
from tarse.analysis.review.figures import Figures
from tarse.analysis.review.habits import Habit, Slip, habits_of
from tarse.analysis.review.placing import Outcome, Placing
from tarse.analysis.review.report import Review
from tarse.calls.records import Document, Notice, brief, document
from tarse.rules.calendar import ONE_DAY, streaks_of


class Entry(NamedTuple):
    """One of many games. With no `outcome`, it is left out of the totals."""

    place: str  # in its file, such as `line 3`
    date: datetime.date | None
    guesses: tuple[str, ...]
    outcome: Outcome | None
    placing: Placing | None
    fault: str | None  # why it cannot be reviewed
    figures: Figures | None
    needs_review: bool  # it has no figures yet, or none against its day's answer
    game: Document | None  # as a journal stores it, if it has a day and is not stored yet
    words: str | None = None  # its word set, if it names one


class Versus(NamedTuple):
    """The player beside tarse, on the days whose answer is known. A loss is one guess more."""

    days: int
    mean_guesses: float | None  # the player's
    ahead: int  # the days on which the player took fewer guesses
    level: int
    behind: int
    distribution: dict[int, int]  # tarse's games, by their guesses


class Reviews(NamedTuple):
    """Games in the order of their file, and their totals. A streak is of days won in a row."""

    games: tuple[Review, ...]  # of the entries that were reviewed in this call
    played: int
    wins: int
    distribution: dict[int, int]  # the games won with each number of guesses
    current_streak: int  # it ends on the latest day played
    longest_streak: int
    mean_guesses: float | None  # of the games won
    solver_mean_guesses: float | None  # of tarse's own games, where the answer is known
    skill: float | None  # the mean of the games' that have one
    luck_percentile: float | None  # likewise
    inaccuracy: float  # the sum over `games`
    luck: float  # likewise
    notices: tuple[Notice, ...]
    losses: int
    streak_over: bool  # a day has since gone by without a game
    versus: Versus
    habits: tuple[Habit, ...]
    entries: tuple[Entry, ...]
    drills: tuple[Drill, ...]

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "played", "wins", "mean_guesses", "skill", "luck_percentile")

    def _repr_html_(self) -> str:
        from tarse.display.review import reviews_picture

        return reviews_picture(self)


def totals_of(
    entries: Sequence[Entry],
    reviews: Sequence[Review],
    notices: Iterable[Notice],
    today: datetime.date,
) -> Reviews:
    played = [entry for entry in entries if entry.outcome]
    won = [len(entry.guesses) for entry in played if entry.outcome == "won"]
    figures = [entry.figures for entry in played if entry.figures]
    pairs = [
        (len(entry.guesses) + (entry.outcome == "lost"), entry.figures.solver_guesses)
        for entry in played
        if entry.figures and entry.figures.solver_guesses and entry.outcome != "unfinished"
    ]
    streaks = streaks_of({entry.date: entry.outcome == "won" for entry in played if entry.date})
    latest = max(streaks, default=None)
    return Reviews(
        games=tuple(reviews),
        played=len(played),
        wins=len(won),
        distribution=_counts(won),
        current_streak=streaks[latest] if latest else 0,
        longest_streak=max(streaks.values(), default=0),
        mean_guesses=_mean(won),
        solver_mean_guesses=_mean([own for _, own in pairs]),
        skill=_mean([each.skill for each in figures]),
        luck_percentile=_mean([each.luck_percentile for each in figures]),
        inaccuracy=math.fsum(each.inaccuracy for each in reviews),
        luck=math.fsum(each.luck for each in reviews),
        notices=tuple(notices),
        losses=sum(entry.outcome == "lost" for entry in played),
        streak_over=latest is not None and latest < today - ONE_DAY,
        versus=Versus(
            days=len(pairs),
            mean_guesses=_mean([player for player, _ in pairs]),
            ahead=sum(player < own for player, own in pairs),
            level=sum(player == own for player, own in pairs),
            behind=sum(player > own for player, own in pairs),
            distribution=_counts(own for _, own in pairs),
        ),
        habits=habits_of(slip for entry in played for slip in _slips(entry)),
        entries=tuple(entries),
        drills=costliest(drill for entry in played for drill in _drills(entry, today)),
    )


def _slips(entry: Entry) -> list[Slip]:
    moves = zip(entry.guesses, entry.figures.moves if entry.figures else (), strict=False)
    return [Slip(entry.date, word, m.better, m.cost, m.reason) for word, m in moves if m.better]


def _drills(entry: Entry, today: datetime.date) -> list[Drill]:
    """A drill can show its answer, so a game that may be today's makes none."""
    is_past = entry.date < today if entry.date else entry.outcome == "won"
    if not (is_past and entry.placing and entry.figures):
        return []
    moves, mode = entry.placing.moves, entry.placing.mode
    return [
        Drill(entry.date, mode, entry.words, moves[:at], moves[at].word, figures.cost)
        for at, figures in enumerate(entry.figures.moves)
    ]


def _counts(values: Iterable[int]) -> dict[int, int]:
    return dict(sorted(Counter(values).items()))


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
