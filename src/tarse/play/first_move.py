"""The first move of `optimal`, which is too slow to prove while a player waits."""

from operator import attrgetter

from tarse.engine.position import IndexedPosition
from tarse.engine.results import Verdict
from tarse.engine.search import Search
from tarse.settings import MOVE_SECONDS, Settings
from tarse.words.word_set import WordSet, fingerprint


def first_move(
    settings: Settings, word_set: WordSet, opening: IndexedPosition, search: Search, top: int
) -> Verdict:
    """From the book or the daily job where they hold this very game, and else by search."""
    seconds = settings.seconds()
    stored = stored_verdict(settings, word_set)
    if stored is not None and len(stored.costs) >= top:
        return stored._replace(costs=stored.costs[:top])
    large = word_set.name == "nyt" and not word_set.uniform and opening.guesses_left > 1
    if large and seconds is not None and seconds <= MOVE_SECONDS:
        found = search.estimate(opening, top, seconds)
    else:
        found = search.best(opening, top, seconds)
    if stored is None:
        return found
    known = {cost.word for cost in stored.costs}
    others = [cost for cost in found.costs if cost.word not in known]
    return stored._replace(costs=(*stored.costs, *others)[:top])


def stored_verdict(settings: Settings, word_set: WordSet) -> Verdict | None:
    """The openers of the book or the daily job."""
    if not settings.book:
        return None
    if word_set.name != "nyt":
        from tarse.play.book import book_verdict

        return book_verdict(settings, word_set)
    rules = attrgetter("guess_limit", "objective", "loss_cost")
    if rules(settings) != rules(Settings()):
        return None
    from tarse.daily.store import LocalStore

    results = settings.book if callable(settings.book) else LocalStore().result
    result = results(settings.day)
    if result is None or result.forecast != fingerprint(word_set):
        return None
    return result.openers(settings.mode)
