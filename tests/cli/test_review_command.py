import datetime
import io
import json

import pytest
from command_line import refusal, reply, tarse
from feed_server import FeedServer

from tarse.cli import main
from tarse.daily.store import LocalStore

DAY = datetime.date(2024, 4, 6)
SHARE = "Wordle 1,022 3/6\r\n\r\n⬛⬛🟨🟨🟨\r\n🟨🟨⬛🟨🟩\r\n🟩🟩🟩🟩🟩\r\n"
GAME = "review SALET,title elite --words classic --time-limit 0"


def test_a_review_as_text(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("drill\nfrill\ngrill\n")
    run = tarse("review crane drill frill --answer frill --time-limit none --answers", words)
    text, shared = run.out.split("To share:\n")
    assert "3 guesses = 2.00 par + 1.00 inaccuracy + 0.00 lost by chance" in text
    assert text.splitlines()[3].split()[-5:] == ["0", "50", "3.00", "drill", "2.00"]
    assert shared.startswith("Wordle 3/6\nSkill 67/100")


def test_the_book_gives_par_with_no_time_at_all():
    document = reply("review tarse elite --answer elite --words classic --time-limit 0")
    assert document["par"] == 7883 / 2309
    assert (document["moves"][0]["best"], document["moves"][0]["inaccuracy"]) == ("tarse", 0)


def test_share_text_from_a_pipe_with_the_stored_history(monkeypatch, capsys):
    LocalStore().add_days({DAY: "elite"})
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SHARE.encode("utf-16"))))
    assert main([*GAME.split(), "--share", "-", "--json"]) == 0
    document = json.loads(capsys.readouterr().out)
    assert [move["pattern"] for move in document["moves"]] == ["BBYYY", "YYBYG", "GGGGG"]
    assert (document["guesses"], document["number"]) == (3, 1022)


def test_a_day_that_the_history_lacks_comes_from_the_feed(monkeypatch):
    with FeedServer({DAY: "elite"}) as feed:
        feed.use(monkeypatch)
        assert reply(GAME, "--date", DAY)["outcome"] == "won"
        assert "after tomorrow" in refusal(GAME, "--date 9999-01-01")["message"]
    assert feed.requests == [DAY]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "one of --answer, --share and --date"),
        (f"--date {DAY}", "no answer for 2024-04-06"),
        ("--share hello", "Wordle 1,022 4/6"),
        ("--answer xxxxx", "'xxxxx'"),
        (f"--date {DAY} --length 6", "not the daily game's words"),
    ],
)
def test_bad_input(options, cause):
    assert cause in refusal(GAME, options)["message"]


def test_notices_come_with_a_review_and_not_with_a_refusal():
    game = f"review elite --words known --date {DAY} --time-limit 0 --answer"
    assert "Spoiler" in tarse(game, "elite").err
    assert refusal(game, "xxxxx")["code"] == "unknown_word"
