"""Games from wherever they come: a file of any format, or a program's own list."""

import os
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, BinaryIO, NamedTuple

from tarse.calls import options
from tarse.calls.errors import BadFileError, InputError
from tarse.calls.limits import MAX_GAMES_BYTES, MAX_PLAYED_GAMES
from tarse.importing.games import GameWords, table_games
from tarse.importing.journal_format import (
    FORMAT,
    WrittenGame,
    is_journal,
    journal_game,
    journal_objects,
    object_game,
)
from tarse.importing.table import check_count
from tarse.importing.text import Text, check_size, decode_text, file_name, read_text
from tarse.rules.moves import Moves

# A path, an open binary file, or games: each a line of a table, its moves, or a journal's object.
Games = options.Path | BinaryIO | Iterable[Moves | Mapping[str, Any]]
_EXPORTED = f'{{"format": "{FORMAT}"'.encode()


class WrittenGames(NamedTuple):
    name: str
    games: list[WrittenGame]
    notes: Sequence[str] = ()

    def fault(self, place: str, problem: object) -> BadFileError:
        return BadFileError(f"{self.name}, {place}: {problem}")


def read_games(source: Any, words: GameWords, encoding: str | None, stored: bool) -> WrittenGames:
    """In a journal that is `stored`, a malformed game has its `fault`, and refuses no other."""
    if isinstance(source, str | bytes | os.PathLike):
        text = read_text(os.fsdecode(source), encoding, MAX_GAMES_BYTES)
    elif hasattr(source, "read"):
        text = _opened(source, "utf-8" if stored else encoding)
    else:
        return _in_memory(source, words)
    if is_journal(text):
        found = _journal(text, stored)
    else:
        found = WrittenGames(text.name, *table_games(text, words))
    check_count(text.name, len(found.games), MAX_PLAYED_GAMES, "games")
    return found


def _opened(file: Any, encoding: str | None) -> Text:
    name, data = file_name(str(getattr(file, "name", "the file"))), file.read(MAX_GAMES_BYTES + 1)
    check_size(name, len(data), MAX_GAMES_BYTES)
    if isinstance(data, str):
        data, encoding = data.encode(errors="replace"), "utf-8"
    # An export is UTF-8 by its format, so the static site needs no download to read one.
    return decode_text(data, name, encoding or ("utf-8" if data.startswith(_EXPORTED) else None))


def _journal(text: Text, stored: bool) -> WrittenGames:
    found, objects = WrittenGames(text.name, [], text.notes), journal_objects(text)
    check_count(text.name, len(objects), MAX_PLAYED_GAMES, "games")
    if not objects and not stored:
        raise BadFileError(f"{text.name} has no games")
    for number, fields in enumerate(objects, 1):
        try:
            found.games.append(journal_game(fields, place := f"game {number}"))
        except InputError as error:
            if not stored:
                raise found.fault(place, error) from None
            found.games.append(WrittenGame(place, (), fault=str(error)))
    return found


def _in_memory(source: Any, words: GameWords) -> WrittenGames:
    listed = isinstance(source, Iterable) and not isinstance(source, Mapping)
    options.expect("games", source, listed, "a path, an open file or an iterable of games")
    items, found = list(islice(source, MAX_PLAYED_GAMES + 1)), WrittenGames("`games`", [])
    check_count(found.name, len(items), MAX_PLAYED_GAMES, "games")
    options.expect("games", items, items, "one game or more")
    for number, item in enumerate(items, 1):
        try:
            found.games.append(_item(item, place := f"game {number}", words))
        except InputError as error:
            raise found.fault(place, str(error).removeprefix("it, line 1: ")) from None
    return found


def _item(item: Any, place: str, words: GameWords) -> WrittenGame:
    if isinstance(item, Mapping):
        return object_game(item, place)
    options.expect("games", item, isinstance(item, Iterable), "text, moves or a mapping for each")
    parts = [item] if isinstance(item, str) else item
    pieces = (part if isinstance(part, tuple | list) else [part] for part in parts)
    line = " ".join(str(piece) for part in pieces for piece in part)
    games, _ = table_games(Text("it", " ".join(line.split())), words, bare=True)
    return games[0]._replace(place=place)
