"""Saving the result of a long job to a file that the user named."""

import os
from contextlib import suppress

from tarse.calls.errors import BadFileError, StorageError
from tarse.importing.text import file_name


def check_destination(path: str) -> None:
    """Refuse a hopeless path before the work is done, rather than after."""
    name, target = file_name(path), _target(path)
    folder = os.path.dirname(target)
    if os.path.isdir(target):
        raise BadFileError(f"{name} is a directory, not a file")
    if not os.path.exists(os.path.expanduser(path)) and not os.path.isdir(folder):
        raise BadFileError(f"{name} cannot be written: there is no folder {file_name(folder)}")
    if not _is_stream(path) and not os.access(
        target if os.path.exists(target) else folder, os.W_OK
    ):
        raise BadFileError(f"{name} cannot be written: permission denied")


def file_in(folder: str, name: str) -> str:
    """A file that can be saved, in a folder that is made if need be."""
    try:
        os.makedirs(os.path.expanduser(folder), exist_ok=True)
    except OSError as error:
        raise BadFileError(f"{file_name(folder)} cannot be a folder: {error.strerror}") from None
    check_destination(path := os.path.join(folder, name))
    return path


def save(path: str, text: str) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    target = _target(path)
    partial = f"{target}.{os.getpid()}.partial"
    try:
        if _is_stream(path):
            _write(os.path.expanduser(path), text)
        else:
            _write(partial, text)
            os.replace(partial, target)
    except OSError as error:
        raise StorageError(f"{file_name(path)} cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            os.remove(partial)


def _write(path: str, text: str) -> None:
    with open(path, "w", encoding="utf-8", newline="\n") as file:
        file.write(text)


def _target(path: str) -> str:
    return os.path.realpath(os.path.expanduser(path))


def _is_stream(path: str) -> bool:
    """A pipe or a device, such as /dev/stdout, which must be written to and not replaced."""
    path = os.path.expanduser(path)
    return os.path.exists(path) and not os.path.isfile(path)
