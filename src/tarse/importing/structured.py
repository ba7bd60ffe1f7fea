"""JSON, and arrays in a program's source, as a table. An object is a tuple of its pairs."""

import json
import re
from collections import Counter
from typing import Any

from tarse.calls.errors import BadFileError
from tarse.calls.limits import MAX_SOURCE
from tarse.importing.delimited import trimmed
from tarse.importing.table import MOST_COLUMNS, Table, check_count, has_title
from tarse.importing.text import Text
from tarse.importing.weights import number_text

_COMMENT = r"(?:#|//|```).*+|/\*(?s:.*?)(?:\*/|\Z)"
_GAP = rf"(?:\s++|{_COMMENT})*+"
_JSON = rf'{_GAP}(?:\{{\s*+["}}]|\[{_GAP}(?:["\[\]{{\d]|null|$))'
# `export default [`, an assignment such as `const WORDS: string[] = [`, or `['cigar', `.
_SOURCE = (
    r"(?m)^[ \t]*+(?:export default|[A-Za-z_$][\w$ .:<>\[\]&;*']{0,80}=)[\w\s&:.<>\[\]!(]{0,40}"
    rf"""[\[({{]{_GAP}(?:["'\d]|\w+:)|\A{_GAP}[\[({{]?\s*+'[^'\n]*+'\s*+[,\]]"""
)
_ITEM = r""""[^"\n]*+"|'[^'\n]*+'|\d++"""
_TOKEN = rf"""{_COMMENT}|["']?(\w++)["']?[ \t]*+[=:]|((?:{_ITEM})(?:{_GAP},{_GAP}(?:{_ITEM}))*+)"""
_DAY_KEY = r"^#?\d|\d{4}"
_FIELD = r"(.* )?(date|day|number|id|weight|freq|frequency|probability|guesses|answer)"
_MOST_FIELDS = 16


def structured_table(
    text: Text, limit: int, flat: bool = True, nested: bool = False
) -> Table | None:
    """None if the text is neither. Unless `flat`, an array of bare strings holds no entries.

    With `nested`, an array or an object in a cell gives its values, with spaces between them.
    """
    content, part, strays = text.content, text.part, list[str]()
    if not ((is_json := re.match(_JSON, content)) or re.search(_SOURCE, content[:100_000])):
        return None
    check_count(text.name, content.count("[") + content.count("{"), limit, "arrays and objects")
    check_count(text.name, content.count(","), limit * 4, "values")
    check_count(text.name, 0 if is_json else len(content), MAX_SOURCE, "characters of source")
    data = _json(text) if is_json else _arrays(content, strays)
    while type(data) is tuple and not _is_record(data) and (inner := _collections(data, flat)):
        key, _, deeper = (part, "", "") if part in inner else part.partition("#")
        if len(inner) > 1 and key not in inner:
            keys, picked = list(inner)[:8], text.name.removesuffix(f"#{part}")
            fix = f"pick one by its key, as in {picked + '#' + keys[0]!r}"
            raise BadFileError(f"{text.name} has several lists, {str(keys)[1:-1]}: {fix}")
        data, part = (inner[key], deeper) if key in inner else (next(iter(inner.values())), part)
    if type(data) is tuple and not _is_record(data):  # keyed by word, date or number
        data = [(("", key), *(v if type(v) is tuple else [(" ", v)])) for key, v in data]
    records = data if type(data) is list else [data]
    keys = [*{key: 0 for each in records if type(each) is tuple for key, _ in each}][:MOST_COLUMNS]
    rows = enumerate((_cells(record, keys, nested) for record in records), 1)
    table = Table(text._replace(part=part), rows, header=keys)
    for number, stray in enumerate(() if text.part else strays, len(records) + 1):
        table.skip(number, stray, "as outside any array", doubtful=True)
    return table


def strict_json(content: str) -> str:
    """JSON without the comment lines, fences and trailing commas that people leave in it."""
    return re.sub(r"(?m)^[ \t]*+(?:#|//|```).*|,(?=\s*+[\]}])", "", content)


def _json(text: Text) -> Any:
    """One document, or an array of them if there are several. Numbers stay text."""
    content = strict_json(text.content)
    decoder = json.JSONDecoder(parse_int=str, parse_constant=str, object_pairs_hook=tuple)
    end, documents = 0, []
    try:
        while start := re.compile(r"\S").search(content, end):
            document, end = decoder.raw_decode(content, start.start())
            documents.append(document)
    except json.JSONDecodeError as error:
        place = f"{text.name}, line {error.lineno}, column {error.colno}"
        raise BadFileError(f"{place}: not valid JSON: {error.msg}") from None
    except RecursionError:
        raise BadFileError(f"{text.name} is nested too deeply") from None
    return documents[0] if len(documents) == 1 else documents


def _arrays(content: str, strays: list[str]) -> Any:
    """In any language, literals with commas between them are an array. Lone ones are `strays`."""
    content = re.sub(r"\\u((?!d[89a-f])[\da-f]{4})", lambda code: chr(int(code[1], 16)), content)
    arrays: dict[str, list[str]] = {}
    name = ""
    for token in re.finditer(rf"{_TOKEN}|\w++", content):
        name = token[1] or name
        found = re.findall(f"{_COMMENT}|({_ITEM})", token[2]) if token[2] else []
        if len(items := [item if item.isdigit() else item[1:-1] for item in found if item]) > 1:
            arrays[name if name and name not in arrays else str(len(arrays) + 1)] = items
        else:
            strays += items
    return tuple(arrays.items()) or [""]


def _collections(members: Any, flat: bool) -> dict[str, Any]:
    """The members of an object that could hold its entries, if it is only a wrapper."""
    lists = {k: v for k, v in members if type(v) is list and v and (flat or type(v[0]) is not str)}
    objects = {key: value for key, value in members if type(value) is tuple and value}
    if not lists and (any(re.search(_DAY_KEY, key) for key, _ in members) or _are_entries(objects)):
        return {}
    return lists | {k: v for k, v in objects.items() if re.search(_DAY_KEY, v[0][0])} or objects


def _are_entries(objects: dict[str, Any]) -> bool:
    """Whether objects are each one entry's fields, as in `{"cigar": {"date": ...}}`, not lists."""
    fields = Counter(key for members in objects.values() for key, _ in members)
    shared = [key for key, count in fields.items() if count * 2 > len(objects)]
    few = len(fields) <= _MOST_FIELDS
    return few and bool(shared) and (has_title(shared, _FIELD) or len(objects) > len(fields) + 1)


def _is_record(members: Any) -> bool:
    named = (value for key, value in members if key.lower() in ("solution", "answer", "word"))
    return any(type(value) is str and value.isalpha() for value in named)


def _cells(record: Any, keys: list[str], nested: bool) -> list[str]:
    values = list(map(dict(record).get, keys)) if type(record) is tuple else record
    values = values if type(values) is list else [values]
    return trimmed([_cell(value, nested) for value in values]) or [""]


def _cell(value: Any, nested: bool) -> str:
    """What is no text or number is blank, unless `nested` values are wanted."""
    if type(value) is str:
        return value
    if type(value) is float:
        return number_text(value)
    if nested and type(value) in (list, tuple):
        inner = value if type(value) is list else [each for _, each in value]
        return " ".join(_cell(each, nested) for each in inner)
    return str(value).lower() if nested and type(value) is bool else ""
