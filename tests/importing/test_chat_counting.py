"""All that looks like a result is counted, a repeat, a quotation or unreadable."""

import io

import pytest
from made_up_chats import share, whatsapp

from tarse.importing.chats.reading import read_chat

A, B = "Player A", "Player B"
FOUR = "BBYBB", "BYBBG", "GBBYG", "GGGGG"
GAME, OTHER, TWO = share(500, *FOUR), share(500, *FOUR[1:]), share(500, *FOUR[2:])
GRID = GAME.partition("\n\n")[2]


def read(*messages):
    return read_chat(io.StringIO(whatsapp(messages)))


def account(*messages):
    """For each in turn, the score that counts or why none does."""
    chat = read(*messages)
    entries = [(each.line, each.score) for each in chat.results]
    return [said for _, said in sorted(entries + [(each.line, each.why) for each in chat.skipped])]


@pytest.mark.parametrize(
    "text",
    [
        GAME,
        f"Phew! {GAME}\nThat was close?",
        f"Today: {GAME}",
        f'They said "easy"\n{GAME}',
        f"Mine -> {GAME}",
        f"-> {GAME}",
        f"{A}: {GAME}",
        f"Archive November 1, 2022\n{GAME}\n\nWordleBot\nSkill 90/99\nLuck 40/99",
        f"Wordle: #500 2022-11-01\nGuesses: 4\n\n{GRID}\n\nexample.com/?date=2022-11-01",
        f"{GAME} <This message was edited>",
        GAME.replace("🟩", "🟧").replace("🟨", "🟦").replace("⬛", "⬜\ufe0f"),
    ],
)
def test_a_share_counts_whatever_is_around_it(text):
    chat = read((A, text))
    assert [each[:5] for each in chat.results] == [(A, 500, 4, False, FOUR)]
    assert chat.skipped == ()


@pytest.mark.parametrize(
    "text", ["3/6: -1\n4/6: 0", "Wordle on 4/18 was hard", "I love Wordle 🟩", "🟩🟩🟨🟪\n🟩🟩🟩🟩"]
)
def test_other_messages_are_passed_over(text):
    assert account((A, text)) == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (GRID, "no line like"),
        (f"Wordle (ES) #500 4/6\n{GRID}", "no line like"),
        (f"Swordle 500 4/6\n{GRID}", "another game"),
        (f"Wordle 4/6\n{GRID}", "no puzzle number"),
        (f"Wordle 500 3/6\n{GRID}", "its rows number 4"),
        (f"Wordle 500 4/8\n{GRID}", "8 guesses"),
        (f"Wordle 99,999 4/6\n{GRID}", "no puzzle #99,999"),
        ("Wordle 500 7/6", "not a possible score"),
        (share(500, "BBYBBB", "GGGGGG").replace("X/", "2/"), "6 squares"),
    ],
)
def test_what_is_unreadable_says_why(text, reason):
    chat = read((A, "Hello\nthere"), (A, text))
    [skipped] = chat.skipped
    assert (chat.results, skipped.why, skipped.player, skipped.line) == ((), "unreadable", A, 3)
    assert reason in skipped.reason


def test_a_grid_that_lost_a_square_counts_by_its_score():
    chat = read((A, share(500, "BBYB", *FOUR[1:])))
    assert [each[:5] for each in chat.results] == [(A, 500, 4, False, ())]
    assert chat.notes == ("1 grid had lost a square, so only the score counts",)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"> {line}" for line in GAME.split("\n")),
        f"Liked “{GAME}”",
        f"[4/18, 8:08 AM] Contact: {GAME}",
        f"Look\n[4/18/24, 8:08:15 AM] Contact: {GAME}",
        f"{A}: {GAME}",
        f"{A} wrote:\n{GAME}",
        "Did you see Wordle 500 4/6",
        "Wordle 500 4/6?!",
    ],
)
def test_a_quotation_is_nobodys_result(text):
    assert account((B, text), (A, GAME)) == ["quotation", 4]


def test_a_label_may_only_speak_of_another_player():
    assert account((A, OTHER), (B, f"{A} beat me: {GAME}")) == [3, 4]
    assert account((A, "Wordle 499 3/6"), (B, f"For {A}: {GAME}")) == [3, "quotation"]


def test_ones_own_share_below_a_quotation_counts():
    quoted = "\n".join(f"> {line}" for line in GAME.split("\n"))
    assert account((A, GAME), (B, f"{quoted}\n{OTHER}")) == [4, "quotation", 3]


def test_an_unmarked_copy_of_anothers_grid():
    assert account((A, GAME), (B, f"{GAME}\nWell done")) == [4, "quotation"]
    assert account((A, GAME), (B, GAME), (B, OTHER)) == [4, "quotation", 3]
    assert account((A, GAME), (B, OTHER), (B, GAME)) == [4, 3, "quotation"]


def test_two_players_can_have_the_same_grid():
    assert account((A, GAME), (B, GAME)) == [4, 4]
    assert account((A, GAME), (B, f"{GAME}\n\nWordleBot\nSkill 90/99\nLuck 40/99")) == [4, 4]
    assert account((A, GAME), (B, f"{GAME.replace('⬛', '⬜')}\nSnap")) == [4, 4]
    assert account((A, TWO), (B, f"{TWO}\nSnap")) == [2, 2]


def test_the_first_post_of_a_day_counts_unless_a_later_one_has_the_grid():
    assert account((A, GAME), (A, GAME), (A, OTHER)) == [4, "repeat", "repeat"]
    assert "another score" in read((A, GAME), (A, OTHER)).skipped[0].reason
    assert account((A, "Wordle 500 4/6"), (A, GAME)) == ["repeat", 4]
    assert account((A, f"A friend: {OTHER}"), (A, GAME)) == ["repeat", 4]


def test_a_scoredle_beside_its_share_is_a_repeat():
    assert account((A, GAME), (A, f"Scoredle 4/6\n{GRID}")) == [4, "repeat"]


def test_the_number_gives_the_day_of_each_share_in_a_message():
    chat = read((A, f"{share(499, *FOUR)}\n{OTHER}"))
    days = [(str(each.date), each.score, each.line) for each in chat.results]
    assert days == [("2022-10-31", 4, 1), ("2022-11-01", 3, 7)]
