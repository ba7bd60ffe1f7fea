"""From a placed game to its review: the day whose words judge it, and what may be shown."""

import datetime

from tarse.analysis.review.days import Days, on_day
from tarse.analysis.review.given import Given, allowing
from tarse.analysis.review.grid import GridReview, review_grid
from tarse.analysis.review.measure import review_game
from tarse.analysis.review.placing import DateSource, Placed, UnsureGameError, place
from tarse.analysis.review.report import Review
from tarse.calls.errors import TarseError
from tarse.rules.calendar import puzzle_number

_HIDDEN_LETTER = "?"


def review(given: Given, days: Days, reveal: bool) -> Review | GridReview:
    placed = place(days.game, given, days)
    if placed.placing.reason == "no_words":
        return review_grid(placed.evidence, days, reveal)
    return review_placed(placed, days, reveal, given.played_on)


def review_placed(
    placed: Placed, days: Days, reveal: bool, played_on: datetime.date | None = None
) -> Review:
    placing, evidence, answer = placed
    if not placing.moves:
        raise unsettled(placed, days)
    day, source = _day_used(placed, days, played_on)
    game = on_day(evidence.game, day).replace(objective="average", strategy="optimal")
    game, _ = allowing(game, [*evidence.guesses, *filter(None, [answer])], any_letters=True)
    covered = None if evidence.answer or placing.outcome == "won" or reveal else answer
    reviewed = review_game(game, placing.moves, answer, covered)._replace(placing=placing)
    if source != "today":
        is_puzzle = placing.certainty == "checked" or source == "answer"
        is_puzzle |= source == "share" and placing.date is not None
        reviewed = reviewed._replace(date=day, number=puzzle_number(day) if is_puzzle else None)
    if reviewed.date:
        reviewed = reviewed._replace(date_source=source)
    return _without(covered, reviewed) if covered else reviewed._replace(answer=answer)


def unsettled(placed: Placed, days: Days) -> TarseError:
    """Why a game that has no colours yet cannot be reviewed."""
    placing, day = placed.placing, placed.evidence.date
    if day and placing.reason == "no_answer":
        return days.why_unknown(day)
    choices = ", or ".join(map(str, placing.choices))
    ask = f"perhaps you {choices}. Say which with `outcome`, and `date` or `practice`"
    if placing.reason == "no_colors":
        needs = "a review needs the colours, or one of `answer`, `share` and `date`"
        ask = f"{needs}; or {ask}" if any(each.date for each in placing.choices) else needs
    error = UnsureGameError(f"{placing.message}: {ask}")
    error.placing = placing
    return error


def _day_used(
    placed: Placed, days: Days, played_on: datetime.date | None
) -> tuple[datetime.date, DateSource]:
    """The game's own day, or else the stated one, the last that had its answer, or the player's."""
    placing, evidence, _ = placed
    if placing.date and placing.date_source:
        return placing.date, placing.date_source
    if evidence.date:
        return evidence.date, evidence.date_source
    is_open = placing.certainty == "unsure" or evidence.game.settings.follows_history
    if evidence.answer and is_open and placing.reason != "practice":
        for day in days.fitting(evidence.fits)[:1]:
            return day, "answer"
    return (played_on, "played_on") if played_on else (days.today, "today")


def _without(answer: str, review: Review) -> Review:
    """A lost game's review with nothing in it that names the answer."""
    blank = _HIDDEN_LETTER * len(answer)
    moves = tuple(
        move._replace(
            best=blank if move.best == answer else move.best,
            better=blank if move.better == answer else move.better,
            words=() if answer in move.words else move.words,
        )
        for move in review.moves
    )
    return review._replace(moves=moves, solver_moves=(), answer_hidden=True)
