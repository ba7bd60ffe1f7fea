"""`tarse history`: keep the past answers."""

from typing import Any

import tarse
from tarse.cli import output
from tarse.cli.parser import CSV, JSON, argument, options
from tarse.cli.progress import watched


def _sync(form: str, **given: Any) -> None:
    update = watched(tarse.sync_history, **given)
    added = f"Added {output.counted(update.added, 'day')}."
    output.show(update, form, lambda _: added if update.added else "The history is up to date.")


def _import(form: str, **given: Any) -> None:
    update = tarse.import_history(**given)
    also = f" and replaced {update.replaced:,}" if update.replaced else ""
    text = f"Added {output.counted(update.added, 'day')}{also}; the history has {update.stored:,}."
    output.show(update, form, lambda _: text)


def _list(form: str, **given: Any) -> None:
    past, header = tarse.list_history(**given), ("date", "number", "word")
    rows = [list(map(str, day)) for day in past.days]
    if form == "csv":
        output.print_csv(past.to_dict()["days"], header)
    elif "word" in given and form == "text":
        days = [f"on {day.date} (#{day.number:,})" for day in past.days]
        days[:0] = ["on a day that the history lacks"] * bool(past.undated)
        when = f"was the answer {' and '.join(days)}" if days else "is no known answer so far"
        output.show(past, form, lambda _: f"{given['word'].lower()} {when}.")
    elif rows or form == "json":
        output.show(past, form, lambda _: output.table(header, rows, "<><"))
    else:
        output.notice("No past answers yet: use `tarse history sync` or `tarse history import`.")


ACTIONS = {
    "sync": (
        "Fetch the missing days before today from the puzzle feed",
        [
            argument("--from", "YYYY-MM-DD", "the first day", dest="start"),
            JSON,
            *options("sync_history"),
        ],
        _sync,
    ),
    "import": (
        "Add the days in a CSV, text or JSON file",
        [
            argument("history", "FILE", "answers with dates or puzzle numbers"),
            argument("--replace", None, "let the file win where a stored day differs"),
            JSON,
            *options("import_history"),
        ],
        _import,
    ),
    "list": (
        "Show the answers before today",
        [
            argument("word", "WORD", "only the days of this word", nargs="?"),
            CSV,
            JSON,
            *options("list_history"),
        ],
        _list,
    ),
}
ARGUMENTS = [argument("action", " | ".join(ACTIONS), "each has its own --help"), JSON]
run = None  # with no action, the parser asks for one
