"""The standings: all that scores alone tell, with no grid and no answer."""

import datetime
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from tarse.analysis.league.rating import Rating, Scores, fit, guest_rating, rating_of
from tarse.analysis.league.records import LOST, SOLVER, HeadToHead, Player
from tarse.calls.cancel import check_cancelled
from tarse.rules.calendar import ONE_DAY, puzzle_number, streaks_of

Span = tuple[datetime.date, datetime.date]

MOST_RIVALS = 25  # those with the most games; every pair would grow faster than the chat
_TREND_POINTS = 24
_LEAST_TREND_DAYS = 30
_TREND_SHARE = 10  # a point of a long trend covers a tenth of the days


class Standings(NamedTuple):
    players: tuple[Player, ...]  # best first, and with no openers yet
    solver: Player | None
    difficulty: dict[datetime.date, float]  # by date
    trend_dates: tuple[datetime.date, ...]
    trend_days: int


def standings(scores: Mapping[str, Scores], solver: Scores, cut_short: bool) -> Standings:
    """If the chat was `cut_short` on its last day, those still to play keep their streaks."""
    ratings, difficulty = fit(scores)
    days = sorted(difficulty)
    window = min(len(days), max(_LEAST_TREND_DAYS, len(days) // _TREND_SHARE))
    spans = _trend_spans(days, window)
    everyone = {name: own for name, own in [*scores.items(), (None, solver)] if own}
    by_score = {name: _days_by_score(own) for name, own in everyone.items()}
    regulars = sorted(scores, key=lambda name: (-len(scores[name]), name))[:MOST_RIVALS]
    rivals = [*regulars, *[None] * bool(solver)]

    def player(name: str | None, rating: Rating | None) -> Player:
        check_cancelled()
        own = everyone[name]
        won = Counter(count for count in own.values() if count < LOST)
        streaks = streaks_of({day: count < LOST for day, count in own.items()})
        latest = max(own)
        met = (_head_to_head(by_score[name], rival, by_score[rival]) for rival in rivals)
        return Player(
            name=SOLVER if name is None else name,
            games=len(own),
            wins=won.total(),
            mean_guesses=sum(own.values()) / len(own),
            rating=rating and rating.value,
            rating_error=rating and rating.error,
            current_streak=streaks[latest] if latest >= days[-1] - cut_short * ONE_DAY else 0,
            longest_streak=max(streaks.values()),
            distribution=dict(sorted(won.items())),
            head_to_head=tuple(each for each in met if each.rival != name and any(each[1:])),
            trend=_trend(own if rating else {}, difficulty, spans),
            opener=None,
            opener_games=None,
            opener_expected_guesses=None,
            opener_exact=None,
            opener_luck_percentile=None,
        )

    players = [player(name, ratings.get(name)) for name in scores]
    return Standings(
        players=tuple(sorted(players, key=_order)),
        solver=player(None, guest_rating(solver, difficulty)) if solver else None,
        difficulty={day: difficulty[day] for day in days},
        trend_dates=tuple(last for _, last in spans),
        trend_days=window,
    )


def _order(player: Player) -> tuple[object, ...]:
    """Equal ratings may differ in their last bits."""
    rating = round(player.rating or 0, 9)
    return player.rating is None, -rating, player.mean_guesses, -player.games, player.name


def _days_by_score(own: Scores) -> list[int]:
    """For each number of guesses, the puzzles that took so many, as a set of bits."""
    bits = [0] * LOST
    for day, count in own.items():
        bits[count - 1] |= 1 << puzzle_number(day)
    return bits


def _head_to_head(own: list[int], rival: str | None, theirs: list[int]) -> HeadToHead:
    ahead = level = behind = own_fewer = their_fewer = 0
    for own_days, their_days in zip(own, theirs, strict=True):
        ahead += (own_fewer & their_days).bit_count()
        level += (own_days & their_days).bit_count()
        behind += (their_fewer & own_days).bit_count()
        own_fewer, their_fewer = own_fewer | own_days, their_fewer | their_days
    return HeadToHead(rival, ahead, level, behind)


def _trend_spans(days: list[datetime.date], window: int) -> list[Span]:
    """The first and last day of each point. The points are evenly spaced in days played."""
    skipped = min(window, len(days) // 3)  # a rating starts at 0, which would look like progress
    points = min(len(days) - skipped, _TREND_POINTS)
    ends = [skipped + (len(days) - skipped) * (point + 1) // points - 1 for point in range(points)]
    return [(days[max(0, end - window + 1)], days[end]) for end in ends]


def _trend(
    own: Scores,
    difficulty: Mapping[datetime.date, float],
    spans: list[Span],
) -> tuple[float | None, ...]:
    days = sorted(own)
    saved = [difficulty[day] - own[day] for day in days]
    parts = (saved[bisect_left(days, first) : bisect_right(days, last)] for first, last in spans)
    return tuple(rating_of(part) if part else None for part in parts)
