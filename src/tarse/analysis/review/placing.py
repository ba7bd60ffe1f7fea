"""Placing a played game: its day, its outcome, and how sure those are.

Every front end and every file of games comes here. What the evidence does not settle is a
question, with the choices that would settle it.
"""

import datetime
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tarse.analysis.review.days import Days
from tarse.analysis.review.given import Ending, Evidence, Given, evidence_of, has_days
from tarse.calls.errors import BadOptionError, InputError
from tarse.calls.records import Document, brief, document
from tarse.importing.journal_format import DAILY_GUESSES
from tarse.play.game import Game
from tarse.rules.calendar import LAUNCH, ONE_DAY, puzzle_number
from tarse.rules.modes import Mode
from tarse.rules.moves import Move
from tarse.rules.patterns import is_win

# A game is taken for a recent day's only if no other day of the rival ones fits it. Most words
# have been an answer by now, so to fit an older day says little: a practice game would too.
RECENT_DAYS = 14
RIVAL_DAYS = 100
_NEIGHBOR_DAYS = 7  # by which a stated day may well be wrong
_MOST_FITS = 8  # colours that fit more days of the whole history say too little
_DAYS_OFFERED = 3

Outcome = Literal["won", "lost", "unfinished"]
Certainty = Literal["checked", "unchecked", "unsure", "no_day"]
DateSource = Literal["share", "date", "answer", "colors", "played_on", "today"]
Reason = Literal[
    "fits",
    "no_answer",
    "unfinished",
    "several_days",
    "old_day",
    "other_day",
    "no_colors",
    "no_words",
    "fits_none",
    "practice",
    "not_daily",
]
_MESSAGES: dict[Reason, str] = {
    "fits": "the game fits the answer of {day}",
    "no_answer": "the answer of {day} is not known, so the game could not be checked",
    "unfinished": "the game is not over, so it was checked against no answer",
    "several_days": "the game could be the puzzle of more than one day",
    "old_day": "the game fits only an old puzzle, as a practice game might",
    "other_day": "the game does not seem to be the puzzle of {day}",
    "no_colors": "words alone do not tell how the game ended, or on which day",
    "no_words": "the share text came without its words, so it was checked against no answer",
    "fits_none": "the game fits no day's answer",
    "practice": "it is a practice game",
    "not_daily": "these are not the daily game's words and rules",
}


class Choice(NamedTuple):
    """A reply to a question: give its `outcome`, and its `date` or else `practice`."""

    date: datetime.date | None
    outcome: Ending

    def __str__(self) -> str:
        puzzle = f"puzzle {puzzle_number(self.date):,}, {self.date}" if self.date else None
        return f"{self.outcome} {puzzle or 'a practice game'}"


class Placing(NamedTuple):
    """A game's day and outcome. If it is `unsure`, there is no day until a choice is made."""

    date: datetime.date | None
    outcome: Outcome | None  # None if that is in question too
    certainty: Certainty
    date_source: DateSource | None
    reason: Reason
    message: str  # the reason, in words
    choices: tuple[Choice, ...]
    moves: tuple[Move, ...]  # empty if the colours depend on the choice, or no words were given
    mode: Mode

    @property
    def number(self) -> int | None:
        return None if self.date is None else puzzle_number(self.date)

    def to_dict(self) -> Document:
        return document(self)

    def __repr__(self) -> str:
        return brief(self, "date", "outcome", "certainty", "reason")


class Placed(NamedTuple):
    """A placing, with what a review needs and a player may not see."""

    placing: Placing
    evidence: Evidence
    answer: str | None  # as told, or else that of the day


class UnfinishedGameError(InputError):
    """A review of a day's game that is still on would give its answer away."""

    code = "unfinished_game"


class UnsureGameError(BadOptionError):
    """A game cannot be reviewed until the question of its `placing` is settled."""

    code = "unsure_game"
    placing: Placing | None = None


