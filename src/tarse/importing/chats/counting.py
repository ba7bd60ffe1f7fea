"""Which posts count: one for each player and day, and none that is somebody else's."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from tarse.calls.cancel import check_cancelled
from tarse.calls.records import counted
from tarse.importing.chats.posts import Post, Posts, Verdict
from tarse.importing.chats.records import Chat, Format, Result, Skipped
from tarse.rules.calendar import latest_day, puzzle_number

_LONGEST_NAME = 100
# Controls, the marks that turn text round, and halves of surrogate pairs.
_UNPRINTABLE = re.compile(
    r"[\0-\x08\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
# Players who share an opener often have the very same grid of fewer rows than this.
_ROWS_OF_A_COPY = 3
_COPY: Verdict = "quotation", "another player had posted the very same grid"


def count(name: str, format: Format, posts: Posts) -> Chat:
    found = posts.found
    players = _players((post.sender for post in found if post.sender is not None), posts.names)
    verdicts = _verdicts(found, players)
    results, skipped, damaged = [], [], 0
    for post, verdict in zip(found, verdicts, strict=True):
        player = None if post.sender is None else players[post.sender]
        if verdict:
            skipped.append(Skipped(*verdict, player, post.number, post.line, post.file))
            continue
        assert player is not None
        assert post.number is not None
        game = post.number, post.score, post.hard, post.patterns
        results.append(Result(player, *game, post.line, post.file))
        damaged += post.damaged
    lost = [f"{counted(damaged, 'grid')} had lost a square, so only the score counts"]
    notes = posts.notes + (lost if damaged else [])
    return Chat(name, format, tuple(results), tuple(skipped), tuple(notes))


def plain_name(name: str) -> str:
    """On one line, with nothing in it that cannot be seen or printed."""
    words = unicodedata.normalize("NFC", _UNPRINTABLE.sub("", name)).split()
    return " ".join(words)[:_LONGEST_NAME]


def _players(senders: Iterable[str], names: Mapping[str, str]) -> dict[str, str]:
    """Each sender's name. Namesakes are numbered in the order in which they first posted."""
    players: dict[str, str] = {}
    taken: dict[str, int] = {}  # each name, and how many have wanted it
    for sender in dict.fromkeys(senders):
        name = wanted = plain_name(names.get(sender, sender)) or "Unnamed"
        while name in taken:
            taken[wanted] += 1
            name = f"{wanted} ({taken[wanted]})"
        players[sender], taken[name] = name, 1
    return players


def _verdicts(posts: Sequence[Post], players: Mapping[str, str]) -> list[Verdict | None]:
    verdicts = [post.verdict for post in posts]
    senders = {name.casefold(): sender for sender, name in players.items()}
    games = {(each.sender, each.number): each for each in posts if not (each.verdict or each.label)}

    def is_anothers(post: Post) -> bool:
        """Its label names another player, and that player's own game does not rule it out."""
        if (named := _labelled(post.label, senders)) in (None, post.sender):
            return False
        theirs = games.get((named, post.number), post)
        return theirs.score == post.score and theirs.patterns in ((), post.patterns)

    days: defaultdict[int, list[int]] = defaultdict(list)
    latest = puzzle_number(latest_day())
    for at, post in enumerate(posts):
        if post.verdict:
            continue
        if post.label and is_anothers(post):
            verdicts[at] = "quotation", "it stands under another player's name"
        elif post.number is None:
            verdicts[at] = _without_number(post, posts[max(at - 1, 0) : at + 2])
        elif not 0 <= post.number <= latest:
            verdicts[at] = "unreadable", f"there has been no puzzle #{post.number:,}"
        else:
            days[post.number].append(at)
    for day in days.values():
        check_cancelled()
        for at, verdict in zip(day, _of_one_day([posts[at] for at in day]), strict=True):
            verdicts[at] = verdict
    return verdicts


def _labelled(label: str, senders: Mapping[str, str]) -> str | None:
    """The sender whose name is among the words of a label, such as `Player A wrote`."""
    words = plain_name(label).casefold().lstrip("@").split()
    for size in range(len(words), 0, -1):
        for name in " ".join(words[:size]), " ".join(words[-size:]):
            if name in senders:
                return senders[name]
    return None


def _of_one_day(posts: Sequence[Post]) -> list[Verdict | None]:
    """A player's first post counts, unless a later one is more surely their own, or says more."""
    first: dict[object, str | None] = {}
    copies = [
        bool(post.patterns)
        and first.setdefault((post.patterns, post.hard, post.light), post.sender) != post.sender
        for post in posts
    ]

    def doubt(at: int) -> tuple[bool, ...]:
        post = posts[at]
        return copies[at], not post.patterns, post.recap, bool(post.label)

    own: dict[str | None, int] = {}
    for at in sorted(range(len(posts)), key=doubt):
        # A copy with no remark is taken for a coincidence, if the player has nothing else.
        if not (copies[at] and posts[at].remarked and len(posts[at].patterns) >= _ROWS_OF_A_COPY):
            own.setdefault(posts[at].sender, at)
    verdicts: list[Verdict | None] = []
    for at, post in enumerate(posts):
        kept = posts[own[post.sender]] if post.sender in own else None
        if own.get(post.sender) == at:
            verdicts.append(None)
        elif kept is None or (copies[at] and post.patterns != kept.patterns):
            verdicts.append(_COPY)
        else:
            other = ", with another score" if post.score != kept.score else ""
            verdicts.append(("repeat", f"this player's game of that day is counted already{other}"))
    return verdicts


def _without_number(post: Post, neighbours: Sequence[Post]) -> Verdict:
    """A Scoredle has no number, and often comes beside the game's own share text."""
    game = post.sender, post.score, post.patterns
    numbered = (each for each in neighbours if each.number is not None)
    if any((each.sender, each.score, each.patterns) == game for each in numbered):
        return "repeat", "it is the same game as the one beside it"
    return "unreadable", "it has no puzzle number"
