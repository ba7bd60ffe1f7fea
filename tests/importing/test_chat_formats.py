"""Each exporter's files give the same results, in whatever form they come."""

import io
import json
import random
import struct
import threading
import zipfile

import made_up_chats as made
import pytest
from made_up_chats import share, zipped

from tarse.calls.cancel import cancelled_by
from tarse.calls.errors import (
    BadFileError,
    BadOptionError,
    CancelledError,
    InputError,
    TooLargeError,
)
from tarse.calls.limits import MAX_CHAT_BYTES
from tarse.importing.chats.reading import read_chat

A, B, C = NAMES = "Player A", "Spieler Ä", "玩家 C"
THREE, LOST = ("BYBBB", "GGBYB", "GGGGG"), ("BBBBY",) * 6
MESSAGES = [
    (A, "Good morning: a secret"),
    (A, share(1022, *THREE)),
    (B, f"Late again\n{share(1022, *LOST, hard=True)}\nA secret"),
    (C, "1/6: -10\n2/6: -3\nX/6: +4"),
    (C, f"> {share(1022, *THREE)}"),
    (C, share(999, "GGGGG")),
    (A, share(1022, *THREE)),
]
RESULTS = [(A, 1022, 3, False, THREE), (B, 1022, None, True, LOST), (C, 999, 1, False, ("GGGGG",))]
SKIPPED = [("quotation", C, 1022), ("repeat", A, 1022)]
EXPORTS = {
    "text": {"chat.txt": made.pasted(MESSAGES)},
    "whatsapp": {"_chat.txt": made.whatsapp(MESSAGES)},
    "telegram": {"result.json": made.telegram(MESSAGES)},
    "discord": {"Group - games [2].json": made.discord(MESSAGES)},
    "slack": made.slack(MESSAGES, NAMES),
}


def read(text):
    return read_chat(io.StringIO(text))


def check(chat, format):
    assert chat.format == format
    assert [result[:5] for result in chat.results] == RESULTS
    assert [(each.why, each.player, each.number) for each in chat.skipped] == SKIPPED
    assert chat.notes == ()
    assert "secret" not in repr(chat)


def games(chat):
    return [(result.player, result.number, result.score) for result in chat.results]