def place(game: Game, given: Given, days: Days) -> Placed:
    """The one place where a played game gets its day."""
    evidence = evidence_of(game, given, days)
    if not evidence.guesses:
        day, source = evidence.date, evidence.date_source if evidence.date else None
        return _placed(evidence, "unchecked" if day else "no_day", "no_words", day, source)
    if not evidence.patterns:
        return _from_words(evidence, given, days)
    return _from_colors(evidence, given, days)


def _from_words(evidence: Evidence, given: Given, days: Days) -> Placed:
    """Words get their colours from the stated day's answer, the share, or a last word that won."""
    day, share, last = evidence.date, evidence.share, evidence.guesses[-1]
    answer = days.answer(day) if day and has_days(evidence.game) else None
    if day and answer and (share or evidence.outcome != "won"):
        return _against_day(evidence, day, answer, days)
    if evidence.outcome == "won":
        return _from_colors(evidence.against(last)._replace(answer=last), given, days)
    if share and share.patterns:
        return _from_colors(evidence._replace(patterns=list(share.patterns)), given, days)
    if day:
        choices = [] if evidence.outcome else [Choice(day, "won")]
        return _placed(evidence, "unsure", "no_answer", about=day, choices=choices)
    return _without_a_day(evidence, given, days)


def _against_day(evidence: Evidence, day: datetime.date, answer: str, days: Days) -> Placed:
    guesses = evidence.guesses
    needed = max(DAILY_GUESSES, evidence.game.settings.guess_limit)  # a lower limit ends no game
    if answer not in guesses and evidence.outcome is None:
        for other in _latest(days) if day in _latest(days) else ():
            days.answer(other)
        won = days.fitting(guesses[-1].__eq__)
        if rivals := [other for other in won if abs((other - day).days) <= _NEIGHBOR_DAYS]:
            lost = [Choice(day, "lost")] * (len(guesses) >= needed)
            choices = [*(Choice(other, "won") for other in rivals), *lost]
            return _placed(evidence, "unsure", "other_day", about=day, choices=choices)
    colored = evidence.against(answer)
    if answer not in guesses and len(guesses) < needed:
        raise UnfinishedGameError(
            f"these guesses neither win puzzle #{puzzle_number(day)} ({day}) nor use all "
            f"{needed} tries, and a review of an unfinished game would spoil it"
        )
    return _placed(colored, "checked", "fits", day, evidence.date_source, answer=answer)


def _without_a_day(evidence: Evidence, given: Given, days: Days) -> Placed:
    """Nothing but words. They won if the last is a recent answer, but six of them may have lost."""
    last, full = evidence.guesses[-1], len(evidence.guesses) >= DAILY_GUESSES
    as_won = evidence._replace(outcome=None).against(last)._replace(answer=last)
    won = _from_colors(as_won, given._replace(played_on=None), days)
    day, may_win = won.placing.date, evidence.outcome is None
    if day and may_win and (not full or day == days.today):
        return won
    wins = [Choice(day, "won")] if day else [each for each in won.placing.choices if each.date]
    not_won = [each for each in _latest(days) if days.answer(each, fetch=False) != last]
    losses = [Choice(each, "lost") for each in not_won]
    choices = [*wins * may_win, *losses * (full and _is_daily(evidence, given))]
    choices += [Choice(None, "won")] * may_win
    return _placed(evidence, "unsure", "no_colors", choices=choices)


def _from_colors(evidence: Evidence, given: Given, days: Days) -> Placed:
    day, outcome = evidence.date, _outcome(evidence)
    source = evidence.date_source if day else None
    if given.practice:
        return _placed(evidence, "no_day", "practice")
    if outcome == "unfinished" and not (day and evidence.answer):
        return _placed(evidence, "unchecked" if day else "no_day", "unfinished", day, source)
    if not (has_days(evidence.game) if day else _is_daily(evidence, given)):
        return _placed(evidence, "unchecked" if day else "no_day", "not_daily", day, source)
    if day is None:
        return _by_fit(evidence, given.played_on, days)
    if (answer := days.answer(day)) is None:
        return _placed(evidence, "unchecked", "no_answer", day, source)
    if evidence.fits(answer):
        return _placed(evidence, "checked", "fits", day, source, answer=answer)
    choices = _choices(evidence, days.fitting(evidence.fits)[:_DAYS_OFFERED])
    return _placed(evidence, "unsure", "other_day", about=day, choices=choices)


