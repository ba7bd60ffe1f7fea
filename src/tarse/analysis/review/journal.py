"""Many games at once: the page's journal, a table of games, or games in memory.

The page and the terminal both come here, so they take the same files and give the same totals.
"""

import datetime
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from tarse.analysis.review.days import Days
from tarse.analysis.review.figures import figures_of, kept_figures
from tarse.analysis.review.given import Given, allowing, has_days
from tarse.analysis.review.placing import Outcome, Placed, place
from tarse.analysis.review.report import Review
from tarse.analysis.review.reviewing import review_placed
from tarse.analysis.review.totals import Entry, Reviews, totals_of
from tarse.calls.cancel import check_cancelled
from tarse.calls.errors import BadFileError, InputError, UnknownWordError
from tarse.calls.progress import report, reporting_to
from tarse.calls.records import Document, Notice, counted, document
from tarse.importing.game_files import Games, WrittenGames, read_games
from tarse.importing.games import GameWords
from tarse.importing.journal_format import DAILY_GUESSES, WrittenGame, ends_in_a_win
from tarse.play.checks import has
from tarse.play.game import Game
from tarse.settings import Settings, checked_options

_NOTICE = "games_file"
_LONGEST_WORD = 60  # characters, with accents
_JUDGING = attrgetter("word_set_name", "own_lists", "vocabulary", "ban", "guess_limit", "loss_cost")


class _Read(NamedTuple):
    entries: list[Entry]
    placed: list[Placed | None]
    notices: list[Notice]


def review_games(
    games: Games, days: Days, reveal: bool, usual_day: datetime.date | None
) -> Reviews:
    """Review each game, with the time limit of one review. Any refusal comes before that work.

    The words of `usual_day` judge a game that tells nothing of its own.
    """
    entries, placed, notices = _read(games, days, stored=False)
    reviews: list[Review] = []
    for at, each in enumerate(placed):
        report("Reviewing games", at, len(entries))
        if each:
            with reporting_to(lambda _: None):
                reviews.append(review_placed(each, days, reveal, usual_day))
            # An unproven figure depends on the machine's speed, so the journal's own one stands.
            if reviews[-1].proven or entries[at].needs_review or not _judges_as_usual(days.game):
                entries[at] = _with_figures(entries[at], reviews[-1])
    latest = {notice.code: notice for each in reviews for notice in each.notices}
    return totals_of(entries, reviews, [*notices, *latest.values()], days.today)


def total_games(games: Games, days: Days, stored: bool) -> Reviews:
    """The totals by the figures that a journal has kept, with no search.

    No game refuses a journal that is `stored`, as its owner could not then reach it to mend it.
    """
    entries, _, notices = _read(games, days, stored)
    return totals_of(entries, (), notices, days.today)


def _judges_as_usual(game: Game) -> bool:
    """Whether no option makes a game's figures other than those that the page keeps."""
    return _JUDGING(game.settings) == _JUDGING(Settings())


def _with_figures(entry: Entry, review: Review) -> Entry:
    figures = figures_of(review)
    game = entry.game and entry.game | {"review": document(figures)}
    return entry._replace(figures=figures, needs_review=False, game=game)


def _read(games: Games, days: Days, stored: bool) -> _Read:
    game = days.game
    listed, spell = game.word_set, game.word_set.spelling.spell
    words = GameWords(listed.length, lambda text: has(listed.guesses, spell(text)))
    source = read_games(games, words, game.settings.encoding, stored)
    read = _Read([], [], [Notice(_NOTICE, note) for note in source.notes])
    taken = _stated_days(source, stored)
    for written in source.games:
        check_cancelled()
        try:
            entry, placed = _entry(game, written, days, read.notices, source.name)
        except InputError as error:
            if not stored:
                raise source.fault(written.place, error) from None
            entry, placed = _faulty(written, error)._replace(outcome=None), None
        if entry.date and written.date is None and entry.date in taken:
            entry = entry._replace(date=None, game=None)  # a day has only one game
        taken.add(entry.date)
        read.entries.append(entry._replace(game=None) if stored else entry)
        read.placed.append(placed)
    if not game.settings.own_lists:
        read.notices.extend(_doubts(read.entries, source.name))
    return read


def _stated_days(source: WrittenGames, stored: bool) -> set[datetime.date | None]:
    first: dict[datetime.date | None, str] = {}
    for game in source.games:
        if game.date and first.setdefault(game.date, game.place) != game.place and not stored:
            problem = f"there are two games on {game.date}: this one and {first[game.date]}"
            raise source.fault(game.place, problem)
    return set(first)


