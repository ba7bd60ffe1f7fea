"""The word sets that follow the real game: `nyt`, `known` and `unused`."""

import datetime
from collections.abc import Sequence
from functools import lru_cache

from tarse.forecast.model import FLOOR, forecast
from tarse.history.answers import History, undated_answers
from tarse.rules.calendar import checked_day
from tarse.words.bundled import fixed_set
from tarse.words.word_set import WordSet, integer_weights

_computed_elsewhere: dict[tuple[History, datetime.date], Sequence[int]] = {}


def provide_weights(history: History, day: datetime.date, weights: Sequence[int]) -> None:
    """Spares the next `nyt` of that history and day its forecast, which this library has made."""
    _computed_elsewhere.clear()
    _computed_elsewhere[history, day] = weights


def plausible_answers(nyt: WordSet) -> list[str]:
    """Every valid word has a weight. These have at least that of any past or listed answer."""
    least = 0.9 * FLOOR * sum(nyt.weights or ())  # the floor comes before the sum is made 1
    pairs = zip(nyt.answers, nyt.weights or (), strict=True)
    return [word for word, weight in pairs if weight >= least]


@lru_cache(8)  # a server asks for the same few again and again
def daily_set(
    name: str, history: History, day: datetime.date, lists: WordSet | None = None
) -> WordSet:
    """One of the three on `day`. `lists` stands in for `classic`.

    Only `known` looks at `day` itself and the day after it.
    """
    weights = None if lists else _computed_elsewhere.get((history, day))
    lists = lists or fixed_set("classic")
    horizon = 2 if name == "known" else 0
    checked_day(day)
    seen = {word for date, word in history.days.items() if (date - day).days < horizon}
    seen.update(undated_answers(day))
    unlisted = seen.difference(lists.guesses)
    guesses = tuple(sorted([*lists.guesses, *unlisted])) if unlisted else lists.guesses
    if name == "known":
        return WordSet(name, guesses, sorted(seen.union(lists.answers)))
    if name == "unused":
        if answers := [word for word in lists.answers if word not in seen]:
            return WordSet(name, guesses, answers)
        note = f"Every listed answer was used before {day}, so the whole list counts again."
        return WordSet(name, guesses, lists.answers, notes=[note])
    weights = weights or integer_weights(
        forecast(history, day, WordSet(name, guesses, lists.answers))
    )
    return WordSet(name, guesses, guesses, weights)
