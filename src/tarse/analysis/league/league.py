"""From a chat's results to its league.

Only days before the player's own today are looked at, as they may not have finished today's game.
The summary goes to people in any time zone, so it stops at the last day that is over everywhere.
"""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from tarse.analysis.league.play import league_game, solver_guesses, with_openers
from tarse.analysis.league.rating import Scores
from tarse.analysis.league.records import LOST, League, LeagueDay, LeagueGame, Player, Uncounted
from tarse.analysis.league.standings import Standings, standings
from tarse.analysis.league.summary import summary_text
from tarse.analysis.league.usual_opener import FirstRow, OpenerFinder
from tarse.analysis.rows import RowWords
from tarse.calls.errors import BadFileError, BadOptionError
from tarse.calls.progress import report
from tarse.calls.records import Notice, counted
from tarse.importing.chats.reading import Export, read_chat
from tarse.importing.chats.records import Chat, Result
from tarse.play.game import Game
from tarse.rules.calendar import (
    LAUNCH,
    ONE_DAY,
    Day,
    as_day,
    last_day_over,
    latest_day,
    local_day,
    puzzle_number,
)

Days = Mapping[datetime.date, Sequence[Result]]  # oldest first
Answers = Mapping[datetime.date, str]

_NOT_OVER = "its day is not over"


def league(
    game: Game, source: Export, start: Day | None, end: Day | None, today: Day | None
) -> League:
    first = LAUNCH if start is None else as_day("start", start)
    last = datetime.date.max if end is None else as_day("end", end)
    if first > last:
        raise BadOptionError(f"`start` {first} is after `end` {last}").about(option="start")
    today = local_day() if today is None else min(as_day("today", today), latest_day())
    history = game.history
    report("Reading")
    chat = read_chat(source, game.settings.encoding)
    _check_results(chat)
    all_days = _by_day(chat.results)
    over = {day: results for day, results in all_days.items() if day < today}
    days = {day: results for day, results in over.items() if first <= day <= last}
    answers = {day: history[day] for day in days if day in history}

    plain = league_game(game)
    guesses = solver_guesses(plain, set(answers.values()))
    solver = {day: guesses[answer] for day, answer in answers.items()}
    fits = _fits(plain, days, answers)
    table = _standings(days, solver, today - ONE_DAY, max(all_days))
    shared = table
    if max(days, default=LAUNCH) > (settled := last_day_over()):
        shared = _standings(days, solver, settled, max(all_days))
    result = League(
        players=_with_openers(plain, table.players, days, answers, fits),
        solver=table.solver,
        days=tuple(
            LeagueDay(day, puzzle_number(day), hard, solver.get(day), _games(days[day], fits))
            for day, hard in table.difficulty.items()
        ),
        trend_dates=table.trend_dates,
        trend_days=table.trend_days,
        summary=summary_text(shared),
        counted=(count := sum(map(len, days.values()))),
        outside_span=sum(map(len, over.values())) - count,
        uncounted=_uncounted(chat, puzzle_number(today)),
        notices=(*history.notices, *(Notice("chat", note) for note in chat.notes)),
    )
    more = _notices(result, settled if shared is not table else None)
    return result._replace(notices=(*result.notices, *more))


def _check_results(chat: Chat) -> None:
    if chat.results:
        return
    if not chat.skipped:
        raise BadFileError(f"{chat.name} has no result like 'Wordle 1,022 4/6'")
    first = chat.skipped[0]
    raise BadFileError(
        f"{chat.name} has no result that can be counted: "
        f"on line {first.line:,}{first.file and ' of '}{first.file}, {first.reason}"
    )


def _by_day(results: Iterable[Result]) -> Days:
    days = defaultdict(list)
    for result in results:
        days[result.number].append(result)
    return {results[0].date: results for _, results in sorted(days.items())}


def _standings(
    days: Days, solver: Scores, through: datetime.date, last_in_chat: datetime.date
) -> Standings:
    scores: dict[str, dict[datetime.date, int]] = defaultdict(dict)
    kept = [day for day in days if day <= through]
    for day in kept:
        for result in days[day]:
            scores[result.player][day] = result.score or LOST
    own = {day: solver[day] for day in kept if day in solver}
    return standings(dict(sorted(scores.items())), own, cut_short=kept[-1:] == [last_in_chat])


def _fits(game: Game, days: Days, answers: Answers) -> dict[Result, bool]:
    """Whether words can make each grid, where that can be told."""
    fits: dict[Result, bool] = {}
    for done, (day, answer) in enumerate(answers.items()):
        report("Checking grids", done, len(answers))
        rows = RowWords(game.word_set.guesses, answer)
        fits |= {
            each: all(map(rows.can_make, each.patterns)) for each in days[day] if each.patterns
        }
    return fits


def _with_openers(
    game: Game, players: Sequence[Player], days: Days, answers: Answers, fits: Mapping[Result, bool]
) -> tuple[Player, ...]:
    rows = defaultdict(list)
    for day, answer in answers.items():
        for result in filter(fits.get, days[day]):
            rows[result.player].append(FirstRow(answer, result.patterns[0]))
    finder, openers = OpenerFinder(game.opening), {}
    for done, (name, own) in enumerate(rows.items()):
        report("Finding openers", done, len(rows))
        if opener := finder.usual(own):
            openers[name] = opener
    return with_openers(game, players, openers)


def _games(results: Iterable[Result], fits: Mapping[Result, bool]) -> tuple[LeagueGame, ...]:
    return tuple(
        LeagueGame(each.player, each.score, fits.get(each), each.line, each.file)
        for each in results
    )


def _uncounted(chat: Chat, today: int) -> tuple[Uncounted, ...]:
    """A reason may quote a score, so those of today's puzzle go without theirs."""
    skipped = (Uncounted(**each._asdict()) for each in chat.skipped)
    rest = [
        each._replace(reason=_NOT_OVER) if (each.number or 0) >= today else each for each in skipped
    ]
    rest += [
        Uncounted("not_over", _NOT_OVER, each.player, each.number, each.line, each.file)
        for each in chat.results
        if each.number >= today
    ]
    return tuple(sorted(rest, key=lambda each: (each.file, each.line)))


def _notices(result: League, summary_end: datetime.date | None) -> Iterator[Notice]:
    if waiting := sum(each.why == "not_over" for each in result.uncounted):
        message = f"Left out {counted(waiting, 'result')} of today or later"
        yield Notice("not_over", f"{message}: a day counts once it is over.")
    if result.outside_span and not result.counted:
        yield Notice("empty_span", "Nobody played on the days chosen.")
    if summary_end:
        message = "The summary leaves out days after {}, which are not over in every time zone."
        yield Notice("summary_behind", message.format(summary_end))
    if unknown := sum(day.solver_guesses is None for day in result.days):
        yield Notice(
            "no_answers",
            f"The history of past answers lacks {counted(unknown, 'day')} of this league. "
            "tarse plays, and finds openers, only on days that it has.",
        )
    if odd := sum(each.fits is False for day in result.days for each in day.games):
        yield Notice(
            "other_days",
            f"No words can make {counted(odd, 'grid')} on the day of the number above it. "
            "Such a grid is probably another day's, and its score still counts.",
        )
