"""The real game's answers, as far as a player may have them told or played."""

import datetime
from contextlib import suppress

from tarse.analysis.review.days import Days, on_day
from tarse.analysis.review.given import has_days
from tarse.calls.errors import BadMoveError, BadOptionError, FeedUnavailableError, TarseError
from tarse.calls.records import Notice
from tarse.play.game import Game
from tarse.play.hint import Hint, Steps, check_fits, hint
from tarse.rules.calendar import ONE_DAY
from tarse.rules.moves import Moves


class SpoilerError(BadOptionError):
    """Practice would give away a puzzle that the player can still play for real."""

    code = "spoiler"


def days_hint(
    game: Game, moves: Moves, level: int, steps: Steps, days: Days, fallback: bool
) -> Hint:
    """A hint about the answer of the game's day, or with `fallback` the likeliest if need be."""
    day = game.settings.day if game.settings.date else days.today
    game = on_day(game, day)
    rows = game.rows(moves)
    try:
        answer = _answer_of(game, day, days, "give it with `answer`")
        check_fits(game, rows, answer, f"the answer of {day}")
    except (BadMoveError, BadOptionError, FeedUnavailableError) as error:
        if not fallback:
            raise
        guessed = hint(game, rows, level, steps)
        why = "does not fit these colours" if isinstance(error, BadMoveError) else "is not known"
        notice = Notice("no_answer", f"The day's answer {why}, so hints may be wrong.")
        return guessed._replace(notices=(*guessed.notices, notice))
    return hint(game, rows, level, steps, answer)


def _answer_of(game: Game, day: datetime.date, days: Days, remedy: str) -> str:
    """That of a day which has begun for the player. `remedy` says what to do without it."""
    if not has_days(game):
        raise BadOptionError("these are not the daily game's words, so no day has an answer")
    days.check_played(day)
    if (answer := days.answer(day)) is None:
        if isinstance(failure := days.why_unknown(day), FeedUnavailableError):
            raise failure
        raise BadOptionError(f"the history has no answer for {day}: {remedy}")
    return answer


def past_answer(game: Game, day: datetime.date, days: Days) -> str:
    if day >= days.today:
        raise SpoilerError(f"the puzzle of {day} is not past where you are, so it is no practice")
    return _answer_of(game, day, days, "`tarse history sync` fetches past answers")


def current_answers(game: Game, days: Days, since: int = 0) -> set[str]:
    """Those known from `since` days after the player's today to the latest that it is anywhere."""
    if game.settings.answers is not None or not has_days(game):
        return set()
    answers = set()
    for ahead in range(since, 3):
        with suppress(TarseError):  # a day that has begun nowhere is not given out
            answers.add(days.answer(days.today + ahead * ONE_DAY, fetch=ahead in (0, 1)))
    return set(filter(None, answers))
