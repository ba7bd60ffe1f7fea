"""`tarse` with no command: the interactive solver."""

import datetime
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.commands import suggest
from tarse.cli.parser import argument, solver_and_rest
from tarse.cli.progress import watched
from tarse.cli.prompt import piped_lines
from tarse.cli.session import Session

ARGUMENTS = [
    *suggest.ARGUMENTS,
    argument("--hints", None, "show no word until you type hint word"),
    argument("--version", None, "print the version, and exit"),
]


def run(form: str, moves: Sequence[str] = (), version: bool = False, **given: Any) -> None:
    if version:
        from importlib import metadata

        return print(f"tarse {metadata.version('tarse')}")
    hints, at_terminal = given.pop("hints", False), output.is_terminal(sys.stdin)
    if form != "text":
        return suggest.run(form, [*moves, *([] if at_terminal else piped_lines())], **given)
    top, show = given.pop("top", 5), given.pop("show", suggest.SHOWN)
    solver, _ = solver_and_rest(dict(given))
    played = solver.moves(moves)
    print(output.styled("tarse", "bold"), output.styled(_title(solver), "dim"), flush=True)
    if at_terminal and _updated_history(solver):
        solver = tarse.Solver(**given)
    output.announce(solver.notices)
    if "opener" not in given and (opener := tarse.remembered_opener()):
        with suppress(tarse.InputError):  # it may be for other words
            solver = solver.replace(opener=opener)
    Session(solver, top, show, hints).run(played)


def _title(solver: tarse.Solver) -> str:
    settings, name = solver.settings, solver.word_set.name
    parts = [f"{name} words", f"{settings.mode} mode", f"{settings.strategy} strategy"]
    if settings.follows_history:
        parts.insert(0, f"#{tarse.puzzle_number(settings.day)}, {settings.day}")
    if settings.boards > 1:
        parts.append(f"{settings.boards} boards")
    if settings.adversary:
        parts.append("against Absurdle")
    return "".join(f"{output.symbol('·', '-')} {part} " for part in parts).rstrip()


def _updated_history(solver: tarse.Solver) -> bool:
    """Offer to fetch the answers that the stored history lacks. Whether any fetching was done."""
    settings = solver.settings
    if not settings.follows_history or settings.history is not None or tarse.is_offline():
        return False
    day = min(settings.day, datetime.date.today())
    if not (behind := tarse.load_history().days_behind(day)):
        return False
    print(f"The history of past answers is {output.counted(behind, 'day')} behind.")
    try:
        reply = input("Update it from the puzzle feed, for better advice? [Y/n] ")
    except EOFError:
        reply = "no"
    if reply.strip().lower() not in ("", "y", "yes"):
        return False
    print(output.styled("Ctrl-C stops the update and keeps what it has fetched.", "dim"))
    try:
        print(f"Added {output.counted(watched(tarse.sync_history, date=day).added, 'day')}.")
    except KeyboardInterrupt:
        print()
    except tarse.FeedUnavailableError as error:
        output.notice(f"The update stopped early: {error}")
    return True
