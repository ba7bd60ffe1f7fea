"""The messages of an export in JSON, one at a time and each with its line."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from tarse.calls.cancel import check_cancelled
from tarse.calls.errors import BadFileError
from tarse.importing.text import Text

Fields = dict[str, Any]
T = TypeVar("T")

# Within a string these quotes would be escaped, so no message can pass for the key.
MESSAGES = re.compile(r'(?m)(?:\A\s*|^)\[(?=\s*[{\]])|"messages"\s*:\s*\[')
_BETWEEN = re.compile(r"[\s,]*")
# Telegram writes a control character as `\x07`, which is not JSON.
_BYTE_ESCAPE = re.compile(r"\\x[01][0-9A-F]")
_DECODER = json.JSONDecoder(strict=False)


def messages_in(texts: Iterable[Text]) -> Iterator[tuple[Fields, int, str]]:
    """Each with its line and its file."""
    return ((fields, line, text.part) for text in texts for fields, line in _objects_in(text))


def member(fields: object, key: str, kind: type[T]) -> T:
    """An object's member, or an empty one where the export has none of that kind."""
    value = fields.get(key) if isinstance(fields, dict) else None
    return value if isinstance(value, kind) else kind()


def _objects_in(text: Text) -> Iterator[tuple[Fields, int]]:
    """The objects of the file's own array, or else of each array called `messages`."""
    content = _BYTE_ESCAPE.sub(r"\\u0020", text.content)
    at, line, counted_to = 0, 1, 0
    while array := MESSAGES.search(content, at):
        at = array.end()
        while not content.startswith("]", at := _past_commas(content, at)):
            check_cancelled()
            line, counted_to = line + content.count("\n", counted_to, at), at
            try:
                fields, at = _DECODER.raw_decode(content, at)
            except (ValueError, RecursionError) as error:
                place = f"{text.name}, line {getattr(error, 'lineno', line)}"
                raise BadFileError(f"{place}: the JSON is damaged or cut short") from None
            if isinstance(fields, dict):
                yield fields, line


def _past_commas(content: str, at: int) -> int:
    between = _BETWEEN.match(content, at)
    return between.end() if between else at
