"""A file as rows of cells: its titles, its columns, and the account of what was skipped."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from tarse.calls.errors import BadFileError, TooLargeError
from tarse.importing.text import Text

Row = tuple[int, list[str]]  # a line or item number, and its cells with no empty one at the end
Entry = tuple[int, str, str]  # of a list: its row's number, its word cell and its weight cell

MOST_COLUMNS = 64  # any further ones are never the word, the weight or the date
# A reader that fails to understand more entries than both of these has mistaken the format.
_DOUBTFUL_SHARE, _DOUBTFUL_COUNT = 0.1, 3


def has_title(cells: Sequence[str], *titles: str) -> bool:
    """Whether the words of any cell, in lower case and split by spaces, match any of `titles`."""
    texts = (" ".join(re.findall(r"[^\W\d_]+", cell.lower())) for cell in cells)
    return any(map(re.compile("|".join(titles)).fullmatch, texts))


def cropped(rows: Iterable[Row], width: int = 100) -> list[Row]:
    return [(number, [cell[:width] for cell in cells[:MOST_COLUMNS]]) for number, cells in rows]


def cell_of(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def check_count(name: str, count: float, limit: int, what: str = "entries") -> None:
    if count > limit:
        raise TooLargeError(f"{name} has more than the limit of {limit:,} {what}")


class Table:
    """`rows`, which are read once, and a `sample` of the first, cropped, to show the layout.

    A delimited file has a `separator` and lines. Any other has items, and keys as its `header`.
    """

    def __init__(
        self, text: Text, rows: Iterator[Row], separator: str = "", header: Sequence[str] = ()
    ) -> None:
        self.name, self.part, self.notes = text.name, text.part, list(text.notes)
        self.separator, self.header, self.unit = separator, header, "line" if separator else "item"
        first = list(islice(rows, 2000))
        self.rows, self.sample = chain(first, rows), cropped(first)
        self._skipped = Counter[tuple[str, bool]]()
        self._firsts: dict[str, str] = {}

    def drop_titles(self, is_title: Callable[[list[str]], bool], *titles: str) -> None:
        """Skip the rows above the first entry. The last that names a column is the header."""
        above: list[Row] = []
        while self.separator and self.sample and len(above) < 20 and is_title(self.sample[0][1]):
            above.append(self.sample.pop(0))
            next(self.rows, None)
        width = max((len(cells) for _, cells in self.sample[:10]), default=0)
        for number, cells in reversed(above):
            named = has_title(cells, *titles) and (len(cells) > 1) == (width > 1)
            fits = 1 < len(cells) == width and not any(cell[:1].isdigit() for cell in cells)
            if not self.header and (named or fits):
                self.header = cells
                above.remove((number, cells))
        for number, cells in above:
            self.skip(number, " ".join(cells), "as a title")

    def titled(self, column: int, *titles: str) -> bool:
        return has_title([cell_of(self.header, column)], *titles)

    def holding(self, test: Callable[[str], object], *titles: str) -> list[int]:
        """The columns that ever pass `test` and have the earliest title, or that mostly pass."""
        counts = Counter(i for _, row in self.sample for i, cell in enumerate(row) if test(cell))
        titled = ([i for i in sorted(counts) if self.titled(i, title)] for title in titles)
        most = max(counts.values(), default=0)
        return next(filter(None, titled), [i for i in sorted(counts) if counts[i] * 2 > most])

    def only(self, columns: list[int], what: str, pickable: bool = False) -> int | None:
        """The one column of `columns`, or the one that `FILE#part` picks."""
        if pickable and self.part:
            if self.part not in self.header:
                raise BadFileError(f"{self.name}: there is no array or column {self.part!r}")
            return self.header.index(self.part)
        if len(columns) > 1:
            both = " and ".join(repr(cell_of(self.header, i)[:40] or i + 1) for i in columns[:2])
            fix = f"give only one the title {what!r}" + ", or pick one as FILE#TITLE" * pickable
            raise BadFileError(f"{self.name}: columns {both} could each be the {what}: {fix}")
        return columns[0] if columns else None

    def fault(self, number: int, problem: str) -> BadFileError:
        notes = "".join(f" ({note})" for note in self.notes)  # a wrong encoding may be the cause
        return BadFileError(f"{self.name}, {self.unit} {number}: {problem}{notes}")

    def skip(self, number: int, entry: str, reason: str, doubtful: bool = False) -> None:
        self._skipped[reason, doubtful] += 1
        if reason not in self._firsts:
            self._firsts[reason] = f"{self.unit} {number}, {entry[:40]!r}"

    def account(self, read: int, what: str) -> list[str]:
        """The notes on a file of which `read` entries were kept, if it was understood."""
        total, reasons = read + self._skipped.total(), []
        for (reason, doubtful), count in self._skipped.items():
            if doubtful and count > max(_DOUBTFUL_SHARE * total, _DOUBTFUL_COUNT):
                problem = f"{count:,} of {total:,} entries would be skipped {reason}: too many"
                raise BadFileError(f"{self.name}, {self._firsts[reason]}: {problem}")
            reasons.append(f"{count:,} {reason} ({'from ' * (count > 1)}{self._firsts[reason]})")
        summary = f"read {read:,} {what}{'s' * (read != 1)} and skipped {'; '.join(reasons)}"
        return [*self.notes, f"{self.name}: {summary}"] if reasons else self.notes
