"""The files of an export, from a path, a folder, a zip or memory, within the limit on size."""

import io
import os
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from tarse.calls import options
from tarse.calls.cancel import check_cancelled
from tarse.calls.errors import BadFileError, TooLargeError
from tarse.calls.limits import MAX_CHAT_BYTES
from tarse.importing.text import check_size, file_name, read_bytes

# A path, the bytes of a file, or an open file. Pasted text comes as an `io.StringIO`.
Export = options.Path | bytes | IO[bytes] | IO[str]

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_SUFFIXES = (".txt", ".json", ".html")
# With any other method, `zipfile` unpacks all of a file, whatever size the zip claims for it.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 1


class Files(NamedTuple):
    name: str
    members: dict[str, bytes]  # by their paths within a zip or a folder; a lone file's is ""
    encoding: str | None


def files_of(source: Any, encoding: str | None) -> Files:
    name = "the chat"
    if isinstance(source, str | os.PathLike):
        name, path = file_name(source), os.path.expanduser(source)
        if os.path.isdir(path):
            return Files(name, _in_folder(Path(path), name), encoding)
        data = read_bytes(path, name, MAX_CHAT_BYTES)
    else:
        if hasattr(source, "read"):
            name = file_name(str(getattr(source, "name", name)))
            source = source.read(MAX_CHAT_BYTES + 1)
        options.expect("source", source, isinstance(source, str | bytes), "a path, bytes or a file")
        if isinstance(source, str):
            source, encoding = source.encode(errors="replace"), "utf-8"
        check_size(name, len(data := source), MAX_CHAT_BYTES)
    return Files(name, _in_zip(data, name) if data.startswith(_ZIP) else {"": data}, encoding)


def _in_folder(folder: Path, name: str) -> dict[str, bytes]:
    paths, size = {}, 0
    for path in folder.rglob("*"):
        check_cancelled()
        if _may_be_chat(member := path.relative_to(folder).as_posix()) and os.path.isfile(path):
            paths[member], size = path, size + path.stat().st_size
            check_size(f"the text in {name}", size, MAX_CHAT_BYTES)
    return {
        member: read_bytes(path, file_name(path), MAX_CHAT_BYTES) for member, path in paths.items()
    }


def _in_zip(data: bytes, name: str) -> dict[str, bytes]:
    """Pictures and other attachments are never unpacked, so they do not count against the limit."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if _may_be_chat(entry.filename)]
            size = sum(entry.file_size for entry in entries)
            check_size(f"what {name} unpacks to", size, MAX_CHAT_BYTES)
            if all(e.compress_type in _METHODS and not e.flag_bits & _ENCRYPTED for e in entries):
                return {each.filename: archive.open(each).read(each.file_size) for each in entries}
    except TooLargeError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise BadFileError(f"{name} is a damaged zip: export or download it again") from None
    raise BadFileError(f"{name} has a password or an unusual compression: unzip it first")


def _may_be_chat(member: str) -> bool:
    path = PurePosixPath(member)
    hidden = any(part.startswith((".", "__MACOSX")) for part in path.parts)
    return path.suffix.lower() in _SUFFIXES and not hidden