def _by_fit(evidence: Evidence, played_on: datetime.date | None, days: Days) -> Placed:
    """The day of a finished game that came with none."""

    def within(count: int) -> list[datetime.date]:
        return [day for day in fitting if (days.today - day).days < count]

    fitting, told = days.fitting(evidence.fits), evidence.answer is not None
    if not (told and within(RECENT_DAYS)):
        # On a fixed word set the day changes no figure, so it is not worth a call to the feed.
        for day in _latest(days):
            days.answer(day, fetch=days.is_authority or evidence.game.settings.follows_history)
        fitting = days.fitting(evidence.fits)
    unknown = [day for day in _latest(days, RECENT_DAYS) if days.answer(day, fetch=False) is None]
    recent, rivals = within(RECENT_DAYS), within(RIVAL_DAYS)

    if len(recent) == 1:
        [day] = recent
        telling = told or (len(fitting) <= _MOST_FITS and not any(day < u for u in unknown))
        if day == played_on or (telling and rivals == recent):
            source: DateSource = "answer" if told else "colors"
            return _placed(evidence, "checked", "fits", day, source, answer=days.answer(day))
    if played_on in unknown and not (fitting if told else rivals):
        return _placed(evidence, "unchecked", "no_answer", played_on, "played_on")
    if not fitting and not unknown:
        return _placed(evidence, "no_day", "fits_none")
    choices = _choices(evidence, sorted({*fitting[:_DAYS_OFFERED], *unknown[:2]}, reverse=True))
    reason: Reason = "several_days" if recent else "no_answer" if unknown else "old_day"
    return _placed(evidence, "unsure", reason, about=next(iter(unknown), None), choices=choices)


def _latest(days: Days, count: int = 2) -> list[datetime.date]:
    """Newest first. A game is mostly entered on its own day, or soon after midnight."""
    return [day for back in range(count) if (day := days.today - back * ONE_DAY) >= LAUNCH]


def _is_daily(evidence: Evidence, given: Given) -> bool:
    settings = evidence.game.settings
    usual = not settings.own_lists and settings.guess_limit == DAILY_GUESSES
    return usual and has_days(evidence.game) and not given.practice


def _outcome(evidence: Evidence) -> Outcome:
    if is_win(evidence.patterns[-1]):
        return "won"
    return "lost" if len(evidence.patterns) >= evidence.game.settings.guess_limit else "unfinished"


def _choices(evidence: Evidence, days: Sequence[datetime.date]) -> list[Choice]:
    if (outcome := _outcome(evidence)) == "unfinished":
        return []
    return [Choice(day, outcome) for day in (*days, None)]


def _placed(
    evidence: Evidence,
    certainty: Certainty,
    reason: Reason,
    day: datetime.date | None = None,
    source: DateSource | None = None,
    *,
    about: datetime.date | None = None,
    choices: Sequence[Choice] = (),
    answer: str | None = None,
) -> Placed:
    """`about` is the day that the reason speaks of, if that is not the game's."""
    game, patterns = evidence.game, evidence.patterns
    placing = Placing(
        date=day,
        outcome=_outcome(evidence) if patterns else None,
        certainty=certainty,
        date_source=source,
        reason=reason,
        message=_MESSAGES[reason].format(day=about or day),
        choices=tuple(choices),
        moves=tuple(game.moves(zip(evidence.guesses, patterns, strict=False))),
        mode=game.settings.mode,
    )
    return Placed(placing, evidence, evidence.answer or answer)
