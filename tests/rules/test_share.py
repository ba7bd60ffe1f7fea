import contextlib
import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tarse.rules.share import BadShareError, Share, find_shares, read_share, score_text, squares

ROWS = "⬛🟨⬛⬛🟩\n🟨🟩⬛⬛🟩\n🟩🟩🟩🟩🟩"
GAME = Share(1022, 3, 6, False, ("BYBBG", "YGBBG", "GGGGG"))
SLACK = {
    "⬛": ":black_large_square:",
    "⬜": ":white_large_square:",
    "🟨": ":large_yellow_square:",
    "🟩": ":large_green_square:",
    "🟦": ":large_blue_square:",
    "🟧": ":large_orange_square:",
    "🎉": ":tada:",
}
seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


def test_a_header_alone_gives_the_puzzle_and_the_result():
    assert read_share("Wordle 1,022 X/6") == Share(1022, None, 6, False, ())
    assert read_share("Wordle 1.000 🎉 4/6") == Share(1000, 4, 6, False, ())
    assert read_share("Wordle 0 1/6*") == Share(0, 1, 6, True, ())


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 1,022 3/6\n\n{ROWS}",
        f"wordle #1022 3/6 {ROWS}".replace("\n", " "),
        f"Wordle 1,022 3/6{ROWS}".replace("\n", ""),
        f"Wordle 1,022 3/6\n\n{ROWS}".replace("\n", "\\n"),
        f"> Wordle 1,022 3/6\n> \n> {ROWS}".replace("🟩\n", "🟩\n> "),
        f"Wordle 1,022 3/6 phew!\n{ROWS}\nso much 🟩 today",
        f"Wordle 1,022 3/6\n{ROWS}".replace("🟩", ":green_square:"),
    ],
)
def test_text_as_chats_and_shells_leave_it(text):
    assert read_share(text) == GAME


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no line like"),
        (ROWS, "no line like"),
        ("Wordle 1,02 3/6", "no line like"),
        ("Wordle " + "9" * 5000 + " 3/6", "no line like"),
        ("Wordle 1,022 3/6\nWordle 1,023 4/6", "2 games"),
        ("Wordle 1,022 7/6", "not a possible score"),
        ("Wordle 1,022 0/6", "not a possible score"),
        (f"Wordle 1,022 4/6\n{ROWS}", "rows number 3"),
        (f"Wordle 1,022 3/6\n{ROWS[:-1]}", "row 3 .* 4 squares"),
        (f"Wordle 1,022 3/6\n{ROWS[:-1]}⬛", "row 3 is not all green"),
        (f"Wordle 1,022 X/3\n{ROWS}", "row 3 is all green"),
    ],
)
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadShareError, match=cause):
        read_share(text)


@st.composite
def shares(draw):
    score = draw(st.none() | st.integers(1, 6))
    miss = st.text("BYG", min_size=5, max_size=5).filter(lambda pattern: pattern != "GGGGG")
    misses = 6 if score is None else score - 1
    patterns = draw(st.lists(miss, min_size=misses, max_size=misses)) + ["GGGGG"] * bool(score)
    return Share(draw(st.integers(0, 9999)), score, 6, draw(st.booleans()), tuple(patterns))


@seeded
@given(shares(), st.data())
def test_every_form_of_a_game_reads_the_same(share, data):
    def one_of(*options):
        return data.draw(st.sampled_from(options))

    number = f"{share.number:,}".replace(",", one_of("", ",", ".", " ", "\u00a0", "\u202f"))
    header = f"Wordle {number} {one_of('', '🎉 ')}{score_text(share.score, 6, share.hard)}"
    theme = str.maketrans("⬛🟨🟩", one_of("⬛🟨🟩", "⬜🟨🟩", "⬛🟦🟧", "⬜🟦🟧"))
    selector = one_of("", "\ufe0f")
    rows = [selector.join(squares(row).translate(theme)) + selector for row in share.patterns]
    text = (
        one_of("", "Archive October 1, 2026\n")
        + header
        + one_of("\n\n", "\n", " ", "")
        + "\n".join(rows)
        + one_of("", "\n", "\n\nWordleBot\nSkill 99/99\nLuck 5/99")
    )
    text = text.replace("\n", one_of("\n", "\r\n")).translate(str.maketrans(one_of({}, SLACK)))
    assert read_share(text) == share


@seeded
@given(st.lists(st.sampled_from([*"0123456X/*,. \n⬛🟩🟨٣", "Wordle 12 ", "2/6", "🟩" * 5])))
def test_any_text_is_refused_or_reads_as_a_possible_game(pieces):
    with contextlib.suppress(BadShareError):
        share = read_share("".join(pieces))
        assert 1 <= share.guesses <= share.max_guesses
        assert len(share.patterns) in (0, share.guesses)


