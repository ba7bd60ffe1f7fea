"""The daily job: bring the history up to date, then find and store the day's openers."""

import datetime
from contextlib import nullcontext
from typing import Any, NamedTuple

from tarse.calls import options
from tarse.calls.errors import FeedUnavailableError
from tarse.calls.limits import MAX_SECONDS
from tarse.calls.records import Notice
from tarse.daily.opener import find_openers
from tarse.daily.page import daily_page
from tarse.daily.result import DAILY_SECONDS, Daily, DailyResult, daily_of
from tarse.daily.store import LocalStore, Store
from tarse.engine.position import opening_position
from tarse.engine.scoring import Measure, best_guesses, figures
from tarse.engine.search import Search
from tarse.forecast.word_sets import daily_set
from tarse.history.answers import History
from tarse.history.stored import load_history
from tarse.history.sync import sync_history
from tarse.rules.calendar import Day, checked_day
from tarse.rules.modes import Mode
from tarse.saving import file_in, save
from tarse.settings import Settings, checked_options
from tarse.words.word_set import WordSet, fingerprint

STORED_OPENERS = 10


class Outcome(NamedTuple):
    """What one run of the job did."""

    result: DailyResult
    computed: bool  # otherwise it was read back


def daily_opener(
    date: Day | None = None,
    *,
    fetch: bool = False,
    html: options.Path | None = None,
    **given: Any,
) -> Daily:
    """The day's best openers, which are stored. More time than before goes on from them.

    `fetch` first completes the stored history from the feed. `html` is a folder for a page.
    """
    with options.long_call(given):
        settings = Settings(**checked_options(given | {"date": date}, "daily_opener"))
        notices: list[Notice] = []
        history = None
        if settings.history is not None:
            history = load_history(settings.history, settings.encoding)
            notices += history.notices
        page = None if html is None else file_in(options.path("html", html), "index.html")
        try:
            if fetch and history is None:
                sync_history(date=settings.day)
        except FeedUnavailableError as error:
            notices.append(Notice(error.code, f"Using the stored history: {error}."))
        result, computed = run_daily(
            LocalStore(),
            settings.day,
            history=history,
            insist=history is not None,
            seconds=settings.seconds(DAILY_SECONDS),
            threads=settings.threads,
            memory=settings.memory,
        )
    if page is not None:
        save(page, daily_page(result))
    daily = daily_of(result, computed)
    return daily._replace(notices=(*notices, *daily.notices))


def run_daily(
    store: Store,
    day: datetime.date,
    *,
    history: History | None = None,
    insist: bool = False,
    spare: bool = False,
    seconds: float | None = DAILY_SECONDS,
    threads: int | None = None,
    memory: int | None = None,
) -> Outcome:
    """The result of `day`, from `history` or else from the store's.

    A stored result is read back if it has the same forecast, unless `seconds` may improve it; or if
    it comes from a fuller history. With `insist`, only the same forecast will do; the fuller result
    stays in the store. A `spare` run takes no turn, so that no other job waits for it.
    """
    checked_day(day)
    earlier = (store.history() if history is None else history).before(day)
    lists = store.lists()
    nyt = daily_set("nyt", earlier, day, lists)
    forecast, limit = fingerprint(nyt), MAX_SECONDS if seconds is None else seconds

    def will_do(result: DailyResult) -> bool:
        if result.forecast == forecast:
            return not result.improvable(limit)
        return result.days_known > len(earlier) and not insist

    if (stored := store.result(day)) and will_do(stored):
        return Outcome(stored, False)
    with nullcontext() if spare else store.turn(day):
        if (stored := store.result(day)) and will_do(stored):  # another job had the turn before
            return Outcome(stored, False)
        word, bits, pool = _entropy_opener(daily_set("unused", earlier, day, lists), threads)
        search = Search(threads=threads, memory=memory)
        modes: tuple[Mode, ...] = ("normal", "hard")
        known = map(stored.openers, modes) if stored and stored.forecast == forecast else ()
        normal, hard = find_openers(nyt, search, STORED_OPENERS, seconds, *known)
        result = DailyResult(
            day=day,
            entropy_word=word,
            bits=bits,
            pool=pool,
            costs=normal.costs,
            proven=normal.proven,
            days_known=len(earlier),
            days_behind=earlier.days_behind(day),
            forecast=forecast,
            hard_costs=hard.costs,
            hard_proven=hard.proven,
            seconds=limit,
        )
        store.save_result(result)
    kept = store.result(day)
    return Outcome(kept if kept and kept.forecast == forecast else result, True)


def _entropy_opener(unused: WordSet, threads: int | None) -> tuple[str, float, int]:
    position = opening_position(unused)
    (word,) = best_guesses(position, Measure.ENTROPY, 1, threads=threads)
    return word, figures(position, word).entropy, len(position)
