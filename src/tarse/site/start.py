"""What a browser does before its first call."""

import importlib
import traceback

from tarse.solver import Solver

# Positions of `classic`, with their candidates and the totals of their optimal play according to
# Alex Selby's solver.
_KNOWN = (("depot:BYBYB masse:BBYBG", 8, 16), ("halve:BYBBG", 61, 161))
_PATIENCE_SECONDS = 60  # a search that miscounts might never end
_FOR_THE_FIRST_REPLY = ("forecast.word_sets", "history.stored", "play.first_move", "play.advice")


def warm_up() -> None:
    """Imports what advice on the daily game takes, so that a snapshot of the engine has it."""
    for name in _FOR_THE_FIRST_REPLY:
        importlib.import_module(f"tarse.{name}")


def computes_rightly(briefly: bool = False) -> bool:
    """Whether known positions come out right. Safari 16.4 and 16.5 got some SIMD wrong.

    `briefly` is for a snapshot, which has passed the whole check in the same browser.
    """
    try:
        solver = Solver(words="classic", threads=1, memory=1, time_limit=_PATIENCE_SECONDS)
        return all(_solves(solver, *known) for known in _KNOWN[: 1 if briefly else None])
    except Exception:
        traceback.print_exc()
        return False


def _solves(solver: Solver, moves: str, candidates: int, total: int) -> bool:
    advice = solver.suggest(moves, top=1)
    if not advice.proven:  # its time may have passed while the tab was frozen
        advice = solver.suggest(moves, top=1)
    found = round((advice.suggestions[0].expected_guesses or 0) * candidates)
    return (advice.proven, advice.remaining, found) == (True, candidates, total)
