"""Writing to the terminal: JSON, notices, colours and tables.

Everything is plain text with a few escape codes, and no markup, so a user's words stay words.
"""

import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TextIO

import tarse

_STYLES = {
    "bold": "1",
    "dim": "2",
    "red": "31",
    "green": "32",
    "yellow": "33",
    "G": "1;38;5;231;48;5;28",
    "Y": "1;38;5;16;48;5;178",
    "B": "1;38;5;231;48;5;240",
}
_ESCAPE = "\x1b\\[[0-9;]*m"
_BAR_WIDTH = 30


def prepare_streams() -> None:
    """Let no character stop the program, whatever the terminal's encoding."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # the program was started with it closed
            setattr(sys, name, io.StringIO())
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if sys.platform == "win32":
        # There, pipes and files default to a legacy code page, and a console to no escape codes.
        from colorama import just_fix_windows_console

        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and "PYTHONIOENCODING" not in os.environ:
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
        just_fix_windows_console()


def print_json(document: Mapping[str, object]) -> None:
    import json

    print(json.dumps(document, allow_nan=False))


def show(result: Any, form: str, text: Callable[[Any], str], rows: str = "") -> None:
    """A result on standard output, and then its notices, so that a refusal is a single line.

    `rows` is the key of its table, for CSV.
    """
    if form == "json":
        print_json(result.to_dict())
    elif form == "csv":
        print_csv(result.to_dict()[rows])
    else:
        print(text(result), flush=True)
    announce(getattr(result, "notices", ()))


def print_csv(rows: Sequence[Mapping[str, Any]], header: Sequence[str] = ()) -> None:
    """A list of words is one cell, and a nested table is left out."""
    import csv

    def cell(value: Any) -> Any:
        if isinstance(value, list):
            value = " ".join(
                each if isinstance(each, str) else each.get("word", "") for each in value
            )
        # A spreadsheet would take a word of a list of sums for a formula.
        return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@")) else value

    left_out = ("results", "notices", "notes", "summary")
    keys = header or [
        key
        for key, value in next(iter(rows), {}).items()
        if key not in left_out and not isinstance(value, dict)
    ]
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerows([keys, *([cell(row.get(key)) for key in keys] for row in rows)])


def announce(notices: "Iterable[tarse.Notice]") -> None:
    for each in notices:
        notice(with_flags(each.message))


def with_flags(message: str) -> str:
    """The library names an option by its keyword, in backticks."""
    if "`" not in message:
        return message
    flags = {"start": "from", "end": "to"}
    keyword = r"(?<![^ ])`([a-z_]+)`(?![^ :;,.])"
    return re.sub(keyword, lambda m: "--" + flags.get(m[1], m[1]).replace("_", "-"), message)


def error_text(error: tarse.TarseError) -> str:
    return with_flags(f"{error}; {error.hint}" if error.hint else str(error))


def notice(text: str) -> None:
    """One line on standard error, which a terminal gets broken between words."""
    line = printable(text)
    print(paragraph(line) if is_terminal(sys.stderr) else line, file=sys.stderr, flush=True)


def printable(text: str) -> str:
    """`text` on one line, with its control characters spelled out."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def uses_color() -> bool:
    return (
        is_terminal(sys.stdout)
        and not os.environ.get("NO_COLOR")
        and os.environ.get("TERM") != "dumb"
    )


def styled(text: str, style: str) -> str:
    """`text` for standard output in bold, dim, red, green or yellow, or as a G, Y or B tile."""
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if uses_color() and text else text


def symbol(fancy: str, plain: str) -> str:
    """`fancy` where standard output can encode it."""
    try:
        fancy.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return plain
    return fancy


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """Such as `1 word` or `2,309 words`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def percent(share: float) -> str:
    """A share that rounds to 0% or 100% only when it is exactly that."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{share:.0%}" if share in (0, 1) else f"{share:.1%}"


def points(score: float) -> str:
    """A skill or a luck. A half rounds up, as in a review's summary."""
    return str(int(score + 0.5))


def table(header: Sequence[str], rows: Iterable[Sequence[str]], align: str = "<") -> str:
    """Columns of text, which may be `styled`. `align` has `<` or `>` for each; the rest are `>`."""
    lines = [[styled(title, "dim") for title in header]] if header else []
    lines += map(list, rows)
    widths = [max(map(width_of, column)) for column in zip(*lines, strict=True)]

    def padded(cell: str, column: int) -> str:
        padding = " " * (widths[column] - width_of(cell))
        return cell + padding if align[column : column + 1] == "<" else padding + cell

    return "\n".join("  ".join(map(padded, line, range(len(line)))).rstrip() for line in lines)


def histogram(won: Mapping[int, int], lost: int, chances: Mapping[int, float] | None = None) -> str:
    """A bar for each number of guesses, with its games and its share of them, or its chance."""
    counts = {n: won.get(n, 0) for n in range(min(won, default=1), max(won, default=0) + 1)}
    counts |= {0: lost} if lost else {}
    shares = {n: count / sum(counts.values()) for n, count in counts.items()}
    if chances is not None:
        shares = {n: chances.get(n, 0) if n else 1 - sum(chances.values()) for n in counts}
    rows = []
    for n, count in counts.items():
        length = max(round(shares[n] / max(shares.values()) * _BAR_WIDTH), min(count, 1))
        bar = styled(symbol("█", "#") * length, "green" if n else "red")
        rows.append([str(n or "lost"), f"{count:,}", percent(shares[n]), bar])
    return table((), rows, ">>><")


def width_of(text: str) -> int:
    """The columns that `text` takes up in a terminal."""
    if "\x1b" in text:
        text = re.sub(_ESCAPE, "", text)
    if text.replace("✓", "").isascii():  # that mark is in most replies, and Rich is slow to load
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def terminal_width() -> int:
    try:
        return os.get_terminal_size().columns or 80
    except OSError:
        return 80


def wrapped(items: Sequence[str], indent: int = 0, separator: str = "  ") -> str:
    """Items in lines as wide as the terminal, each line after the first indented."""
    room = min(terminal_width(), 100) - indent
    lines: list[list[str]] = []
    used = room
    for item in items:
        used += len(separator) + width_of(item)
        if used > room:
            lines.append([])
            used = width_of(item)
        lines[-1].append(item)
    return ("\n" + " " * indent).join(separator.join(line) for line in lines)


def paragraph(text: str) -> str:
    """Prose, broken between words at a terminal. Elsewhere it stays one line."""
    return wrapped(text.split(), separator=" ") if is_terminal(sys.stdout) else text
