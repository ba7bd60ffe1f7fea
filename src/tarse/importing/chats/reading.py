"""From an export, in whatever form it comes, to its results."""

import posixpath
import re
from collections.abc import Callable, Sequence

from tarse.calls.cancel import check_cancelled
from tarse.calls.errors import BadFileError
from tarse.importing.chats.counting import count
from tarse.importing.chats.discord import read_discord
from tarse.importing.chats.documents import MESSAGES
from tarse.importing.chats.files import Export as Export
from tarse.importing.chats.files import files_of
from tarse.importing.chats.posts import Posts
from tarse.importing.chats.records import Chat, Format
from tarse.importing.chats.slack import is_user_list, read_slack
from tarse.importing.chats.telegram import read_telegram
from tarse.importing.chats.transcripts import read_transcripts, stamp_of
from tarse.importing.text import Text, decode_text, file_name

# An export is of the first of these that it has a file of. Its other files are attachments.
_READERS: dict[Format, Callable[[Sequence[Text]], Posts]] = {
    "discord": read_discord,
    "slack": read_slack,
    "telegram": read_telegram,
    "whatsapp": read_transcripts,
    "text": read_transcripts,
}
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*["{\[\]])')
_DISCORD = re.compile(r'"(?:author|guild)"\s*:\s*\{')
_SLACK = re.compile(r'"ts"\s*:')
# Telegram's and DiscordChatExporter's default is HTML. The latter also writes text and CSV.
_NOT_JSON = re.compile(r"(?i)\s*(?:<!doctype html|<html|=+\nGuild: |AuthorID\W)")


def read_chat(source: Export, encoding: str | None = None) -> Chat:
    """The results in an export, and an account of all else that looks like one."""
    name, members, encoding = files_of(source, encoding)
    texts: dict[Format | None, list[Text]] = {}
    failures = []
    # Slack's files are named for their days.
    for path in sorted(members, key=lambda path: (posixpath.basename(path), path)):
        check_cancelled()
        inner = f"{file_name(path)} in {name}" if path else name
        try:
            text = decode_text(members.pop(path), inner, encoding, chat=True)
            text = text._replace(part=file_name(path) if path else "")
            texts.setdefault(_format(text), []).append(text)
        except BadFileError as error:
            failures.append(error)
    if not (format := next((each for each in _READERS if each in texts), None)):
        wanted = "an export of WhatsApp, Telegram, Slack or Discord"
        raise failures[0] if failures else BadFileError(f"{name} is not {wanted}")
    chosen = texts[format]
    posts = _READERS[format](chosen if len(chosen) > 1 else [chosen[0]._replace(part="")])
    posts.notes += [note for text in chosen for note in text.notes]
    posts.notes += [f"a file was left out: {error}" for error in failures]
    return count(name, format, posts)


def _format(text: Text) -> Format | None:
    """None for JSON that has no messages, such as Slack's list of channels."""
    content = text.content
    if _NOT_JSON.match(content):
        raise BadFileError(f"{text.name} is made for people to read: export the chat as JSON")
    if not (is_json := _JSON.match(content)) and stamp_of(content):
        return "whatsapp"
    if MESSAGES.search(content):
        if _SLACK.search(content) or is_user_list(text):
            return "slack"
        if _DISCORD.search(content):
            return "discord"
        if '"messages"' in content:
            return "telegram"
    return None if is_json else "text"
