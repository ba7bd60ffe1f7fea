"""The order in which a ranking tries its words. A good one found early lowers the ceiling."""

from collections.abc import Sequence
from itertools import filterfalse

from tarse.calls.cancel import Deadline
from tarse.engine.position import IndexedPosition, narrowed
from tarse.engine.scoring import Measure, best_guesses
from tarse.engine.search import Search

_LIKELIEST = 2_000  # of a weighted set's answers, by which the openers are put in order
_LEADERS = 10
_MOST_ORDERED = 20_000
_MOST_SCORED = 40_000_000  # guess-answer pairs, where no time limit applies


def promising_first(
    opening: IndexedPosition,
    words: Sequence[str],
    threads: int | None,
    search: Search,
    seconds: float | None,
) -> list[str]:
    clock, count, among = Deadline(seconds), min(len(words), _MOST_ORDERED), tuple(words)
    if _is_even(opening):
        order = best_guesses(opening, Measure.PARTS, count, among, threads, seconds)
    else:
        likeliest = narrowed(opening, list(range(min(len(opening), _LIKELIEST))))
        order = best_guesses(likeliest, Measure.ENTROPY, count, among, threads, seconds)
        if min(len(opening), len(words)) > _LIKELIEST and opening.guesses_left > 1:
            leaders = search.leaders(opening, _LEADERS, clock.left())
            order = (*dict.fromkeys([*filter(set(words).__contains__, leaders), *order]),)
    return [*order, *filterfalse(set(order).__contains__, words)]


def by_parts(
    opening: IndexedPosition, words: Sequence[str], threads: int | None
) -> tuple[str, ...]:
    """The most parts first. The order is the same on every machine, whatever the time."""
    count = min(len(opening), max(_MOST_SCORED // len(words), 1))
    step = len(opening) // count if _is_even(opening) else 1
    sample = narrowed(opening, list(range(0, count * step, step)))
    return best_guesses(sample, Measure.PARTS, len(words), tuple(words), threads)


def _is_even(opening: IndexedPosition) -> bool:
    return opening.weight_array[0] == opening.weight_array[-1]