@pytest.mark.parametrize("format", EXPORTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(format, encoding, line_end):
    files = EXPORTS[format].items()
    chat = read_chat(
        zipped({path: s.replace("\n", line_end).encode(encoding) for path, s in files})
    )
    check(chat, format)
    assert chat == read_chat(zipped(EXPORTS[format]))


@pytest.mark.parametrize("format", EXPORTS)
def test_a_folder_and_the_line_of_each_result(format, tmp_path):
    for path, content in EXPORTS[format].items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(content, encoding="utf-8")
    check(chat := read_chat(tmp_path), format)
    for result in chat.results:
        content = EXPORTS[format][result.file or next(iter(EXPORTS[format]))]
        below = "\n".join(content.split("\n")[result.line - 1 :])
        if format in ("text", "whatsapp"):
            start = below.partition("\n")[0]
        else:
            start = str(json.JSONDecoder().raw_decode(below.lstrip())[0])
        assert f"Wordle {result.number:,}" in start


@pytest.mark.parametrize("format", ["text", "whatsapp", "telegram", "discord"])
def test_a_path_bytes_and_open_files(format, tmp_path):
    [content] = EXPORTS[format].values()
    (path := tmp_path / "export").write_text(content, encoding="utf-8")
    with open(path, "rb") as file:
        for source in path, str(path), content.encode(), file, io.StringIO(content):
            check(read_chat(source), format)


@pytest.mark.parametrize(
    "stamp",
    [
        "4/18/24, 8:08\u202fAM -",
        "18/04/2024, 08:08 -",
        "18/04/2024 08:08 -",
        "18.04.24, 8:08 vorm. -",
        "18/4/2024, 9:29\u00a0p.\u00a0m. -",
        "18-04-2024 08:08 -",
        "18/04/24 08.08 -",
        "18.4.2024 klo 8.08 -",
        "18.04.2024 г., 8:08 ч. -",
        "2024-04-18, 8:08 a.m. -",
        "2024-04-18 08 h 08 -",
        "2024. 04. 18. 8:08 -",
        "2024. 4. 18. 오전 8:08 -",
        "2024년 4월 18일 오전 8:08 -",
        "2024/4/18 上午8:08 -",
        "08:08, 18/04/2024 -",
        "18/4/67 08:08 -",
        "\u200f١٨\u200f/٤\u200f/٢٠٢٤، ٨:٠٨ ص -",
        "۱۴۰۳/۱/۳۰،\u200f ۸:۰۸ -",
        "[4/18/24, 8:08:15\u202fAM]",
        "\u200e[18.04.24, 08:08:15]",
        "[18/04/2024 à 08:08:15]",
        "[2024/4/18 晚上8:08:15]",
        "[18/04/2024, 08:08:15] ~\u202f",
        "18.04.24 08:08:15:",
        "[4/18/24 8:08 AM]",
        "[8:08 AM, 4/18/2024]",
        "[18/04, 08:08]",
    ],
)
def test_whatsapp_in_any_locale(stamp):
    notice = f"{stamp} Messages and calls are end-to-end encrypted.\n"
    check(read(notice + made.whatsapp(MESSAGES, stamp)), "whatsapp")


def test_whatsapp_names():
    names = ["\u202a+1 (555) 010‑0199\u202c", "Player :) D", "E\u0301\x1b[2J\u202e E ", "=1+1"]
    chat = read(made.whatsapp((name, "Wordle 1,022 4/6") for name in names))
    assert [each.player for each in chat.results] == [
        "+1 (555) 010‑0199",
        "Player :) D",
        "É[2J E",
        "=1+1",
    ]


def test_the_attachments_in_a_zip_are_not_the_chat():
    attachments = {
        "IMG-1.jpg": b"\xff\xd8\xff",
        "list.txt": f"{B}: Wordle 500 1/6",
        "data.json": '{"a": 1}',
        "__MACOSX/._chat.txt": b"\0\5",
    }
    check(read_chat(zipped(attachments | EXPORTS["whatsapp"])), "whatsapp")


def test_pasted_text_as_people_type_it():
    rows = "\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩\n"
    chat = read(
        f"Wordle 500 2/6{rows}"
        f"{A}:\nWordle 500 2/6{rows}"
        f"  {B} :Wordle 500 4/6\n"
        f"{C}: Wordle: #501 2022-11-02\nGuesses: 2\n{rows}"
        "Wordle 502 5/6: phew\n"
    )
    assert games(chat) == [(A, 500, 2), (B, 500, 4), (C, 501, 2), (C, 502, 5)]
    assert chat.skipped == (("unreadable", "it has no sender", None, 500, 1, ""),)


def test_telegram():
    message = made.telegram_message
    parts = [{"type": "bold", "text": "Wordle"}, " 1,022 3/6\n"]
    chat = read(
        made.telegram(
            [
                {"id": 1, "type": "service", "actor": A, "action": "pin_message", "text": ""},
                message(A, [*parts, {"type": "blockquote", "text": "Wordle 1,021 2/6"}]),
                message(A, "Wordle 1,023 2/6", forwarded_from=B),
                message(A, "Wordle 1,024 2/6", forwarded_from=None),
                message(A, "Wordle 1,025 2/6", forwarded_from=A, forwarded_from_id="user1"),
                message(A, "Wordle 1,026 4/6", forwarded_from=A),
                message(A, "Wordle 1,022 5/6", from_id="user2"),
                message(B, "Wordle 1,022 6/6") | {"from": None},
                message(B, "a bell: \a") | {"from": None},
            ]
        ).replace("\\u0007", "\\x07")  # as Telegram writes a control character
    )
    others = [(f"{A} (2)", 1022, 5), ("Deleted account", 1022, 6)]
    assert games(chat) == [(A, 1022, 3), (A, 1026, 4), *others]
    quoted = [each.number for each in chat.skipped if each.why == "quotation"]
    assert quoted == [1021, 1023, 1024, 1025]


def test_a_whole_telegram_account():
    chats = [json.loads(made.telegram([(A, f"Wordle {number} 3/6")])) for number in (500, 501)]
    chat = read(json.dumps({"about": 'not "messages": [', "chats": {"list": chats}}))
    assert games(chat) == [(A, 500, 3), (A, 501, 3)]
    assert chat.notes == ("the export has 2 chats, which count as one",)


def test_slack():
    message = made.slack_message
    files = made.slack(
        [
            message(A, share(1022, *THREE).replace("\n\n", "")),
            message(B, "Look", attachments=[{"is_share": True, "text": "Wordle 1,022 3/6"}]),
            message(B, "Wordle 1,022 1/6", subtype="channel_topic"),
            {"subtype": "bot_message", "username": "bot", "ts": "1", "text": "Wordle 1,022 2/6"},
            message(C, "Wordle 1,022 4/6", user_profile={"display_name": "Guest"}),
        ],
        [A, B],
    )
    files["all/2024-04-19.json"] = json.dumps([message(A, share(1022, *THREE))])
    chat = read_chat(zipped({f"Export/{path}": content for path, content in files.items()}))
    assert games(chat) == [(A, 1022, 3), ("Guest", 1022, 4)]
    assert chat.results[0][4:] == (THREE, 2, "Export/games/2024-04-18.json")
    assert [each.why for each in chat.skipped] == ["quotation"] * 3 + ["repeat"]

    alone = read(f"```json\n{files['games/2024-04-18.json']}\n```")
    assert [each.player for each in alone.results] == [f"U{made.id_of(A)}", "Guest"]
    assert "users.json" in alone.notes[0]


def test_discord():
    message, user = made.discord_message, made.discord_user
    rows = "\n".join(f"||{row}||" for row in share(1022, *THREE).split("\n")[2:])
    chat = read(
        made.discord(
            [
                (A, f"**Wordle 1,022 3/6**\n{rows}"),
                message(B, "", forwardedMessage={"content": "Wordle 1,022 3/6"}),
                (B, ">>> They said\nWordle 1,021 2/6"),
                (user("Scores", isBot=True), "Wordle 1,022 2/6"),
                message(made.WORDLE_APP, "Wordle 1,022 5/6", interaction={"user": user(C)}),
                (user(A, nickname="Renamed"), "Wordle 1,023 4/6"),
            ]
        )
    )
    assert games(chat) == [("Renamed", 1022, 3), (C, 1022, 5), ("Renamed", 1023, 4)]
    assert chat.results[0][3:5] == (False, THREE)
    assert [each.why for each in chat.skipped] == ["quotation"] * 3


def test_a_recap_is_of_yesterday_and_names_players_in_every_way():
    users = [made.discord_user(name) for name in (A, B, "Sam", "Twin")]
    users += [made.discord_user("Twin", id="7"), made.discord_user("Renamed")]
    lines = [
        f"👑 2/6: <@{made.id_of(A)}> {B}",
        "3/6: @Sam Other @under\\_score @Sam",
        "4/6: @Unknown @Twin @Former",
        "X/6: <@!99>",
    ]
    playing = made.discord_message(
        made.WORDLE_APP, "Former was playing", interaction={"user": users[-1]}
    )
    recap = made.discord_recap(1500, *lines, mentions=users[:1])
    copied = made.discord_message(A, recap["content"])
    chat = read(made.discord([playing, recap, copied, *((user, "hello") for user in users)]))
    scores = {A: 2, B: 2, "Sam Other": 3, "under_score": 3, "Sam": 3, "Renamed": 4, "99": None}
    assert games(chat) == [(player, 1500, score) for player, score in scores.items()]
    assert [each.why for each in chat.skipped] == ["unreadable", "unreadable", "quotation"]


def test_a_streak_keeps_its_days_when_a_recap_comes_early_or_late():
    hours = [8, -1, 7, 25, 9]
    recaps = [
        made.discord_recap(1500 + day, f"{day + 1}/6: @{A}", streak=day + 1, hours=late)
        for day, late in enumerate(hours)
    ]
    chat = read(made.discord([*recaps, made.discord_recap(1506, f"6/6: @{A}", streak=1)]))
    assert games(chat) == [*((A, 1500 + day, day + 1) for day in range(5)), (A, 1506, 6)]


@pytest.mark.parametrize("hours", [-3, 8, 26])
def test_pasted_shares_settle_the_day_of_recaps_and_keep_their_grids(hours):
    messages = []
    for day in range(4):
        rows = ["BBBBY"] * day + ["GGGGG"]
        lines = f"{day + 1}/6: @{A}", f"6/6: @{B}"
        messages += [made.discord_recap(1500 + day, *lines, streak=day + 1, hours=hours)]
        messages += [(A, share(1500 + day, *rows))]
    chat = read(made.discord(messages))
    assert [each.number for each in chat.results if each.player == B] == [1500, 1501, 1502, 1503]
    assert [len(each.patterns) for each in chat.results if each.player == A] == [1, 2, 3, 4]
    assert [each.why for each in chat.skipped] == ["repeat"] * 4


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary.* app exports"),
        (b"<!DOCTYPE html>\n<html>", "as JSON"),
        (b"=====\nGuild: Group\n", "as JSON"),
        (b'{"words": ["cigar"]}', "not an export"),
        (made.telegram(MESSAGES)[:-40].encode(), r"line \d\d: the JSON is damaged"),
        (b'{"messages": [' + b"[" * 100_000, "line 1: the JSON is damaged"),
        (zipped({"photo.jpg": "x"}), "not an export"),
        (zipped({"messages.html": "<!DOCTYPE html>"}), "messages.html in the chat .* as JSON"),
        (zipped(EXPORTS["slack"])[:-30], "damaged zip"),
        (zipped(EXPORTS["whatsapp"], zipfile.ZIP_BZIP2), "unzip it first"),
    ],
    ids=range(11),
)
def test_what_is_no_export_is_refused_with_its_cause(data, message):
    with pytest.raises(BadFileError, match=message) as refusal:
        read_chat(data)
    assert "secret" not in str(refusal.value)


