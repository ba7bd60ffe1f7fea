"""A Slack workspace's export: `users.json`, and a file for each day of each channel."""

import posixpath
from collections.abc import Sequence
from itertools import filterfalse

from tarse.importing.chats.documents import Fields, member, messages_in
from tarse.importing.chats.posts import Posts, posts_in
from tarse.importing.text import Text

# Any other is a bot's message, a deleted one, or a notice such as a channel's new topic.
_OWN_SUBTYPES = ("", "thread_broadcast", "file_share", "me_message", "message_changed")


def is_user_list(text: Text) -> bool:
    return posixpath.basename(text.part) in ("users.json", "org_users.json")


def read_slack(texts: Sequence[Text]) -> Posts:
    posts = Posts()
    for user, _, _ in messages_in(filter(is_user_list, texts)):
        if called := _called(member(user, "profile", dict)) or _called(user):
            posts.names[member(user, "id", str)] = called
    for message, line, file in messages_in(filterfalse(is_user_list, texts)):
        sender = member(message, "user", str) or member(message, "username", str) or None
        # This serves for a guest, and for a channel's folder that comes without `users.json`.
        if sender and (called := _called(member(message, "user_profile", dict))):
            posts.names.setdefault(sender, called)
        is_own = member(message, "subtype", str) in _OWN_SUBTYPES
        reason = "" if is_own else "a bot or Slack itself posted it"
        posts.found += posts_in(_text(message), sender, line, file, reason)
        for attachment in member(message, "attachments", list):
            posts.found += posts_in(_text(attachment), sender, line, file, "it was forwarded")
    own = [post for post in posts.found if not post.verdict]
    if any(post.sender not in posts.names for post in own):
        posts.notes.append("some players have only an id: their names are in Slack's users.json")
    if (channels := len({posixpath.dirname(post.file) for post in own})) > 1:
        posts.notes.append(f"the results are from {channels:,} channels, which count as one")
    return posts


def _called(profile: Fields) -> str:
    names = (member(profile, key, str) for key in ("display_name", "real_name", "name"))
    return next(filter(None, names), "")


def _text(message: object) -> str:
    """Of the three characters that Slack escapes, only the one that marks a quotation matters."""
    return member(message, "text", str).replace("&gt;", ">")
