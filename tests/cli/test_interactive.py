import datetime
import os
import re
import signal
import sys

import pexpect
import pytest
from command_line import reply, tarse
from feed_server import FeedServer

from tarse import load_history

CLASSIC = "--words classic --threads 1 --strategy entropy --time-limit 0"


def play(*lines, options=CLASSIC):
    run = tarse(options, stdin="\n".join(lines))
    assert run.status == 0
    return run


def board(run):
    """The moves on the board when it was last drawn."""
    rows = []
    for number, word, pattern in re.findall(r"^ (\d)  (\w+)  ([BYG]+)$", run.out, re.MULTILINE):
        rows[int(number) - 1 :] = [f"{word}:{pattern}"]
    return " ".join(rows)


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        (["crane bbybg"], "crane:BBYBG"),
        (["\ufeff# a game", "", "CRANE:--y-g  # the opener"], "crane:BBYBG"),
        (["crane", "bbybg"], "crane:BBYBG"),
        (["crane", "oops", "bby", "bbybg"], "crane:BBYBG"),
        (["crane", "salet bbyyy"], "salet:BBYYY"),
        (["bbybg"], "tarse:BBYBG"),
        (["00102"], "tarse:BBYBG"),
        (["2 bbybg"], "tiare:BBYBG"),
        (["2", "bbybg"], "tiare:BBYBG"),
        (["salet bbyyy title yybyg"], "salet:BBYYY title:YYBYG"),
        (["salet bbyyy", "title yybyg", "undo"], "salet:BBYYY"),
        (["salet bbyyy", "title yybyg", "undo 1"], "title:YYBYG"),
        (["salet bbyyy", "new", "crane bbbbb"], "crane:BBBBB"),
        (["salet bbbyy", "moist bbybb", "edit 1 bbyyb"], "salet:BBYYB moist:BBYBB"),
        (["salet bbbyy", "moist bbyby", "edit 1 cadet"], "cadet:BBBYY moist:BBYBY"),
        (["salet bbbbb", "edit 1 crane bbybg"], "crane:BBYBG"),
        (["salet bbbbb", "edit", "bbyyy"], "salet:BBYYY"),
        (["salet bbbbb", "edit 00111"], "salet:BBYYY"),
        (["salet bbyyy", "title byyyg", "fix"], "salet:BBYYY title:YYBYG"),
        (["salet bbyyy", "title byyyg", "title yybyg"], "salet:BBYYY title:YYBYG"),
        (["salet bbyyy", "title byyyg", "yybyg"], "salet:BBYYY title:YYBYG"),
        (["salet gbyyy", "title yybyg", "edit 1 bbyyy"], "salet:BBYYY title:YYBYG"),
        (["crane bbbbb", "quit", "moist bbbbb"], "crane:BBBBB"),
    ],
)
def test_lines_change_the_board(lines, moves):
    assert board(play(*lines)) == moves


def test_no_typo_ends_the_game_or_changes_it():
    typos = ["crzne bbbbb", "crane bbb", "crane bbqbb", "bbb", "9", "undo 7", "edit 0 bbbbb"]
    typos += ["fix", "edit 1 zzzzz", ":", "\x1b[2J", "² ggggg", "edit ²", "9" * 5000]
    run = play("undo", "salet bbyyy", *typos, "title yybyg", "ggggg")
    assert len(run.err.splitlines()) == len(typos) + 1
    assert board(run) == "salet:BBYYY title:YYBYG elite:GGGGG"
    assert "Solved in 3 guesses." in run.out
    assert "\x1b" not in run.out + run.err


def test_a_lost_game_can_be_taken_back():
    run = play("crane bbbbb", "ggggg", "undo", "moist ggggg", options=f"{CLASSIC} --max-guesses 1")
    assert "the game is lost" in run.out
    assert "no suggestion" in run.err
    assert "Solved in 1 guess." in run.out


def test_list_and_help():
    run = play("crane bbbbb", "list", "?")
    assert "wooly" in run.out
    assert "undo" in run.out
    assert "wooly" not in play("crane bbbbb", "list 20").out


def test_a_command_with_colours_is_a_word_in_a_game_of_four_letters(tmp_path):
    (tmp_path / "four.txt").write_text("undo\nedit\nquit\nfish\n")
    run = tarse("--answers", tmp_path / "four.txt", stdin="quit bbyb\nundo\nundo bbbb\n")
    assert board(run) == "undo:BBBB"


def test_several_boards_take_patterns_with_commas_or_spaces():
    lines = "salet bbyyy bybbb", "elite ggggg,bbbbb", "edit 1 bbyyy,bbbbb", "mummy:GGGGG"
    run = play(*lines, options=f"{CLASSIC} --boards 2")
    assert run.err == ""
    assert "Solved in 3 guesses." in run.out


