"""The fields of the routes that take played games, and the library's arguments for them."""

import base64
import datetime
import io
from collections.abc import Mapping
from typing import Any

from tarse import BadOptionError, Option, read_share
from tarse.calls.limits import MAX_CHAT_BYTES, MAX_GAMES_BYTES
from tarse.rules.calendar import as_day

MAX_FILE_CHARACTERS = (MAX_GAMES_BYTES + 2) // 3 * 4  # in Base64
MAX_CHAT_CHARACTERS = (MAX_CHAT_BYTES + 2) // 3 * 4

TODAY = {"today": Option("day", "the player's own date (default: today in UTC)")}
REVEAL = {"reveal": Option("flag", "show the answer of a lost game")}
GAME = TODAY | {
    "guesses": Option("words", "the words played, in order"),
    "moves": Option("moves", "or each guess with its colours"),
    "answer": Option("text", "the answer, if the player gave it", highest=100),
}
GIVEN = GAME | {
    "share": Option("text", "share text as pasted", highest=10_000),
    "outcome": Option("choice", "how it ended", choices={"won": "", "lost": ""}),
    "practice": Option("flag", "it was no day's puzzle"),
    "played_on": Option("day", "when it was played, which need not be its puzzle's day"),
}
HINTED = {
    "answer": Option("text", "the answer, which makes the clues certain", highest=100),
    "today": Option("day", "or the player's own date, to use the real answer of `date`"),
    "fallback": Option("flag", "give chances if that answer is unknown or does not fit"),
}
PUZZLE = {
    "today": Option("day", "the player's own date (default: yesterday in UTC)"),
    "date": Option("day", "a past puzzle's day"),
    "code": Option("text", "or the code of a word", highest=1000),
    "answer": Option("text", "or the word", highest=100),
    "seed": Option("whole", "or a seed to draw it by"),
}
JOURNAL = TODAY | {
    "text": Option("text", "the journal as the page stores it", highest=MAX_GAMES_BYTES),
    "file": Option("text", "or a file of games, in Base64", highest=MAX_FILE_CHARACTERS),
    "name": Option("text", "of that file, for messages", highest=100),
}
CHAT = {
    "text": Option("text", "a chat, as pasted", highest=MAX_CHAT_BYTES),
    "file": Option("text", "or its export, in Base64", highest=MAX_CHAT_CHARACTERS),
    "name": JOURNAL["name"],
    "start": Option("day", "the first day to count"),
    "end": Option("day", "the last"),
}


def players_day(request: Mapping[str, Any], current: tuple[datetime.date, ...]) -> datetime.date:
    """A request with no `today` may still name any day that has begun somewhere."""
    utc, latest = current[:2]
    if request.get("today"):
        return min(as_day("today", request["today"]), latest)
    shared = read_share(request["share"]).date if request.get("share") else None
    named = shared or as_day("date", request.get("date") or utc)
    if named > latest:
        raise BadOptionError(f"{named} is after tomorrow (UTC), so its answer is a secret")
    return max(named, utc)


def played_in(given: dict[str, Any]) -> list[Any]:
    """Takes the guesses, or the moves, out of a request's fields."""
    guesses, moves = given.pop("guesses", ()), given.pop("moves", ())
    if guesses and moves:
        raise BadOptionError("give `guesses` or `moves`, not both")
    return list(guesses) or [(move["word"], move["pattern"]) for move in moves]


def file_in(given: Mapping[str, Any], text_name: str = "the journal") -> io.BytesIO:
    if ("text" in given) == ("file" in given):
        raise BadOptionError("give either `text` or `file`")
    try:
        data = given["text"].encode() if "text" in given else base64.b64decode(given["file"])
    except ValueError:
        raise BadOptionError("`text` must be valid Unicode, and `file` Base64") from None
    file = io.BytesIO(data)
    file.name = given.get("name") or (text_name if "text" in given else "the file")
    return file


def game_in(given: dict[str, Any]) -> dict[str, Any]:
    """Takes a game, with a journal's keys, out of a request's fields."""
    moves = played_in(given)
    game = {"date": given.pop("date"), "answer": given.pop("answer", None), "guesses": moves}
    if moves and isinstance(moves[0], tuple):
        game["guesses"], game["patterns"] = zip(*moves, strict=True)
    return game