def test_a_wrong_source(tmp_path):
    with pytest.raises(BadFileError, match="no such file"):
        read_chat(tmp_path / "missing.txt")
    with pytest.raises(BadOptionError, match="a path, bytes or a file"):
        read_chat(None)


def test_a_file_that_cannot_be_read_is_noted():
    chat = read_chat(zipped(EXPORTS["slack"] | {"games/2024-04-19.json": b"\0" * 9}))
    assert len(chat.results) == len(RESULTS)
    assert "left out: games/2024-04-19.json" in chat.notes[0]


def test_damaged_exports_never_crash():
    dice = random.Random(1)
    refused = 0
    for files in EXPORTS.values():
        for _ in range(60):
            data = bytearray(zipped(files))
            data[dice.randrange(len(data))] = dice.randrange(256)
            try:
                read_chat(bytes(data))
            except InputError:
                refused += 1
    assert refused > 100


@pytest.mark.parametrize("odd", [None, 5, "text", [None], {"id": []}])
def test_members_of_another_type_are_passed_over(odd):
    writers = [
        (made.telegram, made.telegram_message),
        (made.discord, made.discord_message),
        (json.dumps, made.slack_message),
    ]
    for write, message in writers:
        good = message(A, "Wordle 500 3/6")
        chat = read(write([dict.fromkeys([*good, "attachments", "interaction"], odd), good]))
        assert [each.number for each in chat.results] == [500]


