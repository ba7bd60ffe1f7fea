"""The one place where a user's file becomes text."""

import os
from typing import NamedTuple

from tarse.calls.errors import BadFileError, BadOptionError, TooLargeError
from tarse.calls.limits import MAX_FILE_BYTES

# Given every code page to choose from, chardet misreads a third of short Western lists.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 cp1251"
_DOCUMENTS = (b"%PDF-", b"{\\rtf")  # these can pass for text
_LINE_ENDS = dict.fromkeys(["\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029"], "\n")
# Byte-order marks, DOS's end of file, and what comes along unseen with text copied from a page.
_INVISIBLE = dict.fromkeys("\ufeff\x1a\u200b\u200e\u200f\u2060\xad", "")


class Text(NamedTuple):
    name: str
    content: str  # in `\n` lines
    notes: tuple[str, ...] = ()
    part: str = ""  # the array or column that `FILE#part` picks; `#` also joins nested keys


def file_name(path: "str | os.PathLike[str]") -> str:
    """A path as it stands in a one-line message."""
    return name if (name := os.fspath(path)) and name.isprintable() else repr(name)


def read_text(
    path: "str | os.PathLike[str]", encoding: str | None = None, limit: int = MAX_FILE_BYTES
) -> Text:
    """A file or pipe of at most `limit` bytes."""
    name, path, part = file_name(path), os.path.expanduser(path), ""
    if not os.path.exists(path):
        marks = [at for at, mark in enumerate(path) if mark == "#" and os.path.isfile(path[:at])]
        path, part = (path[: marks[-1]], path[marks[-1] + 1 :]) if marks else (path, "")
    return decode_text(read_bytes(path, name, limit), name, encoding)._replace(part=part)


def read_bytes(path: "str | os.PathLike[str]", name: str, limit: int) -> bytes:
    try:
        with open(path, "rb") as file:
            check_size(name, os.fstat(file.fileno()).st_size, limit)
            data = file.read(limit + 1)  # a pipe has no size, so it is read to just past the limit
    except OSError as error:
        raise BadFileError(f"{name}: {(error.strerror or str(error)).lower()}") from None
    check_size(name, len(data), limit)
    return data


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise TooLargeError(f"{name} is larger than the limit of {limit / 1e6:g} MB")


def decode_text(data: bytes, name: str, encoding: str | None = None, chat: bool = False) -> Text:
    """Text that is not blank. A note names a guessed encoding, unless it is Unicode.

    A control character shows that a file is binary, unless it is a `chat`, which may have any.
    """
    notes: tuple[str, ...] = ()
    if encoding is None:
        from chardet import detect

        plain, among = data.replace(b"\x1a", b" "), _ENCODINGS.split()  # DOS's end is not binary
        found = detect(plain, max_bytes=len(data) + 1, include_encodings=among, compat_names=False)
        if (encoding := found["encoding"]) in ("cp1252", "cp1251"):
            notes = (f"{name}: read as {encoding}; if that is wrong, give its `encoding`",)
    try:
        content = data.decode(encoding) if encoding else "\0"
    except LookupError:
        raise BadOptionError(f"`encoding` is {encoding!r}, not a name such as cp1250") from None
    except ValueError as error:
        raise BadFileError(f"{name} is not in {encoding}: {error}") from None
    for old, new in (_LINE_ENDS | _INVISIBLE).items():
        content = content.replace(old, new)
    binary = (0,) if chat else (*range(9), *range(14, 32))
    if data.startswith(_DOCUMENTS) or any(chr(code) in content for code in binary):
        fix = "give the file that the chat's app exports" if chat else "save it as text or CSV"
        raise BadFileError(f"{name} is binary, a spreadsheet or a document: {fix}")
    if not content or content.isspace():
        raise BadFileError(f"{name} is empty")
    return Text(name, content, notes)
