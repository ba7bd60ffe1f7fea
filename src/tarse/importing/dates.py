"""Dates and puzzle numbers as people and spreadsheets write them, and tables that have them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import islice

from tarse.importing.delimited import delimited_table
from tarse.importing.structured import structured_table
from tarse.importing.table import Table, check_count, cropped
from tarse.importing.text import Text
from tarse.rules.calendar import LAUNCH, puzzle_day

ORDERS = ("dmy", "mdy", "ymd")
_WIDEST_CELL = 2000  # it may hold all the moves of a game
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? )?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
# MARCH and APRIL are answers too: the look-ahead keeps `15 march 2021-07-04` three cells.
_NAMED = [
    rf"(?ia)(?<![\w/.-]){_WEEKDAY}{form}(?!\d|[-/.]\d)"
    for form in (
        rf"{_MONTH}[ /-]{_DAY}(?:, ?|[ /-]){_YEAR}",
        rf"{_DAY}(?: of |[ /-]?){_MONTH}(?:, |[ /-]?){_YEAR}",
        rf"(?P<year>\d{{4}})[/-]{_MONTH}[/-]{_DAY}",
    )
]
_NUMERIC = r"(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})\.?"
_TIME = (
    r"(?:T|,? +| at )\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: ?(?:Z|UTC|GMT|[-+]\d\d:?\d\d))?"
)
_NUMBERED = r"(?i)(?:wordle)? *+#? *+(?:(\d)[,. '’](?=\d{3}))?(\d{1,4})(?:[.,]00?)?"
# Whether a cell of `with_plain_dates` text is written like a date, even an impossible one.
is_dated = re.compile(rf"{_NUMERIC}|20\d{{6}}|[45]\d{{4}}(?:[.,]\d+)?").fullmatch


def dated_table(text: Text, most_rows: int, nested: bool = False) -> Table:
    """A table with each date in one piece, and with every row in its sample."""
    if not (table := structured_table(text, most_rows, flat=False, nested=nested)):
        check_count(text.name, text.content.count("\n"), most_rows, "lines")
        # The colon of `2024-04-12: march` belongs to neither cell.
        plain = re.sub(r":(?<=\d:)(?=[ \t])", "", with_plain_dates(text.content))
        table = delimited_table(text._replace(content=plain))
    table.sample = cropped(islice(table.rows, most_rows + 1), _WIDEST_CELL)
    check_count(text.name, len(table.sample), most_rows)
    for _, cells in () if table.separator else table.sample:
        cells[:] = map(with_plain_dates, cells)
    return table


def days_of(
    table: Table, rows: Sequence[tuple[int, str, int | None]], start: int = 0
) -> list[date]:
    """The day of each row, which has a date as written, a puzzle number from `start`, or both.

    One order of day and month must serve the whole file.
    """
    orders, choices = set(ORDERS), []
    for row, written, number in rows:
        day = None if number is None else puzzle_day(max(number - start, 0))
        if not (found := dict.fromkeys(ORDERS, day) if day and not written else readings(written)):
            raise table.fault(row, f"{written!r} is not the date of a puzzle")
        if day and not (found := {order: day for order in found if found[order] == day}):
            raise table.fault(row, f"{written!r} is not the day of puzzle #{number}, {day}")
        if not (orders := orders & found.keys()):
            raise table.fault(row, f"{written!r} has its day and month in another order than above")
        choices.append(found)
    for (row, written, _), found in zip(rows, choices, strict=True):
        if len(days := dict.fromkeys(str(found[order]) for order in sorted(orders))) > 1:
            fix = "write the dates as YYYY-MM-DD, or add the puzzle numbers"
            raise table.fault(row, f"{written!r} could be {' or '.join(days)}; {fix}")
    return [found[min(orders)] for found in choices]


def number_in(cell: str) -> int | None:
    """A puzzle number, as in `1022`, `#1,022`, `Wordle 1.022` or `1022.0`."""
    return int((match[1] or "") + match[2]) if (match := re.fullmatch(_NUMBERED, cell)) else None


def with_plain_dates(text: str) -> str:
    """`text` with each date in one piece: no month name, weekday, time, space or comma."""
    if not re.search(r"(?i)[\s:](?<!\n)|\d[-/]?[a-z]|[a-z][-/]\d", text):
        return text  # nothing here could be a name or a time
    text = re.sub("[\xa0\u202f]", " ", text)
    for pattern in _NAMED:
        text = re.sub(pattern, _in_figures, text)
    return re.sub(rf"(?i)\b{_WEEKDAY}{_NUMERIC}(?:{_TIME})?", r"\1\2\3\2\4", text)


def _in_figures(match: "re.Match[str]") -> str:
    month = "janfebmaraprmayjunjulaugsepoctnovdec".index(match["month"][:3].lower()) // 3 + 1
    return f"{('20' + match['year'])[-4:]}-{month:02}-{int(match['day']):02}"


def readings(cell: str) -> dict[str, date]:
    """The day that a cell means in each of `ORDERS` under which it is the day of a puzzle."""
    found = {}
    for order in ORDERS if is_dated(cell) else ():
        with suppress(ValueError):
            if (day := _read(cell, order)) >= LAUNCH:
                found[order] = day
    return found


def _read(cell: str, order: str) -> date:
    match = re.fullmatch(_NUMERIC, cell)
    if match is None and len(cell) == 8 and cell.isdigit():
        return date.fromisoformat(cell)
    if match is None:  # a spreadsheet counts days
        return date(1899, 12, 30) + timedelta(int(cell[:5]))
    first, mark, second, third = match.groups()
    parts = dict(zip("ymd" if len(first) == 4 else order, (first, second, third), strict=True))
    if len(parts["y"]) not in (2, 4) or (order == "ymd" and len(first) < 4 and mark != "-"):
        raise ValueError(cell)
    return date(int(f"20{parts['y']}"[-4:]), int(parts["m"]), int(parts["d"]))
