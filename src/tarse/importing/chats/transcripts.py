"""Chats in plain text: WhatsApp's exports, and `Name: share` as people paste it.

A message's date and time only show where it starts. They are never read, so any locale will do.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, pairwise

from tarse.calls.cancel import check_cancelled
from tarse.importing.chats.counting import plain_name
from tarse.importing.chats.posts import Post, Posts, may_have_result, posts_in
from tarse.importing.text import Text

_DATE = r"\d{1,4}+ [-/.年년]\ ? \d\d?+ [-/.月월]\ ? \d{1,4}+"
_TIME = r"\d\d?+ (?: [:.] | \ h\  ) \d\d (?: [:.]\d\d )?+"
_WORDS = r"[^\d\n\[\]]{0,20}?"  # such as `, `, ` klo `, ` p. m.` or ` 오후 `
_STAMP = rf"(?: {_DATE} {_WORDS} {_TIME} | {_TIME} {_WORDS} {_DATE} ) {_WORDS}"
_LINE = r"^ [\ \t\u061c\u202a-\u202e\u2066-\u2069]*+"
# A name has no score or square in it, and is not the label of a line of share text.
_NAME = r"""(?! > | Guesses: | [^:\n]*? (?: [\dX]/6\b | [⬛⬜🟨🟦🟩🟧] ) | (?i:wordle) \W*+ [:\d] )
            [^:\n]{1,100}+ : (?= \s | $ | (?i:wordle) )"""

_FLAGS = re.MULTILINE | re.VERBOSE
_PASTED = re.compile(rf"{_LINE} (?= {_NAME} )", _FLAGS)
_STAMPED = [
    re.compile(rf"{_LINE} {form}", _FLAGS)
    for form in (
        rf"{_STAMP} (?: \s[-–]\s | :\  )",  # Android
        rf"\[ {_STAMP} \]",  # iPhone
        rf"\[ [^\[\]\n]{{0,30}}? {_TIME} [^\[\]\n]{{0,30}} \]",  # messages copied from the app
    )
]
_FIRST_PASTED = re.compile(rf"{_LINE} {_NAME} \s*+ (?i:wordle)", _FLAGS)
# An iPhone puts `~` before the name of somebody who is not a contact.
_SENDER = re.compile(r"[^\S\n]*+(?:~[^\S\n]?)?(.{1,100}?)(?::(?=\s|$|(?i:wordle))|：)")
_SAMPLE = 100_000


def stamp_of(content: str) -> re.Pattern[str] | None:
    """How the first message starts. A stamp of any other kind is then part of a quotation."""
    found = (form.search(content, 0, _SAMPLE) for form in (*_STAMPED, _FIRST_PASTED))
    first = min(filter(None, found), key=lambda match: match.start(), default=None)
    return first.re if first and first.re in _STAMPED else None


def read_transcripts(texts: Sequence[Text]) -> Posts:
    return Posts([post for text in texts for post in _posts(text.content, text.part)])


def _posts(content: str, file: str) -> Iterator[Post]:
    starts = (match.span() for match in (stamp_of(content) or _PASTED).finditer(content))
    line, counted_to, cleaned = 1, 0, cache(plain_name)
    spans = pairwise(chain([(0, 0)], starts, [(len(content), 0)]))
    for count, ((_, start), (end, _)) in enumerate(spans):
        if not may_have_result(text := content[start:end]):
            continue
        check_cancelled()
        line, counted_to = line + content.count("\n", counted_to, start), start
        sender = None
        # What stands before the first message has no sender, and nor have WhatsApp's own notices.
        if count and (named := _SENDER.match(text)):
            sender, text = cleaned(named[1]) or None, text[named.end() :]
        yield from posts_in(text, sender, line, file, spans=True)
