"""Text as a table, whatever separates its cells."""

import csv
import re
from collections.abc import Iterator

from tarse.calls.errors import BadFileError
from tarse.calls.limits import MAX_ENTRIES
from tarse.importing.table import Row, Table, check_count
from tarse.importing.text import Text

SPACE = " "  # any run of white space; also what a single column gets
# In order of trust: a comma may be part of a number or a date, but a tab hardly ever is.
_MARKS = "\t;|,"
# What follows the `#` in the cell of a failed formula, in the commonest languages.
_FAILED_FORMULA = (
    r"(?:N/[ABD]|NV|Н/Д|[¡¿]?(?:BEZUG|CALC|DIV/0|ERROR|NAME|NOM|NOMBRE|NULL|NUM|REF|SPILL|VALEUR"
    r'|VALOR|VALUE|WERT|ZAHL|ДЕЛ/0|ЗНАЧ|ИМЯ|ССЫЛКА) ?[!?])(?:[\s",;|]|$)'
)
_HASH = rf"#(?!{_FAILED_FORMULA})"
# `#12`, `#N/A`, the header `#,word` and a `#` between quotation marks are no comments.
_COMMENT = re.compile(
    rf'(?m)^[ \t"]*+(?:{_HASH}(?![,;\t|]\w|\d)|//|```).*'
    rf'|("[^"\n]*+"?)|[ \t](?:{_HASH}(?=[ \t]+\w|[^\W\d])|// ).*'
)


def delimited_table(text: Text) -> Table:
    """Blank rows and `#` or `//` comments are left out. Titles and a header are still rows."""
    content = text.content
    check_count(text.name, content.count("\n"), MAX_ENTRIES, "lines")
    if "#" in content or "//" in content or "```" in content:
        content = _COMMENT.sub(r"\1", content)
    lines = content.split("\n")
    separator = _separator([*filter(str.strip, lines)][-200:])
    if excel_hint := re.fullmatch(r'(?i)"?sep=([^"])"?[ \t]*', lines[0]):
        separator, lines[0] = excel_hint[1], ""
    if '"' in content:
        return Table(text, _quoted_rows(lines, separator, text.name), separator)
    cut = str.split if separator == SPACE else lambda line: trimmed(line.split(separator))
    return Table(text, (row for row in enumerate(map(cut, lines), 1) if row[1]), separator)


def trimmed(cells: list[str]) -> list[str]:
    cells = list(map(str.strip, cells))
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _separator(last_lines: list[str]) -> str:
    """The most trusted separator that most lines have. The last lines are past any title."""
    lines = [re.sub('"[^"]*"', "x", line[:2000]).strip(" ") for line in last_lines]
    spaced = [re.sub(r"(?<=\d),(?=\d)", "", line) for line in lines]
    # In `crane 0,5` the comma is the number's own.
    if all("," not in line and SPACE in line for line in spaced[len(spaced) // 2 :]):
        lines = spaced
    counts = {mark: sum(mark in line for line in lines) for mark in _MARKS + SPACE}
    most = max(counts.values())
    if most * 2 >= len(lines):
        return next((mark for mark in _MARKS if counts[mark] * 2 > most), SPACE)
    return max(filter(counts.get, _MARKS), key=counts.__getitem__, default=SPACE)


def _quoted_rows(lines: list[str], separator: str, name: str) -> Iterator[Row]:
    # The reader asks for the added line only after the last row, or inside an open quotation.
    source = (line.strip(" ") + "\n" for line in [*lines, ""])
    reader, number = csv.reader(source, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if cells := trimmed(cells):
                if reader.line_num > len(lines):
                    raise csv.Error
                yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        problem = "a quotation mark is never closed, or a cell is huge"
        raise BadFileError(f"{name}, line {number}: {problem}") from None
