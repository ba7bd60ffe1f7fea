"""From an export, in whatever form it comes, to its results."""

import os
import re
from typing import BinaryIO

from tarse.calls import options
from tarse.calls.limits import MAX_CHAT_BYTES
from tarse.importing.chats.records import Chat, Result, Skipped
from tarse.importing.text import Text, decode_text, read_text
from tarse.rules.share import find_shares

# A path, the bytes of a file, or an open file. Pasted text comes as an `io.StringIO`.
Export = options.Path | bytes | BinaryIO


def read_chat(source: Export, encoding: str | None = None) -> Chat:
    if isinstance(source, str | os.PathLike):
        return _pasted(read_text(source, encoding, MAX_CHAT_BYTES))
    data = source if isinstance(source, bytes) else source.read(MAX_CHAT_BYTES)
    return _pasted(decode_text(data.encode() if isinstance(data, str) else data, "the chat"))


def _pasted(text: Text) -> Chat:
    lines = text.content.split("\n")
    results: dict[tuple[str, int], Result] = {}
    skipped = []
    for share, fault, line, _ in find_shares(text.content):
        sender = re.match(r"([^:]+): ", lines[line - 1])
        player, number = sender[1] if sender else None, share.number
        if fault or player is None or number is None:
            reason = fault or "it has no sender or no number"
            skipped.append(Skipped("unreadable", reason, player, number, line))
        elif (player, number) in results:
            skipped.append(Skipped("repeat", "that day is counted already", player, number, line))
        else:
            result = Result(player, number, share.score, share.hard, share.patterns, line)
            results[player, number] = result
    return Chat(text.name, "text", tuple(results.values()), tuple(skipped), text.notes)