def claiming(data, size):
    """A zip of one file, whose directory gives it another size."""
    at = data.index(b"PK\1\2") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


def test_the_limit_holds_before_anything_is_read(tmp_path):
    for name in "a.txt", "b.txt":
        with open(tmp_path / name, "wb") as file:
            file.truncate(MAX_CHAT_BYTES // 2 + 1)
    with pytest.raises(TooLargeError, match="limit of 100 MB"):
        read_chat(tmp_path)
    with open(tmp_path / "a.txt", "wb") as file:
        file.truncate(MAX_CHAT_BYTES + 1)
    for source in tmp_path / "a.txt", bytes(MAX_CHAT_BYTES + 1):
        with pytest.raises(TooLargeError, match="limit of 100 MB"):
            read_chat(source)
    with pytest.raises(TooLargeError, match="unpacks to is larger than the limit of 100 MB"):
        read_chat(claiming(zipped(EXPORTS["whatsapp"]), MAX_CHAT_BYTES + 1))
    with pytest.raises(BadFileError, match="damaged zip"):
        read_chat(claiming(zipped(EXPORTS["whatsapp"]), 10))


def test_reading_can_be_cancelled():
    cancel = threading.Event()
    with cancelled_by(cancel):
        cancel.set()
        with pytest.raises(CancelledError):
            read(made.pasted(MESSAGES))
