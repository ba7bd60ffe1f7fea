"""Histories in files: a word for each day, with its date, its puzzle number or both."""

import re
from datetime import date

from tarse.calls.errors import BadFileError
from tarse.calls.limits import MAX_HISTORY, MAX_HISTORY_ROWS
from tarse.importing.dates import dated_table, days_of, is_dated, number_in, readings
from tarse.importing.table import Table, cell_of, check_count, has_title
from tarse.importing.text import Text
from tarse.rules.calendar import LAUNCH, latest_day, puzzle_number

# What a header may call each column, in order of trust.
_WORD = ("solution", "answer", "word", "answers", "solutions", "words", "wordle ?answer")
_DATE = ("date", "print ?date", "puzzle ?date", "day")
_NUMBER = ("days ?since ?launch", "number", "(puzzle|wordle) ?number", "puzzle", "wordle")
_LOOSE_NUMBER = ("", "(puzzle ?|wordle ?)?(no|num)", "day", "game")
_GARBLED_SHARE = 0.05  # with more such rows for each sound one, the layout may be misread
_is_answer = re.compile("[A-Za-z]{5}").fullmatch
Day = tuple[int, str, str, int | None]  # its row, answer, date as written, and puzzle number


def parse_history(text: Text, through: date | None = None) -> tuple[dict[date, str], list[str]]:
    """The answer of each day, and notes. No day is after `through`, by default tomorrow (UTC)."""
    check_count(text.name, len(text.content), MAX_HISTORY, "characters")
    table = dated_table(text, MAX_HISTORY_ROWS)
    first = next((cells for _, cells in table.sample if _is_day(cells)), None)
    if first is None:
        if all(1 < len(cells) < 9 and has_title(cells, *_WORD) for _, cells in table.sample[-1:]):
            return {}, table.notes
        wanted = "both a five-letter answer and its date or puzzle number"
        raise BadFileError(f"{text.name} has no row with {wanted}")
    # Above the first day, a row as wide as it and with a day or an answer is a day gone wrong.
    table.drop_titles(lambda cells: cells is not first and _is_title(cells, first), *_WORD, *_DATE)
    entries, days, through = _entries(table), dict[date, str](), through or latest_day()
    for (row, word, *_), day in zip(entries, _dates(table, entries), strict=True):
        if day > through:
            raise table.fault(row, f"{day} has no answer yet: delete the days after {through}")
        if day in days:
            table.skip(row, word, "as repeated")
        if days.setdefault(day, word) != word:
            raise table.fault(row, f"{day} has another answer further up")
    return days, table.account(len(days), "day")


def _is_day(cells: list[str]) -> bool:
    """Whether a row is a day, and not a title such as `Daily Wordle answers 2024`."""
    if not any(map(_is_answer, cells)):
        return False
    one_word = sum(cell.isalpha() and cell.lower() != "wordle" for cell in cells) == 1
    numbers = cells if one_word else () if has_title(cells, *_WORD) else cells[:1]
    return any(map(is_dated, cells)) or any(number_in(cell) is not None for cell in numbers)


def _is_title(cells: list[str], first: list[str]) -> bool:
    pairs = list(zip(cells, first, strict=False))
    alike = any(
        (is_dated(a) and is_dated(b)) or (_is_answer(a) and _is_answer(b)) for a, b in pairs
    )
    return has_title(cells, "wordle", *_WORD, *_DATE) or not alike or len(cells) == 1


def _entries(table: Table) -> list[Day]:
    """The rows that have an answer."""
    word = table.only(table.holding(_is_answer, *_WORD), "answer", pickable=True)
    when = table.only(table.holding(is_dated, *_DATE), "date")
    titles = _NUMBER + _LOOSE_NUMBER * (when is None)
    numbers = table.holding(lambda cell: number_in(cell) is not None, *titles)
    titled = [column for column in numbers if table.titled(column, *titles)]
    if when is None and not titled:
        raise BadFileError(f"{table.name} has no column of dates, nor one with the title 'number'")
    numbers = titled or [column for column in numbers if not table.titled(column, "id")]
    counter, entries = table.only(numbers if when is None else numbers[:1], "number"), list[Day]()
    garbled = []
    for row, cells in table.sample:
        answer, written = cell_of(cells, word), cell_of(cells, when)
        number, whole = number_in(cell_of(cells, counter)), " ".join(cells)
        placed = is_dated(written) or (titled and not written and number is not None)
        if is_dated(written) and not readings(written):
            garbled.append((row, whole, f"{written!r} is not the date of a puzzle"))
        elif placed and _is_answer(answer):
            entries.append((row, answer.lower(), written, number))
        elif placed and re.fullmatch(r"(?i)[-–—?]*|#?n/?a|tb[ad]|null|none", answer):
            table.skip(row, whole, "with no answer")
        elif placed:
            garbled.append((row, whole, f"{answer[:40]!r} is not a five-letter answer"))
        elif has_title([answer], *_WORD) or has_title(cells, "total|count|wordle", *_DATE):
            table.skip(row, whole, "as a title or a total")
        elif _is_answer(answer) and whole.lower() not in ("march", "april"):
            garbled.append(
                (row, whole, f"{written or whole!r:.40} is not a date or a puzzle number")
            )
        else:
            table.skip(row, whole, "with neither a day nor an answer", doubtful=True)
    for row, whole, problem in garbled:
        if len(garbled) > len(entries) * _GARBLED_SHARE:
            raise table.fault(row, problem)
        table.skip(row, whole, "as garbled")
    # An untitled column may count rows or guesses. If it starts near its date's, it is the number.
    _, _, written, number = entries[0] if entries else (0, "", "", None)
    near = (abs(puzzle_number(day) - (number or 0)) <= 2 for day in readings(written).values())
    sure = titled or ((number or 0) > 6 and any(near))
    return entries if sure else [(*entry[:3], None) for entry in entries]


def _dates(table: Table, entries: list[Day]) -> list[date]:
    """The date of each entry. One order of day and month must serve the whole file."""
    row, word, written, _ = next((entry for entry in entries if entry[3] == 1), (0, "", "", None))
    if word == "cigar" and not written:
        raise table.fault(row, "it numbers the puzzles from 1, but the first was #0: add dates")
    if start := int(LAUNCH in readings(written).values()):
        table.notes.append(f"{table.name}: its numbers start at 1, not 0; the dates count")
    return days_of(table, [(row, written, number) for row, _, written, number in entries], start)