def _entry(
    game: Game, written: WrittenGame, days: Days, notices: list[Notice], name: str
) -> tuple[Entry, Placed | None]:
    """A journal's game that breaks a rule still counts, as the page has always kept such games."""
    if written.fault:
        raise BadFileError(written.fault)
    for word in (*written.guesses, written.answer or ""):
        if len(word) > _LONGEST_WORD:
            raise BadFileError(f"{word[:20]!r}... is far too long for a word")
    if written.date:
        days.check_played(written.date)
    try:
        own = {key: value for key in ("mode", "words") if (value := getattr(written, key))}
        game = game.replace(**checked_options(own)) if own else game
        # The real game took these words, whatever the list has.
        game, unlisted = allowing(game, [*written.guesses, *filter(None, [written.answer])])
        placed = _placed(game, written, days)
    except InputError as error:
        if written.fields is None or isinstance(error, UnknownWordError):
            raise
        notices.append(Notice(_NOTICE, f"{name}, {written.place}: not reviewed: {error}"))
        return _faulty(written, error), None
    if unlisted:
        allowed = f"allowed {', '.join(unlisted)}, which the list lacks"
        notices.append(Notice(_NOTICE, f"{name}, {written.place}: {allowed}"))
    placing, date = placed.placing, written.date or placed.placing.date
    figures = kept_figures((written.fields or {}).get("review"), placing.moves)
    entry = Entry(
        place=written.place,
        date=date,
        guesses=tuple(placed.evidence.guesses),
        outcome=placing.outcome,
        placing=placing,
        fault=None,
        figures=figures,
        needs_review=figures is None or (figures.solver_guesses is None and bool(placed.answer)),
        game=_stored_form(written, placed, date) if date else None,
        words=written.words,
    )
    return entry, placed


def _placed(game: Game, written: WrittenGame, days: Days) -> Placed:
    guesses, patterns = written.guesses, written.patterns
    played = list(zip(guesses, patterns, strict=True)) if patterns else guesses
    outcome = written.outcome
    if not (outcome or patterns or written.answer) and not _may_be_lost(game, written, days):
        outcome = "won"  # words end with the answer, unless their day says otherwise
    placed = place(game, Given(played, written.answer, None, written.date, outcome), days)
    placing = placed.placing
    if not placing.moves:
        choices = " or ".join(map(str, placing.choices))
        ask = f" (perhaps you {choices})" * (placing.reason == "other_day")
        fix = "add its answer or its colours" if outcome else "add 6/6, X/6 or its colours"
        raise BadFileError(f"{placing.message}{ask}: {fix}, or mend its date")
    if written.date and placing.outcome == "unfinished":
        raise BadFileError("it is not finished")
    if placed.answer is None:
        game.position(placing.moves)  # which refuses colours that no word gives
    return placed


def _may_be_lost(game: Game, written: WrittenGame, days: Days) -> bool:
    if written.date is None or not has_days(game):
        return False
    full = len(written.guesses) >= DAILY_GUESSES and not game.settings.own_lists
    return full or days.answer(written.date) is not None


def _faulty(written: WrittenGame, error: InputError) -> Entry:
    guesses = tuple(guess.lower() for guess in written.guesses)
    game = dict(written.fields or {}) | {"guesses": list(guesses)}
    won = bool(guesses) and ends_in_a_win(written)
    outcome: Outcome = "won" if won else "lost"
    return Entry(written.place, written.date, guesses, outcome, None, str(error), None, False, game)


def _stored_form(written: WrittenGame, placed: Placed, date: datetime.date) -> Document:
    """A journal's own keys are kept. A lost game has its answer only if the player gave it."""
    placing = placed.placing
    game = {"date": date.isoformat(), "mode": placing.mode, "words": written.words}
    told = placed.answer if placing.outcome == "won" else placed.evidence.answer
    moves = {
        "guesses": [move.word for move in placing.moves],
        "patterns": [move.pattern for move in placing.moves],
        "answer": told,
    }
    fields = game | dict(written.fields or {}) | game | moves
    return {key: value for key, value in fields.items() if value is not None}


def _doubts(entries: list[Entry], name: str) -> Iterator[Notice]:
    """One notice for each kind of game that is not known to be its day's puzzle."""
    doubts = {
        "no_answer": "could not be checked, as the history lacks the day's answer",
        "other_day": "did not fit the day's answer",
    }
    for reason, doubt in doubts.items():
        found = [e for e in entries if e.date and e.placing and e.placing.reason == reason]
        if found:
            first = f"{'from ' * (len(found) > 1)}{found[0].place}"
            yield Notice(_NOTICE, f"{name}: {counted(len(found), 'game')} {doubt} ({first})")
