import codecs
import json

import pytest
from command_line import refusal, reply, tarse
from tree_games import SAMPLES, TINY, list_options

from tarse.analysis.trees.replay import replay as verify
from tarse.analysis.trees.text_format import parse_tree_text
from tarse.analysis.trees.tree import Terms
from tarse.words.word_set import WordSet

WORDS = WordSet("custom", ["batch", "catch", "clamp", "match"], ["batch", "catch", "match"])
SOUND = """\
batch BGGGG1 catch BGGGG2 match GGGGG3
                   GGGGG2
      GGGGG1
"""
LOSING = SOUND.replace(" match GGGGG3", "")
AFTER_TWO = "groin BYYGG3 robin GGGGG4\n BYYYY3 minor GGGGG4\n GGGGG3\n"


def check(text, claims=None, **terms):
    return verify(parse_tree_text(text, "t")[0], Terms(WORDS, **terms), claims or {})


def test_a_sound_tree_gets_its_figures():
    assert check(SOUND)[:8] == (True, (), 3, 6, 2.0, {1: 1, 2: 1, 3: 1}, 0, 0.0)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("      GGGGG1\n", "", "the opener batch has no branch for GGGGG, which leaves batch"),
        ("BGGGG2", "YGGGG2", "catch has a branch for YGGGG, which no candidate gives"),
        ("catch", "qatch", "after batch:BGGGG, qatch is not a valid guess"),
        ("match", "catch", "has no branch for BGGGG, which leaves match"),
        (" match GGGGG3", "", "catch gives up at BGGGG, which leaves match"),
        ("GGGGG1", "GGGGG1 batch GGGGG2", "the opener batch wins, but play goes on"),
    ],
)
def test_a_tampered_tree_is_rejected(old, new, problem):
    report = check(SOUND.replace(old, new))
    assert (report.valid, report.total_guesses) == (False, None)
    assert any(problem in line for line in report.problems)


def test_the_guess_limit_holds():
    assert check(SOUND, max_guesses=3).valid
    (problem,) = check(SOUND, max_guesses=2).problems
    assert problem.endswith("match is guess 3, past the limit of 2")


def test_the_mode_holds():
    probing = "batch BGGGG1 clamp GBYBB2 catch GGGGG3\n YBYYB2 match GGGGG3\n GGGGG1"
    assert check(probing).valid
    assert "illegal in hard mode" in check(probing, mode="hard").problems[0]
    repeating = "batch BGGGG1 batch BGGGG2 catch BGGGG3 match GGGGG4\n GGGGG3\n GGGGG1"
    assert check(repeating, mode="hard").valid
    assert "illegal in ultra mode" in check(repeating, mode="ultra").problems[0]


def test_a_loss_must_be_owned_up_to():
    assert check(LOSING, max_guesses=2).problems == ("match cannot be won within 2 guesses",)
    report = check(LOSING, {"losses": 1, "winnable": False}, max_guesses=2)
    assert (report.valid, report.total_guesses, report.losses) == (True, None, 1)
    assert not check(LOSING, {"losses": 1, "winnable": True}, max_guesses=2).valid


@pytest.mark.parametrize(
    "claim",
    [
        {"total_guesses": 5},
        {"total_guesses": None},
        {"mean": 1.999},
        {"games": 4},
        {"losses": 1},
        {"loss_probability": 0.1},
        {"opener": "catch"},
        {"winnable": False},
        {"distribution": {"2": 3}},
    ],
)
def test_a_false_claim_is_rejected(claim):
    (problem,) = check(SOUND, claim).problems
    assert problem.startswith(f"{next(iter(claim))} is given as")


@pytest.mark.parametrize("sample", ["tree-1.json", "tree.txt"])
@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode("utf-16-be"),
        lambda text: f"\n{text.rstrip()}".replace("\n", " \r\n").encode(),
    ],
    ids=["plain", "bom", "utf-16-crlf", "unmarked-utf-16-cr", "ragged"],
)
def test_the_samples_open_however_they_are_saved(tmp_path, sample, save):
    (tmp_path / "saved").write_bytes(save((SAMPLES / sample).read_text()))
    lists = list_options(tmp_path, TINY) if sample == "tree.txt" else []
    run = tarse("verify", tmp_path / "saved", *lists, "--json")
    claimed = json.loads((SAMPLES / "tree-1.json").read_text())["total_guesses"]
    assert (run.status, run.json["valid"], run.json["total_guesses"]) == (0, True, claimed)


