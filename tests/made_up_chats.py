"""Made-up chats, written as each exporter writes them. A message is its sender and its text."""

import datetime
import io
import json
import zipfile

from tarse.rules.share import score_text, squares

WORDLE_APP = {"id": "1211781489931452447", "name": "Wordle", "nickname": "Wordle", "isBot": True}
_SLACK_SQUARES = str.maketrans(
    {"🟩": ":large_green_square:", "🟨": ":large_yellow_square:", "⬛": ":black_large_square:"}
    | {">": "&gt;", "<": "&lt;", "&": "&amp;"}
)


def share(number, *patterns, hard=False):
    score = len(patterns) if patterns[-1] == "GGGGG" else None
    rows = "\n".join(map(squares, patterns))
    return f"Wordle {number:,} {score_text(score, 6, hard)}\n\n{rows}"


def id_of(name):
    return str(int.from_bytes(name.encode()))


def pasted(messages):
    return "".join(f"{sender}: {text}\n" for sender, text in messages)


def whatsapp(messages, stamp="4/18/24, 8:08 AM -"):
    return "".join(f"{stamp} {sender}: {text}\n" for sender, text in messages)


def telegram_message(sender, text, **fields):
    sent = {"id": 1, "type": "message", "date": "2024-04-18T08:08:00"}
    return sent | {"from": sender, "from_id": f"user{id_of(sender)}", "text": text} | fields


def telegram(messages):
    """Here and below, a message may also be the exporter's own object."""
    objects = [each if isinstance(each, dict) else telegram_message(*each) for each in messages]
    chat = {"name": "Group", "type": "private_group", "id": 1, "messages": objects}
    return json.dumps(chat, indent=1, ensure_ascii=False)


def discord_user(name, **fields):
    return {"id": id_of(name), "name": name.lower(), "nickname": name, "isBot": False} | fields


def discord_message(sender, text, **fields):
    author = sender if isinstance(sender, dict) else discord_user(sender)
    sent = {"id": "1", "type": "Default", "timestamp": "2024-04-18T08:08:00.123+02:00"}
    return sent | {"content": text, "author": author, "mentions": []} | fields


def discord_recap(number, *lines, streak=1, hours=8, mentions=()):
    """Posted so many `hours` after the end of that puzzle's day."""
    posted = datetime.datetime(2021, 6, 20) + datetime.timedelta(days=number, hours=hours)
    title = f"**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:"
    fields = {"timestamp": f"{posted.isoformat()}-05:00", "mentions": list(mentions)}
    return discord_message(WORDLE_APP, "\n".join([title, *lines]), **fields)


def discord(messages):
    objects = [each if isinstance(each, dict) else discord_message(*each) for each in messages]
    export = {"guild": {"id": "1", "name": "Group"}, "channel": {"id": "2", "name": "games"}}
    return json.dumps(export | {"messages": objects, "messageCount": len(objects)}, indent=2)


def slack_message(sender, text, **fields):
    sent = {"type": "message", "user": f"U{id_of(sender)}", "ts": "1713420480.000100"}
    return sent | {"text": text.translate(_SLACK_SQUARES)} | fields


def slack(messages, names):
    """The files of a workspace that has one channel and one day."""
    objects = [each if isinstance(each, dict) else slack_message(*each) for each in messages]
    users = [
        {
            "id": f"U{id_of(name)}",
            "name": "user",
            "profile": {"display_name": "", "real_name": name},
        }
        for name in names
    ]
    files = {
        "users.json": users,
        "channels.json": [{"id": "C1", "name": "games"}],
        "games/2024-04-18.json": objects,
    }
    return {path: json.dumps(content, indent=4) for path, content in files.items()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return data.getvalue()
