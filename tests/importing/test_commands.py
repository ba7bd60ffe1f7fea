"""Users' files, from the command line."""

import pytest
from command_line import refusal, reply, tarse


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return tmp_path / "file"

    return save


@pytest.mark.parametrize(
    ("text", "move", "left"),
    [
        ("18869\n30853\n70001", "18869:00200", "30853"),
        ("12+35=47\n9*8-2=70", "12+35=47:BYBBBGBY", "9*8-2=70"),
    ],
)
def test_digits_and_signs_are_played(saved, text, move, left):
    advice = reply(f"suggest {move} --answers", saved(text))
    assert [each["word"] for each in advice["candidates"]] == [left]
    assert advice["suggestions"][0]["word"] == left
    assert reply("color", left, left)["patterns"] == ["G" * len(left)]


def test_a_word_of_the_digits_of_colours_is_still_a_word(saved):
    run = tarse("--answers", saved("10211\n30853\n70001"), stdin="10211 02000\n30853 22222")
    assert (run.err, "Solved in 2 guesses" in run.out) == ("", True)


def test_an_encoding_is_given_for_lists_and_histories(saved):
    advice = reply("suggest --encoding cp1250 --answers", saved("żółty\nłódka", "cp1250"))
    assert {each["word"] for each in advice["candidates"]} == {"żółty", "łódka"}
    history = saved("2024-04-12,march", "cp037")
    assert refusal("history import", history)["code"] == "bad_file"
    assert reply("history import --encoding cp037", history)["added"] == 1
    assert reply("history list --encoding cp037 --history", history)["days"][0]["word"] == "march"


@pytest.mark.parametrize(("scale", "rounded"), [(10**9, False), (3 * 10**9, True)])
def test_weights_are_exact_up_to_a_total_of_31_bits_and_then_said_to_be_rounded(
    saved, scale, rounded
):
    path = saved(f"abb 1\nbdb 2\ncad {scale + 6}\ncae 1\ncba {scale + 4}\ncbe 1\ncca 4")
    advice = reply("suggest --objective worst-case --answers", path)
    assert ["rounded" in each["message"] for each in advice["notices"]] == [True] * rounded
    assert rounded or (advice["suggestions"][0]["word"], advice["proven"]) == ("cba", True)


def test_what_was_skipped_or_assumed_is_said(saved):
    run = tarse("suggest --answers", saved("Mis palabras\nseñor\nárbol\nperro\ncañón", "cp1252"))
    assert "read as cp1252; if that is wrong, give its --encoding" in run.err
    assert "read 4 words and skipped 1 as a title" in run.err
    history = saved("date,answer,puzzle_number\n2021-06-19,CIGAR,1\n2021-06-20,REBUT,2")
    assert "numbers start at 1" in tarse("history import", history).err
    assert "numbers start at 1" in tarse("suggest crane:GGGGG --history", history).err


def test_the_advice_for_a_list_within_a_list_works(saved):
    path = saved('{"byLength": {"3": ["cat"], "5": ["crane", "moist"]}, "all": ["cat"]}')
    assert f"as in '{path}#byLength#3'" in refusal(f"find --answers {path}#byLength")["message"]
    assert reply(f"find --answers {path}#byLength#3")["remaining"] == 1
    assert reply(f"find --answers {path}#byLength#5")["remaining"] == 2
    assert f"as in '{path}#byLength#3'" in refusal(f"find --answers {path}#byLength#4")["message"]
