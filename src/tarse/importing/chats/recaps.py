"""The recaps of Discord's Wordle app, with a line like `👑 3/6: <@id> @Name` for each score.

A recap gives neither its puzzle's number nor, for some players, more than a name.
"""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tarse.importing.chats.posts import Post, Verdict
from tarse.rules.calendar import puzzle_number

_SCORE_LINE = re.compile(r"(?m)^[^\w\n]{0,9}(?::\w+: *)?([1-6X])/6(\*?)\**:\**(.+)")
_STREAK = re.compile(r"(\d{1,5})[ -]day streak")
_MENTION = re.compile(r"<@!?(\d+)>|(?<!\S)@")
_ESCAPE = re.compile(r"\\(?=[\W_])")
_UNKNOWN = "Unknown"  # the exporter's name for a user that it could not look up
_MOST_WORDS = 16  # in a name, which has 32 characters at most
_SHARES_TO_MOVE = 3  # one or two can agree with the wrong day by chance


class Recap(NamedTuple):
    number: int | None  # of the day before its timestamp, which is in the exporter's time zone
    streak: int | None  # the group's, which grows by one a day
    scores: list[tuple[str, str, str]]  # the score, a star for hard mode, and the players
    mentioned: Sequence[str | None]
    line: int
    file: str


class Roster:
    """Who has gone by each name."""

    def __init__(self) -> None:
        self._ids: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, key: str, *names: str) -> None:
        for name in filter(None, names):
            self._ids[_ESCAPE.sub("", name)].add(key)

    def players(self, text: str, mentioned: Sequence[str | None]) -> Iterator[str | None]:
        """The id or else the name of each player in a line. It is None where that is in doubt."""
        for at, piece in enumerate(_MENTION.split(_ESCAPE.sub("", text))):
            if at % 2:
                yield from filter(None, [piece])
                continue
            for name in self._names(piece.split()):
                ids = self._ids.get(name) or (set() if name == _UNKNOWN else {name})
                ids = ids.intersection(mentioned) or ids
                yield next(iter(ids)) if len(ids) == 1 else None

    def _names(self, words: list[str]) -> list[str]:
        """Names may have spaces, so words are several names only if each of those is known."""
        names, at = [], 0
        while at < len(words):
            starts = (" ".join(words[at : at + size]) for size in range(_MOST_WORDS, 0, -1))
            if (name := next((each for each in starts if each in self._ids), None)) is None:
                return [" ".join(words)]
            names.append(name)
            at += name.count(" ") + 1
        return names


def recap_of(
    text: str, timestamp: str, mentioned: Sequence[str | None], line: int, file: str
) -> Recap | None:
    if not (scores := _SCORE_LINE.findall(text)):
        return None
    try:
        number = puzzle_number(datetime.date.fromisoformat(timestamp[:10])) - 1
    except ValueError:
        number = None
    streak = _STREAK.search(text)
    return Recap(number, int(streak[1]) if streak else None, scores, mentioned, line, file)


def recap_posts(recaps: Sequence[Recap], roster: Roster, shares: Sequence[Post]) -> list[Post]:
    posts = [
        Post(player, recap.line, recap.file, None, number, _score(score), bool(star), recap=True)
        for recap, number in zip(recaps, _numbers(recaps), strict=True)
        for score, star, names in recap.scores
        for player in roster.players(names, recap.mentioned)
    ]
    days = _days_off(posts, shares)
    posts = [p if p.number is None else p._replace(number=p.number + days) for p in posts]
    return [post._replace(verdict=_verdict(post)) for post in posts]


def _score(text: str) -> int | None:
    return int(text) if text.isdigit() else None


def _numbers(recaps: Sequence[Recap]) -> list[int | None]:
    """A recap comes when the next day's first player does, so now and then on another date.

    The recaps of one streak therefore vote on the day on which it began.
    """
    numbers = [recap.number for recap in recaps]
    runs: list[list[tuple[int, int, int]]] = []  # each recap's index, streak and first day
    for at, (number, streak, *_) in enumerate(recaps):
        if number is None or streak is None:
            continue
        _, last_streak, last_start = runs[-1][-1] if runs else (0, streak, 0)
        if streak <= last_streak or abs(number - streak - last_start) > 1:
            runs.append([])
        runs[-1].append((at, streak, number - streak))
    for run in runs:
        [(start, _)] = Counter(start for _, _, start in run).most_common(1)
        for at, streak, _ in run:
            numbers[at] = start + streak
    return numbers


def _days_off(posts: Sequence[Post], shares: Sequence[Post]) -> int:
    """An export made in a distant time zone is a day off throughout, as pasted shares can show."""
    scores = {(each.sender, each.number): each.score for each in shares if not each.verdict}

    def agreement(days: int) -> int:
        games = ((p, (p.sender, p.number + days)) for p in posts if p.number is not None)
        return sum(1 if scores[key] == post.score else -1 for post, key in games if key in scores)

    best = max((0, -1, 1), key=agreement)
    return best if agreement(0) < 0 and agreement(best) >= _SHARES_TO_MOVE else 0


def _verdict(post: Post) -> Verdict | None:
    if post.sender is None:
        return "unreadable", "the recap does not show which player this is"
    if post.number is None:
        return "unreadable", "the recap has no date"
    return None
