"""What looks like a result in one message, as far as that message alone can tell."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tarse.importing.chats.records import Why
from tarse.rules.share import ROW_LENGTH, Found, find_shares, has_grid

GUESSES = 6
RECAP = re.compile(r"yesterday['’]?s results", re.IGNORECASE)

# Most messages have none of these, and need no closer look.
_CLUE = re.compile(r"/ ?\d|[🟩🟧🟨🟦]|_square:|Guesses: ")
_QUOTE_MARK = re.compile(
    r"""(?: (?:\A|\n) [\ \t]* > .*        # a quoted line
          | (?:\A|\n) >>> (?s:.*)         # or all the rest of the message
          | (?<!\S) [“"„«‘] [^\S\n]?      # as in a text message's `Liked “Wordle ...”`
          | \d[:.]\d\d .* (?:\]|\ -) \ .+ : \s*  # a message copied with its time and its sender
        ) \Z""",
    re.VERBOSE,
)
_LABEL = re.compile(r"([^\n:]+):\s*\Z")
# Only a person's own words are captured, and not what the game or the chat's app writes.
_WORDS = re.compile(
    r"(?im)wordle(?:bot)?|:\w{,20}_square:|^(?:archive|skill|luck) .*|<[^<>]*>|([^\W\d_]{2})"
)

Verdict = tuple[Why, str]


class Post(NamedTuple):
    """A result, or something like one. It counts for nothing if it has a `verdict`."""

    sender: str | None  # the export's id for them, or else their name
    line: int
    file: str
    verdict: Verdict | None = None
    number: int | None = None
    score: int | None = None
    hard: bool = False
    patterns: tuple[str, ...] = ()
    damaged: bool = False  # its grid had lost a square, and was dropped
    label: str = ""  # the words before a colon that introduce it, which may be somebody's name
    remarked: bool = False  # its message has other words too
    light: bool = False  # its squares are the light theme's
    recap: bool = False  # an app reported it, and its number was worked out


@dataclass
class Posts:
    """All that an export's reader has found."""

    found: list[Post] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)  # of the senders that are ids
    notes: list[str] = field(default_factory=list)


def may_have_result(text: str) -> bool:
    return _CLUE.search(text) is not None


def posts_in(
    text: str, sender: str | None, line: int, file: str, quoted: str = "", spans: bool = False
) -> Iterator[Post]:
    """The message starts at `line` of its file, and if it `spans` lines, they are the file's.

    `quoted` is the reason, if the export itself shows that the text is not the sender's own.
    """
    if not may_have_result(text):
        return
    if not (found := [each for each in find_shares(text) if _is_like_result(each)]):
        if has_grid(text):
            yield Post(sender, line, file, ("unreadable", "it has no line like 'Wordle 1,022 4/6'"))
        elif RECAP.search(text) and f"/{GUESSES}:" in text:
            yield Post(sender, line, file, ("quotation", "it is a copy of a recap, with no day"))
        return
    remarked = any(_WORDS.findall(text))
    light = "⬜" in text or ":white_" in text
    for each in found:
        share, damaged = each.share, _has_lost_a_square(each)
        label = _LABEL.search(each.before)
        yield Post(
            sender,
            line + each.line - 1 if spans else line,
            file,
            ("quotation", quoted) if quoted else _verdict(each, damaged, sender),
            share.number,
            share.score,
            share.hard,
            () if damaged else share.patterns,
            damaged,
            label[1] if label else "",
            remarked,
            light,
        )


def _is_like_result(found: Found) -> bool:
    """`Wordle on 4/18` is a date."""
    share = found.share
    return share.max_guesses == GUESSES or bool(share.patterns) or share.number is not None


def _has_lost_a_square(found: Found) -> bool:
    """Its rows are as many as its score says, and most of them are whole."""
    if not (found.fault and (rows := found.share.patterns)):
        return False
    whole = sum(len(row) == ROW_LENGTH for row in rows)
    return len(rows) == found.share.guesses <= GUESSES and len(rows) / 2 <= whole < len(rows)


def _verdict(found: Found, damaged: bool, sender: str | None) -> Verdict | None:
    share = found.share
    if _QUOTE_MARK.search(found.before):
        return "quotation", "it is quoted"
    if not share.patterns and (not found.leads or "?" in found.after.partition("\n")[0]):
        return "quotation", "it only mentions a game"
    if found.before[-1:].isascii() and found.before[-1:].isalpha():
        return "unreadable", "it is of another game, whose name ends in 'wordle'"
    if share.max_guesses != GUESSES:
        return "unreadable", f"it is of a game of {share.max_guesses} guesses"
    if found.fault and not damaged:
        return "unreadable", found.fault
    if sender is None:
        return "unreadable", "it has no sender"
    return None