def test_with_json_the_piped_moves_get_one_reply():
    piped = reply("salet:BBYYY", CLASSIC, stdin="title yybyg\n")
    assert piped == reply("suggest salet:BBYYY title:YYBYG", CLASSIC)


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    children = []

    def start(line):
        arguments = ["-m", "tarse", *line.split()]
        children.append(
            pexpect.spawn(
                sys.executable,
                arguments,
                env=os.environ,
                encoding="utf-8",
                timeout=120,
                # A shell starts its background jobs with Ctrl-C ignored, and children inherit that.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        )
        return children[-1]

    yield start
    for child in children:
        child.close(force=True)


def ending(child):
    child.expect(pexpect.EOF)
    child.close()
    assert "Traceback" not in child.before
    return child.exitstatus


@pytest.mark.parametrize("colored", [True, False])
def test_a_game_at_a_terminal(terminal, monkeypatch, colored):
    if not colored:
        monkeypatch.setenv("NO_COLOR", "1")
    child = terminal(CLASSIC)
    child.expect_exact("1/6 [tarse]> ")
    child.sendline("")
    child.expect_exact("colours of tarse> ")
    child.sendline("ggggg")
    child.expect_exact("Review this game? [y/N] ")
    assert "Solved in 1 guess." in child.before
    assert ("48;5;28m T " in child.before) == colored
    assert ("tarse  GGGGG" in child.before) != colored
    child.sendline("")
    assert ending(child) == 0


def test_a_terminal_gets_messages_broken_between_words(terminal):
    child = terminal("suggest --words clasic")
    assert ending(child) == 2
    lines = child.before.splitlines()
    assert max(map(len, lines)) <= 80 < len(" ".join(lines))
    assert " ".join(lines) == tarse("suggest --words clasic").err.strip()


@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_control_keys_leave_cleanly(terminal, key, status):
    child = terminal(CLASSIC)
    child.expect_exact("]> ")
    child.sendcontrol(key)
    assert ending(child) == status


@pytest.mark.parametrize("answer", ["y", "n"])
def test_a_terminal_is_offered_an_update_of_a_stale_history(terminal, monkeypatch, answer):
    with FeedServer() as feed:
        feed.use(monkeypatch)
        options = "--date 2021-06-22 --strategy entropy --threads 1"
        assert "3 days behind" in play(options=options).err
        assert feed.requests == []
        child = terminal(options)
        child.expect(r"3 days behind\.\s+Update it .*\[Y/n\] ")
        child.sendline(answer)
        child.expect_exact("]> ")
        assert ("behind" in child.before) == (answer == "n")
        child.sendline("quit")
        assert ending(child) == 0
    expected = [datetime.date(2021, 6, day) for day in (19, 20, 21)] if answer == "y" else []
    assert sorted(load_history().days) == sorted(feed.requests) == expected


@pytest.mark.parametrize("options", [CLASSIC, "--json"])
def test_endless_input_is_refused(options):
    run = tarse(options, stdin="\0" * 1_000_001)
    assert run.status == 2
    assert "standard input is past the limit of 1,000,000 characters" in run.err


def piped(*lines, options=""):
    return tarse("--words classic --threads 1 --time-limit 0.1", options, stdin="\n".join(lines))


def test_undo_at_the_colours_prompt_takes_back_only_the_word():
    assert piped("crane bbbbb", "moist", "undo", "list 1").out.splitlines()[-1].startswith("263 ")


def test_an_opener_is_remembered_until_it_is_forgotten():
    piped("opener parse clint")
    played = piped("bbybb", "gbbgb").out
    assert "1/6 [parse]> bbybb" in played
    assert "2/6 [clint]> gbbgb" in played
    assert "[crane]" in piped("list 1", options="--opener crane").out
    piped("opener")
    assert "[tarse]" in piped("list 1").out


def test_with_hints_no_word_shows_until_it_is_asked_for_by_name():
    def shown(*hints):
        return piped("sease yyyyb", *hints, "help", options="--hints").out

    assert "2 candidates" in shown()
    assert "asset" not in shown(*["hint"] * 120).lower()
    assert "type hint word" in shown(*["hint"] * 12)
    assert "It is ASSET. (50.0% likely)" in shown("hint word")


def test_in_the_daily_game_hints_are_about_the_days_answer(feed):
    feed.answers = {datetime.date.today(): "essay"}
    out = play("sease yyyyb", "hint", "hint word", options="--hints --time-limit 0").out
    assert ("2 vowels, not counting Y.\n" in out, "It is ESSAY.\n" in out) == (True, True)


def test_colours_may_have_spaces_between_them():
    lines = ["crane G Y X X X", "edit 1 y x x x x", "2 X X X X X", "moist", "x x x x x"]
    assert re.fullmatch(r"crane:YBBBB \w+:BBBBB", board(play(*lines[:3])))
    assert board(play(lines[0], *lines[3:])) == "crane:GYBBB moist:BBBBB"
    assert reply("suggest crane G Y X X X", CLASSIC) == reply("suggest crane:GYBBB", CLASSIC)


def test_a_word_is_rated_and_found_at_the_prompt():
    out = piped("sease yyyyb", "rate fuzzy", "find e___y _ sn").out
    assert "fuzzy: 2.000 expected guesses" in out
    assert "6 words fit" in out


def test_a_win_is_followed_by_the_offer_of_a_review():
    assert "Skill" in piped("sease yyyyb", "asset ggggg", "y").out
    assert "Skill" not in piped("sease yyyyb", "asset ggggg", "n").out


def test_a_word_is_banned_or_allowed_at_the_prompt():
    assert "Play essay: it is the only" in piped("sease yyyyb", "ban").out
    run = piped("qqqqq bbbbb", "allow qqqqq", "qqqqq bbbbb")
    assert "type allow" in run.err
    assert " 1  qqqqq  BBBBB" in run.out