WIN = Share(1022, 2, 6, False, ("BYBBG", "GGGGG"))
ONE, TWO = map(squares, WIN.patterns)


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 1,022 2/6\n||{ONE}||\n||{TWO}||",
        f"Wordle 1,022 2/6\n>!{ONE}!< >!{TWO}!<",
        f"Wordle 1,022 2/6\n{'||||'.join(ONE)}\n{' '.join(TWO)}",
        f"Wordle 1,022 2/6<br>{ONE}<br>{TWO}",
        f"Wordle 1,022 2/6\n1. {ONE} ugh\n\nthen, from nowhere:\n2. {TWO} 🟩",
        f"Wordle #1,022 - 2/6\n{ONE}\n{TWO}",
        f"Wordle No. 1022: got it in 2 / 6\n{ONE}\n{TWO}",
        f"Wordle (1,022) — 2/6!\r{ONE}\r{TWO}",
        f"**Wordle 1,022 2/6**\n{ONE}\n{TWO}",
        f"*Wordle 1,022 2/6*\n{ONE}\n{TWO}",
        f"Wordle 1,022 2/6 *phew*\n{ONE}\n{TWO}",
        f"Wordle ١٬٠٢٢ ٢/٦\n{ONE}\n{TWO}".replace("⬛", "◼️"),
        f"Wordle 1,022 2/6\n{ONE}\n{TWO}\nbetter than my Wordle 1,021 5/6",
        f"After Wordle 1,021 5/6, this:\nWordle 1,022 2/6\n{ONE}\n{TWO}",
        f"Wordle 1,022 2/6, as good as my Wordle 1,021 2/6\n{ONE}\n{TWO}",
        f"{ONE}\n{TWO}\nWordle 1,022 2/6",
        f"> Wordle 1,022 2/6\n> {ONE}\n> {TWO}\nMe too!\nWordle 1,022 2/6\n{ONE}\n{TWO}",
        f"Wordle 1,022 2/6\n{ONE}\n{TWO}\nConnections\nPuzzle #300\n🟨🟨🟨🟨\n🟦🟦🟦🟦",
        f"Wordle 1,022 2/6\nSkill 68/100, luck 70/100\n\n{ONE} 🎯 83 🍀 41\n{TWO} 🎯 9 🍀 97",
        "Wordle 1,022 2/6\nSkill 68/100, luck 70/100\n\nBYBBG skill 83 luck 41\nGGGGG skill 9",
    ],
)
def test_only_the_header_and_its_rows_count(text):
    assert read_share(text) == WIN


@pytest.mark.parametrize(
    "header", ["**Wordle 1,022 2/6***", "Wordle 1,022 2/6\\*", "Wordle 1022 2/6 *"]
)
def test_the_star_of_hard_mode_is_told_from_bold_type(header):
    assert read_share(f"{header}\n{ONE}\n{TWO}") == WIN._replace(hard=True)


def test_a_share_and_its_scoredle_are_one_game():
    text = f"Wordle 1,022 2/6\n{ONE}\n{TWO}\nScoredle 2/6\n14,855\n{ONE} ||MINCH|| (3)\n{TWO}"
    assert read_share(text) == WIN._replace(words=("minch",))


def test_every_header_of_a_chat_is_found_with_its_line():
    chat = (
        f"A: Wordle 1,022 2/6\n{ONE}\n{TWO}\nB: my Wordle 1,021 5/6\nC: Wordle 1,022 1/6\n{TWO[1:]}"
    )
    found = find_shares(chat)
    assert [(each.line, len(each.share.patterns)) for each in found] == [(1, 2), (4, 0), (5, 1)]
    assert [each.fault for each in found[:2]] == [None, None]
    assert "4 squares" in found[2].fault
    with pytest.raises(BadShareError, match="2 games"):
        read_share(chat)


@pytest.mark.parametrize("header", ["Wordle 378 {}/6", " Wordle 1.022 {}/6*\n"])
def test_untouched_share_text_reads_as_by_the_general_rule(header):
    for score, count in itertools.product("123456X", range(8)):
        for rows in itertools.product(["🟧🟩🟩🟩🟩", "⬛🟨⬜🟦🟩"], repeat=count):
            text = "\n".join([header.format(score), *rows])
            [found], [touched] = find_shares(text), find_shares(f"{text}!")
            assert found == touched._replace(after=touched.after.removesuffix("!"))
