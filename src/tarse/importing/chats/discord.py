"""DiscordChatExporter's JSON, with the recaps that Discord's Wordle app posts."""

import re
from collections.abc import Sequence

from tarse.importing.chats.documents import Fields, member, messages_in
from tarse.importing.chats.posts import RECAP, Posts, posts_in
from tarse.importing.chats.recaps import Recap, Roster, recap_of, recap_posts
from tarse.importing.text import Text

_PLAYING = re.compile(r"(.{1,100}) (?:is|was) playing")


def read_discord(texts: Sequence[Text]) -> Posts:
    posts, roster, recaps = Posts(), Roster(), list[Recap]()
    for message, line, file in messages_in(texts):
        author, text = member(message, "author", dict), member(message, "content", str)
        sender = _met(author, roster, posts)
        mentioned = [_met(user, roster, posts) for user in member(message, "mentions", list)]
        reason = "a bot posted it" if member(author, "isBot", bool) else ""
        if reason and (member(author, "name", str) == "Wordle" or RECAP.search(text)):
            if recap := recap_of(text, member(message, "timestamp", str), mentioned, line, file):
                recaps.append(recap)
                continue
            # The app speaks for whoever started it.
            if player := _met(member(message, "interaction", dict).get("user"), roster, posts):
                sender, reason = player, ""
                if playing := _PLAYING.fullmatch(text):
                    roster.add(player, playing[1])
        posts.found += posts_in(text, sender, line, file, reason)
        forwarded = member(member(message, "forwardedMessage", dict), "content", str)
        posts.found += posts_in(forwarded, sender, line, file, "it was forwarded")
    if recaps:
        posts.found += recap_posts(recaps, roster, posts.found)
        posts.found.sort(key=lambda post: (post.file, post.line))
        posts.notes.append("a recap names no day, so it counts for the day before it was posted")
    return posts


def _met(user: Fields | None, roster: Roster, posts: Posts) -> str | None:
    """The user's id. Their names are noted."""
    nickname, name = member(user, "nickname", str), member(user, "name", str)
    if not (key := member(user, "id", str) or name):
        return None
    posts.names[key] = nickname or name or key
    roster.add(key, nickname, name)
    return key
