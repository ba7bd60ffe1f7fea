"""Thinking on: advice at once, and then again after each longer search."""

from collections.abc import Callable, Iterator
from math import inf

from tarse.calls.time_limits import thinking_seconds, time_limits
from tarse.play.advice import Advice
from tarse.settings import Settings


def think(settings: Settings, suggest: Callable[[float], Advice]) -> Iterator[Advice]:
    """What `suggest` gives for each time limit while more time may help, unless it is worse."""
    best: Advice | None = None
    for limit in time_limits(settings.seconds(thinking_seconds(settings.boards))):
        advice = suggest(limit)
        # The figures of several boards are estimates, and a longer search makes sounder ones.
        if not best or advice.proven or advice.boards or _expected(advice) <= _expected(best):
            yield (best := advice)
        if not advice.improvable:
            return


def _expected(advice: Advice) -> float:
    return (advice.suggestions[0].expected_guesses or inf) if advice.suggestions else inf
