"""The times of thinking on: advice at once, and longer searches while the player makes a move."""

from collections.abc import Iterator
from math import inf

FIRST_REPLY_SECONDS = 0.3
THINKING_SECONDS = 30.0
_FIRST_STEP_SECONDS = 2.0


def thinking_seconds(boards: int) -> float:
    """How long to think on by default. Past one step, several boards gain next to nothing."""
    return THINKING_SECONDS if boards == 1 else _FIRST_STEP_SECONDS


def time_limits(seconds: float | None) -> Iterator[float]:
    """The limit of the first reply, and then those of the searches that share `seconds`.

    Each is about twice as long as the one before, so that a better guess shows early, and a search
    that has to start afresh still gets half of the time.
    """
    left, step = inf if seconds is None else seconds, _FIRST_STEP_SECONDS
    yield min(left, FIRST_REPLY_SECONDS)
    while left > FIRST_REPLY_SECONDS:
        yield (limit := step if left > 2 * step else left)
        left, step = left - limit, 2 * step