@pytest.mark.parametrize(
    ("text", "claims", "codes"),
    [
        (SOUND, {}, ["optimal"]),
        (LOSING, {"losses": 1, "winnable": False}, ["optimal", "unwinnable"]),
        (LOSING, {"losses": 1, "winnable": None}, ["optimal"]),
        (SOUND.replace("catch", "qatch"), {"games": 4}, ["figures"]),
        (SOUND.replace("catch", "qatch"), {}, []),
    ],
)
def test_it_says_what_it_did_not_check(text, claims, codes):
    report = check(text, claims, max_guesses=2 if text == LOSING else 6)
    assert [each.code for each in report.unchecked] == codes


def test_a_poor_tree_that_calls_itself_proven_is_valid_and_no_more(tmp_path):
    path, lists = tmp_path / "tree.json", list_options(tmp_path, TINY)
    poor = reply("tree", *lists, "--opener fuzzy --out", path)
    assert poor["total_guesses"] > reply("tree", *lists)["total_guesses"]
    status, out, _ = tarse("verify", path)
    assert (status, out.startswith("Valid")) == (0, True)
    assert "Not checked:\n  Whether the tree is optimal, though the file says that it is" in out
    assert [each["code"] for each in reply("verify", path)["unchecked"]] == ["optimal"]


def test_options_override_the_game_in_the_file():
    for option in (["--max-guesses", "2"], ["--mode", "ultra"], ["--words", "classic"]):
        run = tarse("verify", SAMPLES / "tree-1.json", *option, "--json")
        assert (run.status, run.json["valid"]) == (1, False)


def test_the_moves_in_a_file_must_suit_the_options(tmp_path):
    path = tmp_path / "tree.json"
    reply("tree parse:BBYBB clint:BBYYB --words classic --out", path)
    assert reply("verify", path, "parse:BBYBB clint:BBYYB")["valid"]
    assert "after parse:BBYBB clint:BBYYB" in refusal("verify", path, "parse:BBYBB")["message"]
    assert refusal("verify", path, "--length 6")["code"] == "unknown_word"


def test_branches_that_make_no_tree_are_invalid_not_unreadable(tmp_path):
    (tmp_path / "t").write_text(SOUND + "      GGGGG1\n")
    run = tarse("verify", tmp_path / "t", "--json")
    assert (run.status, run.json["valid"]) == (1, False)
    assert "line 4" in run.json["problems"][0]


@pytest.mark.parametrize("start", ["", "clint BBYYB2 ", "PARSE BBYBB1 CLINT BBYYB2 "])
def test_a_text_tree_may_start_after_its_moves_or_among_them(tmp_path, start):
    (tmp_path / "t").write_text(start + AFTER_TWO)
    status, out, _ = tarse("verify", tmp_path / "t", "parse:BBYBB", "clint:BBYYB")
    assert status == 0
    assert out.startswith("Valid: 3 games won in 5 guesses")
    assert "the classic word set" in out


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "no such file"),
        (b"", "is empty"),
        (bytes(range(256)), "binary"),
        (b"crane\nslate\n", "is not a tree"),
        (b'{"opener": "tarse"}', "tarse tree --out"),
        (b'{"format": "tarse-tree",\n', "line 2: not valid JSON"),
        (b"digraph strategy {\n}", "is a drawing"),
        (b"<!doctype html>\n<title>The tree</title>", "is a drawing"),
        (AFTER_TWO.encode(), "give the moves before it"),
    ],
)
def test_what_is_no_tree_gets_a_one_line_error(tmp_path, content, message):
    if content is not None:
        (tmp_path / "t").write_bytes(content)
    status, out, err = tarse("verify", tmp_path / "t")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
