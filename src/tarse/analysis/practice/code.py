"""A word as a code for a link. It keeps the word from a glance, and is no secret from a program."""

from contextlib import suppress
from hashlib import blake2b
from itertools import cycle

from tarse.calls.errors import BadOptionError

_VERSION = "1"
_CHECK_BYTES = 3


def code_of(word: str) -> str:
    """The version, and then in hexadecimal a checksum and the word, scrambled by that."""
    check = blake2b(word.encode(), digest_size=_CHECK_BYTES).digest()
    return _VERSION + (check + _scrambled(word.encode(), check)).hex()


def word_of(code: str) -> str:
    code = code.strip().lower()
    with suppress(ValueError):
        data = bytes.fromhex(code[len(_VERSION) :])
        word = _scrambled(data[_CHECK_BYTES:], data[:_CHECK_BYTES]).decode()
        if code_of(word) == code:
            return word
    message = f"`code` {code!r:.40} is cut short or mistyped, or is of a later tarse"
    raise BadOptionError(message).about(option="code")


def _scrambled(data: bytes, key: bytes) -> bytes:
    """It is its own inverse."""
    return bytes(byte ^ mask for byte, mask in zip(data, cycle(blake2b(key).digest())))
