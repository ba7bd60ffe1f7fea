"""Telegram Desktop's `result.json`, of one chat or of a whole account."""

from collections.abc import Sequence

from tarse.importing.chats.documents import MESSAGES, Fields, member, messages_in
from tarse.importing.chats.posts import Posts, posts_in
from tarse.importing.text import Text


def read_telegram(texts: Sequence[Text]) -> Posts:
    posts = Posts()
    if (chats := sum(len(MESSAGES.findall(text.content)) for text in texts)) > 1:
        posts.notes.append(f"the export has {chats:,} chats, which count as one")
    for message, line, file in messages_in(texts):
        sender = str(message.get("from_id") or member(message, "from", str)) or None
        if sender:
            posts.names[sender] = member(message, "from", str) or "Deleted account"
        own, quoted = _texts(message)
        forwarded = "it was forwarded" if _is_anothers(message) else ""
        posts.found += posts_in(own, sender, line, file, forwarded)
        posts.found += posts_in(quoted, sender, line, file, "it is quoted")
    return posts


def _is_anothers(message: Fields) -> bool:
    """People often share a game in one chat, and forward it to the others."""
    key = "from_id" if "forwarded_from_id" in message else "from"
    return message.get(f"forwarded_{key}", message.get(key)) != message.get(key)


def _texts(message: Fields) -> tuple[str, str]:
    """The sender's own text, and what they quote. Text with any formatting comes in parts."""
    own, quoted = [], []
    for part in member(message, "text", list) or [member(message, "text", str)]:
        if member(part, "type", str) == "blockquote":
            quoted.append(member(part, "text", str))
        else:
            own.append(part if isinstance(part, str) else member(part, "text", str))
    return "".join(own), "\n".join(quoted)
